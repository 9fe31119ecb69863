// What the file, the saved state and the view need of pictures.c.
#pragma once

#include "rules.h"

// clang-format off
#define SPOT_FIELDS \
  {"x", FIELD_INT, "Its place on its planet's picture, in thousandths from the left.", \
   .optional = true, .max = SPOT_SCALE}, \
  {"y", FIELD_INT, "And from the top.", .optional = true, .max = SPOT_SCALE}
// clang-format on

void read_pictures(Game *game, const Value *file, Value *faults);
// Takes `x` and `y`, where they are given. Names the one that a first place lacks, if any.
const char *take_spot(Spot *spot, const Value *record);
void show_spot(Value *shown, Spot spot);
bool shows_picture(const Game *game, const char *digest);

Value *save_image(const Saving *saving, const void *at);
bool load_image(const Saving *saving, void *at, const Value *value);
#define IMAGE CUSTOM, .save = save_image, .load = load_image
extern const Slot spot_slots[];
