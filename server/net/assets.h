// The pages and their files, which are compiled into the binary.
#pragma once

#include "exchange.h"

Asset *assets_list(Arena *arena);
// Adds to `list` the names of a game's pages, such as "map".
void assets_name_pages(const Asset *assets, const char *game, Value *list);
// Answers every path outside the API.
void handle_page(Exchange *exchange);
