// A player calls a referee to their table. A call decides nothing, so one that is made, dropped or
// answered twice changes nothing.
#include "rules.h"

static const char *table_of(const Game *game, const Army *army) {
  const Zone *zone = front_of(game, army);
  if (!zone) zone = zone_at(game, army->at);
  return zone ? zone->id : NULL;
}

// Calls are numbered, since a paused clock gives them all one time.
static bool run_call(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  if (army->call.number || army->retired) return true;
  int64_t last = 0;
  EACH_ARMY (other, game) last = larger(last, other->call.number);
  army->call = (Call){last + 1, step->now_ms};
  put_text(tell_commander(step, "called", army), "zone", table_of(game, army));
  return true;
}

static bool run_uncall(Step *step) {
  Army *army = named_army(step, "army");
  if (army->call.number) tell_commander(step, "uncalled", army);
  army->call = (Call){0};
  return true;
}

static bool run_answer(Step *step) {
  Army *army = named_army(step, "army");
  if (army->call.number) put_text(tell_commander(step, "answered", army), "referee", step->by.id);
  army->call = (Call){0};
  return true;
}

void show_calls(const Audience *reader) {
  EACH_ARMY (army, reader->game) {
    if (!army->call.number || !(reader->referee || army == reader->army)) continue;
    Value *shown = put_map(value_branch(reader->layer, "calls"), army->id);
    put_int(shown, "index", reader->referee ? army->call.number : 0);
    put_int(shown, "since_ms", army->call.since_ms);
    put_text(shown, "zone", table_of(reader->game, army));
  }
}

void offer_calls(Value *open, const Audience *reader, const Army *army) {
  if (!reader->referee)
    push_text(open, army->call.number ? "uncall" : "call");
  else if (army->call.number)
    push_text(open, "answer");
}

static const Field fields[] = {THE_ARMY, {0}};
static const Command commands[] = {
    {"call", "Calls a referee to the player's table.", "V17", .actor = "army", .aside = true,
     .inert = true, .fields = fields, .run = run_call},
    {"uncall", "Takes that call back.", "V17", .actor = "army", .aside = true, .inert = true,
     .fields = fields, .run = run_uncall},
    {"answer", "Tells a player who has called that a referee is coming.", "V17", .aside = true,
     .inert = true, .fields = fields, .run = run_answer},
    {0}};
static const Term events[] = {{"called", "V17", "A player calls a referee. Secret."},
                              {"uncalled", "V17", "A player has taken the call back. Secret."},
                              {"answered", "V17", "A referee has answered a call. Secret."},
                              {0}};
const Mechanic vega_calls = {commands, .events = events};
