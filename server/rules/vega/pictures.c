// A club's own pictures: a planet's map with its zones' places, and an alliance's emblem.
#include "pictures.h"

static void name_picture(Images images, const Value *file, Kind kind, int index, const char *field,
                         Image *image, Value *faults) {
  const char *id = get_text(value_at(get(file, kind_lists[kind]), index), field);
  if (!id) return;
  for (const ImageFile *one = images.files; images.count-- > 0; one++) {
    if (!text_is(one->id, id)) continue;
    *image = one->image;
    return;
  }
  fault_add(faults, arena_format(faults->arena, "%s[%d].%s", kind_lists[kind], index, field),
            "unknown_id", "There is no picture \"%s\".", id);
}

const char *take_spot(Spot *spot, const Value *record) {
  bool x = get(record, "x"), y = get(record, "y");
  if (x != y && !spot->placed) return x ? "y" : "x";
  if (x || y)
    *spot = (Spot){(int)get_int(record, "x", spot->x), (int)get_int(record, "y", spot->y), true};
  return NULL;
}

void read_pictures(Game *game, const Value *file, Value *faults) {
  Images images = images_read(file, faults);
  EACH_ALLIANCE (index, game)
    name_picture(images, file, ALLIANCE, index, "emblem", &game->alliances[index].emblem, faults);
  for (int index = 0; index < game->planet_count; index++)
    name_picture(images, file, PLANET, index, "picture", &game->planets[index].picture, faults);
  for (int index = 0; index < game->zone_count; index++) {
    const char *lacking = take_spot(&game->zones[index].spot, value_at(get(file, "zones"), index));
    if (lacking)
      fault_add(faults, arena_format(faults->arena, "zones[%d].%s", index, lacking), "missing",
                "It is missing. A zone has both `x` and `y`, or neither.");
  }
}

void show_spot(Value *shown, Spot spot) {
  if (!spot.placed) return;
  put_int(shown, "x", spot.x);
  put_int(shown, "y", spot.y);
}

bool shows_picture(const Game *game, const char *digest) {
  if (!*digest) return false;
  EACH_ALLIANCE (index, game)
    if (text_is(game->alliances[index].emblem.digest, digest)) return true;
  for (int index = 0; index < game->planet_count; index++)
    if (text_is(game->planets[index].picture.digest, digest)) return true;
  return false;
}

Value *save_image(const Saving *saving, const void *at) {
  return image_shown(saving->arena, at);
}

// Pages make an address of the digest, so one from a forged export must be nothing else.
bool load_image(const Saving *saving, void *at, const Value *value) {
  static const Slot slots[] = {
      SLOT(Image, digest, TEXT), SLOT(Image, width, NUMBER), SLOT(Image, height, NUMBER), {0}};
  return slots_load(saving, slots, at, value) && image_is_sound(at);
}

const Slot spot_slots[] = {SLOT(Spot, x, NUMBER, .max = SPOT_SCALE),
                           SLOT(Spot, y, NUMBER, .max = SPOT_SCALE),
                           SLOT(Spot, placed, FLAG),
                           {0}};
