// What a battle's sheets say, and who sees it. Both sides saw how many PX each side recovered; a
// commander's own share is a gain in battle, and so a secret (V14).
#include "rules.h"

int sheet_of(const Game *game, const Zone *zone, int side) {
  for (int which = 0; which < SHEETS; which++) {
    int by = zone->battle.sheets[which].by;
    if (by != NONE && game->armies[by].alliance == side) return which;
  }
  return NONE;
}

int64_t sheet_score(const Game *game, const Zone *zone, const Sheet *sheet, int side) {
  if (sheet->concedes == NONE)
    return side == zone->battle.attacker ? sheet->attacker_vp : sheet->defender_vp;
  if (side == sheet->concedes) return sheet->scored;
  return sheet->scored +
         conceded_margin(game, zone, sheet->concedes, sheet->objectives - sheet->scored);
}

Value *sheet_vp(Arena *arena, const Game *game, const Zone *zone, const Sheet *sheet) {
  int attacker = zone->battle.attacker, defender = zone->battle.defender;
  Value *vp = value_map(arena);
  put_int(vp, alliance_id(game, attacker), sheet_score(game, zone, sheet, attacker));
  put_int(vp, alliance_id(game, defender), sheet_score(game, zone, sheet, defender));
  return vp;
}

int sheet_winner(const Game *game, const Zone *zone, const Sheet *sheet) {
  const Battle *battle = &zone->battle;
  return winner_by(battle, sheet_score(game, zone, sheet, battle->attacker) -
                               sheet_score(game, zone, sheet, battle->defender));
}

const char *confirmed_by(const Sheet *sheet) {
  return sheet->concedes == NONE ? "result" : "concede";
}

Value *put_confirmation(Value *fields, const Table *table, int which) {
  const Game *game = table->game;
  const Zone *zone = table->zone;
  const Sheet *sheet = &zone->battle.sheets[which];
  put_text(fields, "zone", zone->id);
  if (sheet->concedes == NONE) {
    put(fields, "vp", sheet_vp(fields->arena, game, zone, sheet));
  } else {
    put_text(fields, "alliance", alliance_id(game, sheet->concedes));
    put_int(fields, "objectives", sheet->objectives);
    put_int(fields, "scored", sheet->scored);
  }
  put(fields, "weights", split_weights(fields->arena, table, sheet_winner(game, zone, sheet)));
  return fields;
}

// An army may stand in one battle and have a contingent in another, or have both in one.
int64_t written_share(const Table *table, int which, const Army *army) {
  int zone = zone_index(table->game, table->zone);
  return (army->at == zone ? army->on_sheet[which] : 0) +
         (army->contingent.zone == zone ? army->contingent.on_sheet[which] : 0);
}

void write_share(const Table *table, int which, Army *army, int64_t px) {
  int zone = zone_index(table->game, table->zone);
  if (army->contingent.zone == zone) army->contingent.on_sheet[which] = army->at == zone ? 0 : px;
  if (army->at == zone) army->on_sheet[which] = px;
}

// Writes the zones in whose battles the army commands, and returns their number.
static int list_fronts(const Game *game, const Army *army, int fronts[2]) {
  int count = 0, lent = army->contingent.zone;
  if (engaged(game, army)) fronts[count++] = army->at;
  if (lent != NONE && lent != army->at) fronts[count++] = lent;
  return count;
}

static void seat(Table *table, Army *army) {
  bool defends = army->alliance == table->zone->battle.defender;
  table->commanders[table->count++] = army;
  for (int which = 0; which < SHEETS; which++)
    table->totals[which][defends] += written_share(table, which, army);
}

Table *all_tables(Arena *arena, const Game *game) {
  Table *tables = arena_array(arena, game->zone_count, sizeof *tables);
  Army **seats = arena_array(arena, 2 * (size_t)game->army_count, sizeof(Army *));
  int fronts[2];
  EACH_ARMY (army, game) {
    for (int i = list_fronts(game, army, fronts); i-- > 0;) tables[fronts[i]].count++;
  }
  EACH_ZONE (zone, game) {
    Table *table = &tables[zone_index(game, zone)];
    int count = table->count;
    *table = (Table){game, zone, seats};
    seats += count;
  }
  EACH_ARMY (army, game) {
    for (int i = list_fronts(game, army, fronts); i-- > 0;) seat(&tables[fronts[i]], army);
  }
  return tables;
}

