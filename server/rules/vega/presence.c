// V15 People come and go: stepping out, coming back, changing sides, and the morning's check-in.
#include "rules.h"

bool require_in_hall(Step *step, const Army *army) {
  const char *name = army_title(step->game, army);
  if (army->retired) return refuse(step, "retired", "%s has left the campaign.", name);
  return !army->away || refuse(step, "away", "%s is away, until a referee enters `back`.", name);
}

// With its PX, and with nothing left under way on the map.
static void lift_off(Step *step, Army *army) {
  recall_contingent(step, army);
  army->at = SPACE;
  army->plan = no_plan;
  army->wish = no_wish;
}

void leave_hall(Step *step, Army *army) {
  if (in_hall(army)) end_wait(step, army);
  lift_off(step, army);
  army->waiting = army->here = false;
}

static void send_away(Step *step, Army *army) {
  Value *event = give_reason(step, announce_army(step, "away", army));
  put_text(event, "from", place_id(step->game, army->at));
  leave_hall(step, army);
  army->away = true;
}

// It plays from the next round, even if a battle that cost it a turn in this one is cancelled.
static void bring_back(Step *step, Army *army) {
  give_reason(step, announce_army(step, "back", army));
  army->away = army->retired = false;
  army->here = true;
  army->skipped_by = 0;
  start_wait(step, army);
}

static bool run_away(Step *step) {
  Army *army = named_army(step, "army");
  if (!require_unengaged(step, army)) return false;
  if (!army->away) send_away(step, army);
  return true;
}

// It is passed over where a correction has voided the leaving.
static bool run_back(Step *step) {
  Army *army = named_army(step, "army");
  if (in_hall(army))
    return step->rerun || refuse(step, "not_away", "%s is neither away nor retired.",
                                 army_title(step->game, army));
  bring_back(step, army);
  return true;
}

// It keeps its PX, its card and its record, and PP stay with the alliance that earned them.
bool change_alliance(Step *step, Army *army, int alliance) {
  Game *game = step->game;
  if (!require_unengaged(step, army)) return false;
  Value *event = announce_army(step, "changed_sides", army);
  put_text(event, "from", alliance_id(game, army->alliance));
  put_text(event, "alliance", alliance_id(game, alliance));
  lift_off(step, army);
  hand_over_sheets(game, army);
  army->alliance = alliance;
  return true;
}

static bool run_here(Step *step) {
  Army *army = named_army(step, "army");
  if (army->here || army->retired) return true;
  army->here = true;
  announce_army(step, "here", army);
  return true;
}

static bool run_roll_call(Step *step) {
  const Game *game = step->game;
  EACH_ARMY (army, game) army->here = false;
  announce(step, "roll_call");
  return true;
}

// Whoever is in a battle that was left overnight stays in it, and a retirement stands.
static bool run_check_in(Step *step) {
  const Game *game = step->game;
  bool *present = arena_array(step->arena, game->army_count, sizeof *present);
  FOR_EACH (id, get(step->command, "present"))
    present[index_of(game, ARMY, id->value->text)] = true;
  announce(step, "checked_in");
  EACH_ARMY (army, game) {
    if (army->retired) continue;
    army->here = present[army_index(game, army)];
    if (army->here && army->away) bring_back(step, army);
    if (!army->here && waits_for_game(game, army) && !engaged(game, army)) send_away(step, army);
  }
  return true;
}

static const Field army_fields[] = {THE_ARMY, REASON(true), {0}};
static const Field check_in_fields[] = {{"present", FIELD_LIST,
                                         "The armies whose players are in the hall.",
                                         .max = MAX_ARMIES, .item = &an_army},
                                        {0}};

static void offer_presence(const Offers *offers) {
  const Army *army = offers->army;
  bool referee = offers->reader->referee;
  offer(offers, "away", referee && is_free(offers->game, army));
  offer(offers, "back", referee && army->away);
  offer(offers, "here", !referee && !army->here);
}

static const Command commands[] = {
    {"away", "Takes an army to space while its player is out of the hall.", "V15",
     .fields = army_fields, .run = run_away},
    {"back", "Ends an absence or a retirement.", "V15", .fields = army_fields, .run = run_back},
    {"here", "Answers the roll call, or asks to come back.", "V15", .actor = "army", .aside = true,
     .fields = (const Field[]){THE_ARMY, {0}}, .run = run_here},
    {"roll_call", "Asks every player to say again that they are here.", "V15", .aside = true,
     .fields = (const Field[]){{0}}, .run = run_roll_call},
    {"check_in", "Brings back those who are present, and sends away the rest who are in no battle.",
     "V15", .fields = check_in_fields, .run = run_check_in},
    {0}};
static const Term refusals[] = {{"away", "V15", "The army's player is out of the hall."},
                                {"not_away", "V15", "The army is neither away nor retired."},
                                {0}};
static const Term events[] = {{"away", "V15", "A player has stepped out."},
                              {"back", "V15", "A player has come back."},
                              {"changed_sides", "V15", "An army has joined another alliance."},
                              {"here", "V15", "A player says that they are in the hall."},
                              {"roll_call", "V15", "A referee asks who is in the hall."},
                              {"checked_in", "V15", "A referee has entered who is in the hall."},
                              {0}};
const Mechanic vega_presence = {commands, refusals, events, offer_presence};
