// V17 in the saved state: messages and objectives, under their ids. A game with none saves nothing.
#include <stdlib.h>

#include "saved.h"

// A map, so that one reader's patch names that reader alone.
static Value *save_armies(const Saving *saving, const void *at) {
  const Game *game = saving->game;
  Value *ids = value_map(saving->arena);
  EACH_ARMY (army, game) put_flag(ids, army->id, has_member(at, army_index(game, army)));
  return value_count(ids) ? ids : NULL;
}

static bool load_armies(const Saving *saving, void *at, const Value *value) {
  FOR_EACH (id, value) {
    int army = index_of(saving->game, ARMY, id->key);
    if (army == NONE) return false;
    set_member(at, army, true);
  }
  return true;
}

// clang-format off
static const Slot message_slots[] = {
  SLOT(Message, number, NUMBER),
  SLOT(Message, text, LABEL),
  SLOT(Message, at_ms, SPAN),
  SLOT(Message, alliance, REFERENCE, .kind = ALLIANCE),
  SLOT(Message, army, REFERENCE, .kind = ARMY),
  SLOT(Message, banner, FLAG),
  SLOT(Message, readers, NUMBER, .max = MAX_ARMIES),
  SLOT(Message, unread, CUSTOM, .save = save_armies, .load = load_armies),
  {0}};
static const Slot objective_slots[] = {
  SLOT(Objective, zone, REFERENCE, .required = true, .kind = ZONE),
  SLOT(Objective, title, LABEL),
  SLOT(Objective, filed_as, LABEL),
  SLOT(Objective, pp, NUMBER, .min = 1, .max = MAX_AMOUNT),
  SLOT(Objective, at_ms, SPAN),
  SLOT(Objective, contested, FLAG),
  {0}};
// clang-format on

static bool same_message(const Game *game, const Game *twin, int index) {
  return twin && index < twin->message_count &&
         bytes_equal((Bytes){(void *)&game->messages[index], sizeof(Message)},
                     (Bytes){(void *)&twin->messages[index], sizeof(Message)});
}

void save_story(const Saving *saving, const Game *twin, Value *saved) {
  const Game *game = saving->game;
  EACH_MESSAGE (message, game) {
    Value *all = value_branch(saved, "messages");
    if (!same_message(game, twin, (int)(message - game->messages)))
      slots_save(saving, message_slots, message, put_map(all, message->id));
  }
  EACH_OBJECTIVE (objective, game)
    slots_save(saving, objective_slots, objective,
               put_map(value_branch(saved, "objectives"), objective->id));
}

static bool fits(const Member *one) {
  return one->key && strlen(one->key) < STORY_ID_SIZE;
}

static int oldest_first(const void *left, const void *right) {
  const Message *a = left, *b = right;
  return (a->number > b->number) - (a->number < b->number);
}

static bool load_messages(const Saving *saving, const Value *all) {
  Game *game = saving->game;
  if (value_count(all) > MAX_MESSAGES) return false;
  game->messages = arena_array(saving->arena, value_count(all) + 1, sizeof(Message));
  int banners = 0;
  FOR_EACH (one, all) {
    Message *message = &game->messages[game->message_count++];
    if (!fits(one) || !slots_load(saving, message_slots, message, one->value)) return false;
    text_set(message->id, sizeof message->id, one->key);
    banners += message->banner;
  }
  qsort(game->messages, game->message_count, sizeof(Message), oldest_first);
  return banners <= 1;
}

static bool load_objectives(const Saving *saving, const Value *all) {
  if (value_count(all) > MAX_OBJECTIVES) return false;
  FOR_EACH (one, all) {
    if (!fits(one)) return false;
    Objective *objective = add_objective(saving->arena, saving->game, one->key);
    if (!slots_load(saving, objective_slots, objective, one->value) || objective->zone < 0)
      return false;
  }
  sort_objectives(saving->game);
  return true;
}

bool load_story(const Saving *saving, const Value *saved) {
  return load_messages(saving, get(saved, "messages")) &&
         load_objectives(saving, get(saved, "objectives"));
}