Table table_at(Arena *arena, const Game *game, const Zone *zone) {
  return all_tables(arena, game)[zone_index(game, zone)];
}

int64_t side_total(const Table *table, int which, int side) {
  return table->totals[which][side == table->zone->battle.defender];
}

// Agreed totals can come apart, when a commander leaves whom the two sheets credit differently.
int sheet_status(const Table *table) {
  const Sheet *sheets = table->zone->battle.sheets;
  bool apart = sheets[RIVAL].by != NONE &&
               memcmp(table->totals[LATEST], table->totals[RIVAL], sizeof table->totals[0]) != 0;
  return apart ? DISPUTED : sheets[LATEST].status;
}

// Where the sheets give a side the same total, its own says who took what.
int64_t due_share(const Table *table, int which, const Army *army) {
  int side = army->alliance, own = sheet_of(table->game, table->zone, side);
  bool alike = own != NONE && side_total(table, own, side) == side_total(table, which, side);
  return written_share(table, alike ? own : which, army);
}

Value *due_shares(Arena *arena, const Table *table, int which) {
  Value *shares = value_map(arena);
  EACH_COMMANDER (army, table) {
    int64_t px = due_share(table, which, army);
    if (px) put_int(shares, army->id, px);
  }
  return shares;
}

// Their own, and those that they wrote themselves.
bool sees_share(const Table *table, int which, const Army *reader, const Army *army) {
  const Battle *battle = &table->zone->battle;
  const Sheet *sheet = &battle->sheets[which];
  if (reader == army) return true;
  return sheet->by == army_index(table->game, reader) &&
         !(army->alliance == battle->attacker ? sheet->attacker_unseen : sheet->defender_unseen);
}

int64_t seen_share(const Table *table, int which, const Army *reader, const Army *army) {
  if (reader == army) return due_share(table, which, army);
  return sees_share(table, which, reader, army) ? written_share(table, which, army) : 0;
}

int64_t unseen_total(const Table *table, int which, const Army *reader, int side) {
  int64_t px = side_total(table, which, side);
  EACH_COMMANDER (army, table) {
    if (army->alliance == side) px -= seen_share(table, which, reader, army);
  }
  return px;
}

// The totals stay: the first of a side whose share is unseen is given all of those.
static void pool_unseen(const Table *table, int which, const Army *reader, int side) {
  int64_t pool = unseen_total(table, which, reader, side);
  EACH_COMMANDER (army, table) {
    if (army->alliance != side) continue;
    bool seen = sees_share(table, which, reader, army);
    write_share(table, which, army, seen ? seen_share(table, which, reader, army) : pool);
    if (!seen) pool = 0;
  }
}

void forget_shares(const Game *game, const Army *reader) {
  Arena *scratch = arena_new();
  const Table *tables = all_tables(scratch, game);
  for (const Table *table = tables; table < tables + game->zone_count; table++) {
    for (int which = 0; which < SHEETS; which++) {
      if (reader && commands_in(game, reader, table->zone)) {
        pool_unseen(table, which, reader, table->zone->battle.attacker);
        pool_unseen(table, which, reader, table->zone->battle.defender);
      } else {
        EACH_COMMANDER (army, table) write_share(table, which, army, 0);
      }
    }
  }
  arena_free(scratch);
}

// The heir did not write the shares, and so is not shown them.
void hand_over_sheets(Game *game, const Army *army) {
  EACH_ZONE (zone, game) {
    for (Sheet *sheet = zone->battle.sheets; sheet < zone->battle.sheets + SHEETS; sheet++) {
      if (sheet->by != army_index(game, army)) continue;
      EACH_ARMY_ON (heir, game, zone) {
        if (heir->alliance == army->alliance) sheet->by = army_index(game, heir);
      }
      sheet->attacker_unseen = sheet->defender_unseen = true;
    }
  }
}
