// V10's sheets: with `sheets_close`, the server confirms one that both sides have agreed to.
#include "rules.h"

static bool may_close(const Game *game, const Zone *zone) {
  const Battle *battle = &zone->battle;
  return game->settings.sheets_close && battle->sheets[LATEST].by != NONE &&
         battle->sheets[LATEST].status == AGREED && !battle->sheet_held;
}

// The winners' split is one commander's word, and so is left to a referee; as are recovered PX that
// the zone no longer offers.
static Value *closing_command(Arena *arena, const Game *game, const Zone *zone) {
  if (!may_close(game, zone)) return NULL;
  const Sheet *sheet = &zone->battle.sheets[LATEST];
  Table table = table_at(arena, game, zone);
  int64_t recovered = table.totals[LATEST][0] + table.totals[LATEST][1];
  if (sheet_status(&table) != AGREED || recovered > zone->recovery) return NULL;
  Value *command = put_confirmation(command_new(arena, confirmed_by(sheet)), &table, LATEST);
  if (zone->recovery)
    put_text(command, "recovered_from", alliance_id(game, game->armies[sheet->by].alliance));
  return get(command, "weights") ? NULL : command;
}

Value *closing_due(Arena *arena, const Game *game) {
  if (!game->settings.sheets_close) return NULL;
  EACH_ZONE (zone, game) {
    Value *command = closing_command(arena, game, zone);
    if (command) return command;
  }
  return NULL;
}

// Once a referee has voided its result, the sheet waits for them, or for its commanders' next word.
void postpone_closing(Step *step) {
  const Game *game = step->game;
  EACH_ZONE (zone, game)
    zone->battle.sheet_held |= closing_command(step->arena, game, zone) != NULL;
}
