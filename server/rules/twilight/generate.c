// A random board: a throne world, rings of systems, and equal start positions on the rim.
#include "ruleset.h"

static const char *const stems[] = {"Ald", "Bren", "Cael", "Dov", "Esk",  "Fen", "Gal",  "Hald",
                                    "Ist", "Jor",  "Kel",  "Lum", "Mor",  "Nev", "Orr",  "Pell",
                                    "Rav", "Sol",  "Tav",  "Ulm", "Vesp", "Wyr", "Yarr", "Zeph"};
static const char *const endings[] = {"ara", "eth", "ion", "ova", "une", "is", "ane"};
static const char *const wormholes[] = {"alpha", "beta", "gamma", "delta"};
enum { NAMES = COUNT_OF(stems) * COUNT_OF(endings) };
_Static_assert((int)NAMES >= (int)MAX_PLANETS, "Every planet needs a name.");

typedef struct {
  Dice dice;
  // Planets take their ids and names in a shuffled order, so that an id tells nothing of a place.
  int names[NAMES], planets;
} Maker;

void tw_shuffle(int *numbers, int count, Dice dice) {
  for (int i = 0; i < count; i++) numbers[i] = i;
  for (int last = count - 1; last > 0; last--) {
    int other = (int)dice_below(dice, last + 1), kept = numbers[last];
    numbers[last] = numbers[other];
    numbers[other] = kept;
  }
}

static Value *add_planet(Maker *maker, Value *system, int resources, int influence) {
  int name = maker->names[maker->planets++];
  Value *planet =
      push_map(get(system, "planets") ? get(system, "planets") : put_list(system, "planets"));
  put_text(planet, "id", arena_format(system->arena, "p%d", name + 1));
  put_text(planet, "name",
           arena_format(system->arena, "%s%s", stems[name % COUNT_OF(stems)],
                        endings[name / COUNT_OF(stems)]));
  put_int(planet, "resources", resources);
  put_int(planet, "influence", influence);
  return planet;
}

static void fill_system(Maker *maker, Value *system, int face_down) {
  static const int planets[] = {0, 0, 1, 1, 1, 2, 2};
  int count = planets[dice_below(maker->dice, COUNT_OF(planets))];
  for (; count > 0 && maker->planets < MAX_PLANETS; count--) {
    int worth = 2 + (int)dice_below(maker->dice, 3);
    int resources = (int)dice_below(maker->dice, least(worth, 3) + 1);
    add_planet(maker, system, resources, worth - resources);
  }
  put_flag(system, "face_down", (int)dice_below(maker->dice, 100) < face_down);
}

static Value *add_system(Value *systems, Hex at) {
  Value *system = push_map(systems);
  put_text(system, "id", arena_format(systems->arena, "%zu", value_count(systems)));
  put_int(system, "q", at.q);
  put_int(system, "r", at.r);
  return system;
}

// Lays out the rings with their start positions, and returns the systems that are still empty.
static Value *lay_rings(Maker *maker, Value *systems, int rings, int players) {
  Value *empty = value_list(systems->arena);
  for (int ring = 1, starts = 0; ring <= rings; ring++) {
    for (int place = 0; place < HEX_SIDES * ring; place++) {
      Value *system = add_system(systems, hex_on_ring(ring, place));
      if (ring < rings || place != starts * HEX_SIDES * ring / players) {
        push(empty, system);
        continue;
      }
      starts++;
      put_flag(system, "start", true);
      add_planet(maker, system, 3, 1);
      add_planet(maker, system, 1, 2);
    }
  }
  return empty;
}

Value *tw_generate(Arena *arena, const Value *wishes, int players, Dice dice) {
  Maker maker = {dice};
  tw_shuffle(maker.names, NAMES, dice);
  Value *systems = value_list(arena), *centre = add_system(systems, (Hex){0, 0});
  put_flag(centre, "centre", true);
  put_int(put_map(add_planet(&maker, centre, 1, 6), "units"), "infantry", 2);
  int rings = (int)get_int(wishes, "rings", players > HEX_SIDES ? 4 : 3), order[MAX_SYSTEMS];
  const Value *empty = lay_rings(&maker, systems, rings, players);
  tw_shuffle(order, (int)value_count(empty), dice);
  for (int i = 0; i < (int)value_count(empty); i++) {
    Value *system = value_at(empty, order[i]);
    fill_system(&maker, system, (int)get_int(wishes, "face_down", 25));
    if (i < 2 * get_int(wishes, "wormholes", 2)) put_text(system, "wormhole", wormholes[i / 2]);
  }
  return systems;
}
