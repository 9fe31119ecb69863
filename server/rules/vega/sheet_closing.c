// V10's sheets: with `sheets_close`, the server confirms one that both sides have agreed to.
#include "rules.h"

// The winners' split is one commander's word, and so is left to a referee; as are recovered PX that
// the zone no longer offers. A `reader` of the other side is told as if there were no split.
bool needs_no_referee(Arena *arena, const Table *table, const Army *reader) {
  const Game *game = table->game;
  const Zone *zone = table->zone;
  int64_t recovered = table->totals[LATEST][0] + table->totals[LATEST][1];
  if (zone->battle.sheet_held || recovered > zone->recovery) return false;
  int winner = sheet_winner(game, zone, &zone->battle.sheets[LATEST]);
  return (reader && reader->alliance != winner) || !split_weights(arena, table, winner);
}

bool closes_once_agreed(Arena *arena, const Table *table, const Army *reader) {
  return table->game->settings.sheets_close && needs_no_referee(arena, table, reader);
}

Value *confirmation(Arena *arena, const Game *game, const Zone *zone) {
  const Sheet *sheet = &zone->battle.sheets[LATEST];
  Table table = table_at(arena, game, zone);
  Value *command = put_confirmation(command_new(arena, confirmed_by(sheet)), &table, LATEST);
  if (zone->recovery)
    put_text(command, "recovered_from", alliance_id(game, game->armies[sheet->by].alliance));
  return command;
}

static Value *closing_command(Arena *arena, const Game *game, const Zone *zone) {
  const Sheet *sheet = &zone->battle.sheets[LATEST];
  if (sheet->by == NONE || sheet->status != AGREED) return NULL;
  Table table = table_at(arena, game, zone);
  if (sheet_status(&table) != AGREED || !closes_once_agreed(arena, &table, NULL)) return NULL;
  return confirmation(arena, game, zone);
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
