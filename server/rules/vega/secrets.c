// V14 Who knows what.
#include "rules.h"

bool knows_px(const Army *reader, const Army *army) {
  if (army->reveal == TO_EVERYONE || reader == army) return true;
  return reader && army->reveal == TO_ALLIANCE && reader->alliance == army->alliance;
}

bool knows_forecast(const Game *game, const Army *reader, const Zone *zone) {
  return reader && among(game->planets[zone->planet].weather_holders, reader->alliance);
}

bool sees_px(const Audience *reader, const Army *army) {
  return reader->sees_all || knows_px(reader->army, army);
}

bool sees_plan(const Audience *reader, const Army *army) {
  return army->plan.to != NONE && (reader->sees_all || army == reader->army);
}

static void forget_army(const Army *reader, Army *army) {
  if (!knows_px(reader, army)) army->px = 0;
  if (army == reader) return;
  if (reader) army->call = (Call){0};
  army->plan = no_plan;
  army->missed_shipments = 0;
}

static void forget_sheets(Battle *battle) {
  battle->sheets[LATEST] = battle->sheets[RIVAL] = no_battle.sheets[LATEST];
  battle->sheet_revision = 0;
}

// A purse that the viewer does not know counts as empty, so it moves no PX in a preview. The
// sheets' VP stay for a veiled referee, whose preview runs on the public's game.
void vega_forget(void *data, Viewer viewer) {
  Game *game = data;
  if (knows_secrets(viewer)) return;
  const Army *reader = army_of(game, viewer);
  game->books = (Books){0};
  game->week.attended = false;
  forget_shares(game, reader);
  forget_messages(game, reader);
  if (viewer.role == ROLE_PLAYER) forget_splits(game, reader);
  EACH_ARMY (army, game) forget_army(reader, army);
  EACH_ZONE (zone, game) {
    if (!zone->claimed) zone->yield = UNKNOWN;
    if (!knows_forecast(game, reader, zone)) zone->forecast = UNKNOWN;
    if (viewer.role == ROLE_PLAYER && !(reader && commands_in(game, reader, zone)))
      forget_sheets(&zone->battle);
  }
}

static bool run_reveal(Step *step) {
  Army *army = named_army(step, "army");
  army->reveal = text_index(reveal_names, get_text(step->command, "to"));
  put_text(announce_army(step, "revealed", army), "to", reveal_names[army->reveal]);
  return true;
}

static const Field reveal_fields[] = {
    THE_ARMY, {"to", FIELD_CHOICE, "Who may see its PX.", .choices = reveal_names}, {0}};

static const Command commands[] = {{"reveal", "Shows or hides the PX that an army carries.", "V14",
                                    .actor = "army", .aside = true, .fields = reveal_fields,
                                    .run = run_reveal},
                                   {0}};
static const Term events[] = {
    {"revealed", "V14", "A commander has changed who sees the army's PX."}, {0}};
const Mechanic vega_secrets = {commands, .events = events};
