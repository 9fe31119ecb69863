// G2 A player creates their race.
#include <strings.h>

#include "rules.h"

static bool refuse_taken(Step *step, const char *field) {
  refuse(step, "taken", "Another race has that %s.", field);
  text_set(step->problem->field, sizeof step->problem->field, field);
  return false;
}

// A race that is yet to be created has no claim on the name and colour that it stands in with.
static bool is_free(Step *step, int race, const char *name, const char *colour) {
  const Game *game = step->game;
  EACH_RACE (other, game) {
    const Race *rival = &game->races[other];
    if (other == race || rival->talent == NONE) continue;
    if (name && strcasecmp(name, rival->name) == 0) return refuse_taken(step, "name");
    if (colour && strcasecmp(colour, rival->colour) == 0) return refuse_taken(step, "colour");
  }
  return true;
}

// It gets this race's old colour in exchange, so that no two are alike on the map.
static void take_colour(Game *game, int race, const char *colour) {
  Race *own = &game->races[race];
  EACH_RACE (other, game)
    if (other != race && strcasecmp(colour, game->races[other].colour) == 0)
      text_set(game->races[other].colour, COLOUR_SIZE, own->colour);
  text_set(own->colour, COLOUR_SIZE, colour);
}

bool gx_take_identity(Step *step, int race) {
  Race *own = &((Game *)step->game)->races[race];
  const char *name = get_text(step->command, "name"), *colour = get_text(step->command, "colour");
  const char *talent = get_text(step->command, "talent");
  if (name && (!name[strspn(name, " ")] || strpbrk(name, "\t\r\n")))
    return problem_fault(step->problem, "name", "bad_name", "A name is one line, and not blank.");
  if (!is_free(step, race, name, colour)) return false;
  if (name) text_set(own->name, sizeof own->name, name);
  if (colour) take_colour(step->game, race, colour);
  if (talent) own->talent = text_index(gx_traits, talent);
  return true;
}

static bool run_create_race(Step *step) {
  Game *game = step->game;
  int race = gx_actor(step);
  const Race *own = &game->races[race], before = *own;
  if (!gx_may_create(game, race))
    return refuse(step, "race_fixed",
                  "After the first turn only the game master can change a race.");
  if (!gx_take_identity(step, race)) return false;
  // Its orders were checked against the old talent.
  if (own->talent != before.talent) sealed_withdraw(step, &game->sealed, race, "race");
  // A change of talent alone is a secret.
  if (before.talent != NONE && text_is(own->name, before.name) &&
      text_is(own->colour, before.colour))
    return true;
  Value *event = announce(step, "race_created");
  put_text(event, "race", own->id);
  put_text(event, "name", own->name);
  put_text(event, "colour", own->colour);
  return true;
}

bool gx_may_create(const Game *game, int race) {
  return game->turn == 1 || game->races[race].talent == NONE;
}

static const Field create_race_fields[] = {A_RACE, IDENTITY(false), {0}};
const Command gx_create_race = {"create_race",
                                "Gives a race its name, colour and talent.",
                                "G2",
                                "race",
                                .fields = create_race_fields,
                                .run = run_create_race};
