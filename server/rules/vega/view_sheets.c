// A battle's sheets, as its commanders and the referees see them.
#include <stdlib.h>

#include "rules.h"

// NULL if the reader is shown none.
static Value *shown_shares(const Audience *reader, const Table *table, int which) {
  Arena *arena = reader->layer->arena;
  Value *shares = reader->sees_all ? due_shares(arena, table, which) : value_map(arena);
  if (!reader->sees_all && reader->army) {
    EACH_COMMANDER (army, table) {
      int64_t px = seen_share(table, which, reader->army, army);
      if (px) put_int(shares, army->id, px);
    }
  }
  return value_count(shares) ? shares : NULL;
}

static void put_figures(Value *shown, const Audience *reader, const Table *table, int which) {
  const Game *game = reader->game;
  const Battle *battle = &table->zone->battle;
  const Sheet *sheet = &battle->sheets[which];
  put_text(shown, "by", game->armies[sheet->by].id);
  const Value *vp = put(shown, "vp", sheet_vp(shown->arena, game, table->zone, sheet));
  int64_t lead = int_at(vp, 0) - int_at(vp, 1);
  if (sheet->concedes != NONE) {
    put_text(shown, "concedes", alliance_id(game, sheet->concedes));
    put_int(shown, "objectives", sheet->objectives);
    put_int(shown, "scored", sheet->scored);
  }
  put_text(shown, "winner", alliance_id(game, winner_by(battle, lead)));
  put_int(shown, "margin", llabs(lead));
  put(shown, "recovered", shown_shares(reader, table, which));
  if (!table->zone->recovery || !(reader->sees_all || reader->army)) return;
  Value *totals = put_map(shown, "recovered_totals");
  put_int(totals, alliance_id(game, battle->attacker), side_total(table, which, battle->attacker));
  put_int(totals, alliance_id(game, battle->defender), side_total(table, which, battle->defender));
}

static void put_unseen(Value *claim, const Army *reader, const Table *table, int which) {
  const Battle *battle = &table->zone->battle;
  bool attacker = unseen_total(table, which, reader, battle->attacker) > 0;
  bool defender = unseen_total(table, which, reader, battle->defender) > 0;
  if (!attacker && !defender) return;
  Value *unseen = put_list(claim, "unseen");
  EACH_COMMANDER (army, table) {
    if ((army->alliance == battle->attacker ? attacker : defender) &&
        !sees_share(table, which, reader, army))
      push_text(unseen, army->id);
  }
}

// The fields of the command that confirms it. A veiled referee names the sheet, not its figures.
static void put_result(Value *claim, const Audience *reader, const Table *table, int which,
                       const char *side) {
  const Zone *zone = table->zone;
  Value *result =
      put_confirmation(put_map(claim, confirmed_by(&zone->battle.sheets[which])), table, which);
  put(result, "recovered", get(claim, "recovered"));
  if (!reader->sees_all && zone->recovery) put_text(result, "recovered_from", side);
}

static void show_claim(Value *claims, const Audience *reader, const Table *table, int side) {
  int which = sheet_of(reader->game, table->zone, side);
  if (which == NONE) return;
  const char *id = alliance_id(reader->game, side);
  Value *claim = put_map(claims, id);
  put_int(claim, "revision", table->zone->battle.sheets[which].revision);
  put_figures(claim, reader, table, which);
  if (reader->army && !reader->sees_all) put_unseen(claim, reader->army, table, which);
  if (reader->referee) put_result(claim, reader, table, which, id);
}

static void put_answers(Value *shown, const Audience *reader, const Zone *zone, int status) {
  Value *answers = put_list(shown, "answers");
  if (!reader->game->settings.player_orders || !can_answer_sheet(reader->game, reader->army, zone))
    return;
  put_flag(shown, "awaited", status == SUBMITTED);
  if (status != AGREED) push_text(answers, "agree");
  if (status != DISPUTED) push_text(answers, "dispute");
}

static Table table_for(const Audience *reader, const Zone *zone) {
  if (reader->tables) return reader->tables[zone_index(reader->game, zone)];
  return table_at(reader->layer->arena, reader->game, zone);
}

Value *show_sheets(const Audience *reader, const Zone *zone) {
  const Game *game = reader->game;
  const Battle *battle = &zone->battle;
  const Sheet *latest = &battle->sheets[LATEST];
  if (latest->by == NONE) return NULL;
  bool commands = reader->army && commands_in(game, reader->army, zone);
  if (!commands && !reader->referee && !reader->sees_all) return NULL;

  Value *shown = value_map(reader->layer->arena);
  Table table = table_for(reader, zone);
  int status = sheet_status(&table);
  put_text(shown, "status", sheet_statuses[status]);
  put_int(shown, "revision", battle->sheet_revision);
  put_flag(shown, "held", battle->sheet_held);
  put_figures(shown, reader, &table, LATEST);
  Value *claims = put_map(shown, "claims");
  show_claim(claims, reader, &table, battle->attacker);
  show_claim(claims, reader, &table, battle->defender);
  if (commands) put_answers(shown, reader, zone, status);
  if (status == DISPUTED) return shown;
  put_flag(shown, "closes", commands && closes_once_agreed(shown->arena, &table, reader->army));
  const Value *claim = get(claims, alliance_id(game, game->armies[latest->by].alliance));
  put(shown, confirmed_by(latest), get(claim, confirmed_by(latest)));
  return shown;
}

// A side's split is for its own commanders and the referees.
Value *show_splits(const Audience *reader, const Zone *zone) {
  const Game *game = reader->game;
  const Battle *battle = &zone->battle;
  Arena *arena = reader->layer->arena;
  Value *splits = NULL;
  for (int defends = 0; defends < 2; defends++) {
    int side = defends ? battle->defender : battle->attacker, by = battle->split_by[defends];
    bool own =
        reader->army && reader->army->alliance == side && commands_in(game, reader->army, zone);
    if (by == NONE || !(own || reader->referee || reader->sees_all)) continue;
    Table table = table_for(reader, zone);
    Value *weights = split_weights(arena, &table, side);
    if (!weights) continue;
    if (!splits) splits = value_map(arena);
    Value *split = put_map(splits, alliance_id(game, side));
    put_text(split, "by", game->armies[by].id);
    put(split, "weights", weights);
  }
  return splits;
}
