// The pages and their files, which are compiled into the binary.
#pragma once

#include "exchange.h"

const Asset *assets_list(Arena *arena);
// Answers every path outside the API.
void handle_page(Exchange *exchange);
