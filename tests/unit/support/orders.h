// Vega III commands drawn at random from a referee's view: often legal, and often just not.
#pragma once

#include "played.h"

// A member's key, drawn from a map that has some.
const char *any_key(const Value *map, Dice dice);
// Something that this army's commander might send. `about` is a zone or an army to favour, or NULL.
Value *any_order(Arena *arena, const Value *view, const char *army, const char *about, Dice dice);
// Something that a referee might send, an army's order included.
Value *any_ruling(Arena *arena, const Value *view, Dice dice);
