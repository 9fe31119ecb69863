// V10's sheets. Each side has its own, and only a `result` or `concede` closes the battle. A sheet
// decides nothing, so one that a correction has made pointless is passed over.
#include "rules.h"

bool can_answer_sheet(const Game *game, const Army *army, const Zone *zone) {
  return sheet_of(game, zone, other_side(&zone->battle, army->alliance)) != NONE;
}

static bool require_commander(Step *step, const Army *army, const Zone *zone) {
  const Game *game = step->game;
  if (!require_battle(step, zone)) return false;
  if (commands_in(game, army, zone)) return true;
  return refuse(step, "not_in_battle", "%s is not in the battle on %s.", army_title(game, army),
                label(game, zone->name));
}

static void tell_table(Step *step, const char *type, const Army *author, const Table *table) {
  const Battle *battle = &table->zone->battle;
  Value *event = announce_secret(step, type);
  put_text(event, "zone", table->zone->id);
  put_int(event, "battle", battle->number);
  put_text(event, "army", author->id);
  put_text(event, "status", sheet_statuses[battle->sheets[LATEST].status]);
  EACH_COMMANDER (army, table) confide(event, army->id);
}

static int64_t vp_of(const Step *step, int side, int64_t fallback) {
  return get_int(get(step->command, "vp"), alliance_id(step->game, side), fallback);
}

// A sheet with its recovered PX, by army, apart from the game.
typedef struct {
  Sheet sheet;
  Value *shares;
} Paper;

// A blank one for NONE.
static Paper read_paper(Arena *arena, const Table *table, int which) {
  Paper paper = {no_battle.sheets[LATEST], value_map(arena)};
  if (which == NONE) return paper;
  paper.sheet = table->zone->battle.sheets[which];
  EACH_COMMANDER (army, table) put_int(paper.shares, army->id, written_share(table, which, army));
  return paper;
}

static void file_papers(const Table *table, Battle *battle, Paper latest, Paper rival, int status) {
  battle->sheets[LATEST] = latest.sheet;
  battle->sheets[RIVAL] = rival.sheet;
  battle->sheets[LATEST].status = status;
  battle->sheets[RIVAL].status = SUBMITTED;
  battle->sheet_revision++;
  battle->sheet_held = false;
  EACH_COMMANDER (army, table) {
    write_share(table, LATEST, army, get_int(latest.shares, army->id, 0));
    write_share(table, RIVAL, army, get_int(rival.shares, army->id, 0));
  }
}

// With NONE, of both sides.
static int64_t paper_total(const Table *table, Paper paper, int side) {
  int64_t total = 0;
  EACH_COMMANDER (army, table) {
    if (side == NONE || army->alliance == side) total += get_int(paper.shares, army->id, 0);
  }
  return total;
}

// The VP or the giving up, and each side's recovered PX, which both saw on the table.
static bool same_figures(const Table *table, Paper paper, int which) {
  const Battle *battle = &table->zone->battle;
  const Sheet *sheet = &battle->sheets[which];
  int attacker = battle->attacker, defender = battle->defender;
  return paper.sheet.attacker_vp == sheet->attacker_vp &&
         paper.sheet.defender_vp == sheet->defender_vp && paper.sheet.concedes == sheet->concedes &&
         paper.sheet.objectives == sheet->objectives && paper.sheet.scored == sheet->scored &&
         paper_total(table, paper, attacker) == side_total(table, which, attacker) &&
         paper_total(table, paper, defender) == side_total(table, which, defender);
}

// A new sheet starts from its side's last, or else from the other side's, and keeps the shares that
// its author could not see there. A side's are kept all or none, or its total would give one away.
static bool keep_unseen(Step *step, const Table *table, Paper *paper, int side) {
  const Game *game = step->game;
  const Zone *zone = table->zone;
  const Army *author = &game->armies[paper->sheet.by];
  int own = sheet_of(game, zone, author->alliance), from = own == NONE ? LATEST : own;
  int64_t px = unseen_total(table, from, author, side);
  int unseen = 0, named = 0;
  EACH_COMMANDER (army, table) {
    if (army->alliance != side || sees_share(table, from, author, army)) continue;
    unseen++;
    named += get(paper->shares, army->id) != NULL;
  }
  if (px == 0 || named == unseen) return true;
  if (named > 0 || paper_total(table, *paper, NONE) + px > zone->recovery) {
    // This contradicts those shares. If they are the other side's word, they stand on its sheet.
    if (own == NONE) return true;
    refuse(step, "bad_recovery",
           "Your side's sheet gives %lld PX to commanders of %s: name them all to change it.",
           (long long)px, alliance_name(game, side));
    step->problem->cause = "unseen_shares";
    return false;
  }
  EACH_COMMANDER (army, table) {
    if (army->alliance == side && !sees_share(table, from, author, army))
      put_int(paper->shares, army->id, written_share(table, from, army));
  }
  *(side == zone->battle.attacker ? &paper->sheet.attacker_unseen : &paper->sheet.defender_unseen) =
      true;
  return true;
}

// A new sheet does not end a dispute by itself. Release 1.0.0 kept no sheet for a side that agreed.
static int status_with(const Table *table, Paper paper, int theirs) {
  int status = table->zone->battle.sheets[LATEST].status;
  if (theirs == NONE && status != AGREED) return status;
  return same_figures(table, paper, theirs == NONE ? LATEST : theirs) ? AGREED : DISPUTED;
}

static bool require_one_outcome(Step *step) {
  const Value *command = step->command;
  bool scores = get(command, "vp"), concedes = get(command, "concedes");
  bool splits = get(command, "weights") && !get(command, "recovered");
  if (scores ? concedes : !concedes && !splits)
    return problem_fault(step->problem, "vp", "one_outcome",
                         "Give either `vp` or `concedes`, or else `weights` alone.");
  if (concedes || !(get(command, "objectives") || get(command, "scored"))) return true;
  return problem_fault(step->problem, "concedes", "nobody_concedes",
                       "`objectives` and `scored` go with `concedes`.");
}

static bool write_sheet(Step *step, const Army *author, Zone *zone) {
  const Game *game = step->game;
  const Value *named = get(step->command, "recovered");
  int concedes = index_of(game, ALLIANCE, get_text(step->command, "concedes"));
  Battle *battle = &zone->battle;
  if (!(concedes == NONE ? require_sides(step, zone) : require_conceder(step, zone, concedes)) ||
      !require_recovery(step, zone, named))
    return false;
  Table table = table_at(step->arena, game, zone);
  Paper paper = {{.by = army_index(game, author),
                  .revision = battle->sheet_revision + 1,
                  .attacker_vp = vp_of(step, battle->attacker, 0),
                  .defender_vp = vp_of(step, battle->defender, 0),
                  .concedes = concedes,
                  .objectives = get_int(step->command, "objectives", 0),
                  .scored = get_int(step->command, "scored", 0)},
                 named ? value_copy(step->arena, named) : value_map(step->arena)};
  int enemy = other_side(battle, author->alliance), theirs = sheet_of(game, zone, enemy);
  if (!keep_unseen(step, &table, &paper, author->alliance) ||
      !keep_unseen(step, &table, &paper, enemy))
    return false;
  file_papers(&table, battle, paper, read_paper(step->arena, &table, theirs),
              status_with(&table, paper, theirs));
  tell_table(step, "sheet_submitted", author, &table);
  return true;
}

static bool run_submit(Step *step) {
  const Army *author = named_army(step, "army");
  Zone *zone = named_zone(step, "zone");
  if (!require_one_outcome(step)) return false;
  if (!require_commander(step, author, zone)) return step->rerun;
  bool figures = get(step->command, "vp") || get(step->command, "concedes");
  Table table = table_at(step->arena, step->game, zone);
  return ((!figures || write_sheet(step, author, zone)) && write_split(step, &table, author)) ||
         step->rerun;
}

static bool require_their_sheet(Step *step, const Zone *zone, int theirs) {
  const Battle *battle = &zone->battle;
  if (battle->sheets[LATEST].by == NONE)
    return refuse(step, "no_sheet", "Nobody has submitted a sheet yet.");
  if (theirs == NONE)
    return refuse(step, "own_sheet", "Your own side submitted this sheet; the other answers it.");
  const Sheet *sheet = &battle->sheets[theirs];
  int64_t attacker_vp = sheet_score(step->game, zone, sheet, battle->attacker);
  int64_t defender_vp = sheet_score(step->game, zone, sheet, battle->defender);
  if (vp_of(step, battle->attacker, attacker_vp) == attacker_vp &&
      vp_of(step, battle->defender, defender_vp) == defender_vp)
    return true;
  return refuse(step, "stale", "The sheet has been submitted again with other VP: read it anew.");
}

// Their figures become this side's sheet too, so that they cannot change an agreed score alone.
static void agree(Step *step, const Table *table, Battle *battle, const Army *army, int theirs) {
  Paper paper = read_paper(step->arena, table, theirs);
  Paper copy = {paper.sheet, due_shares(step->arena, table, theirs)};
  copy.sheet.by = army_index(table->game, army);
  copy.sheet.revision = battle->sheet_revision + 1;
  copy.sheet.attacker_unseen = copy.sheet.defender_unseen = true;
  file_papers(table, battle, paper, copy, AGREED);
}

// A side that disputes what it had agreed to withdraws its own sheet, which says the same.
static void dispute(Step *step, const Table *table, Battle *battle, int theirs) {
  int own = theirs == LATEST ? RIVAL : LATEST;
  if (sheet_status(table) == AGREED) own = NONE;
  file_papers(table, battle, read_paper(step->arena, table, theirs),
              read_paper(step->arena, table, own), DISPUTED);
}

static bool run_answer(Step *step) {
  const Army *army = named_army(step, "army");
  Zone *zone = named_zone(step, "zone");
  int theirs = sheet_of(step->game, zone, other_side(&zone->battle, army->alliance));
  if (!require_commander(step, army, zone) || !require_their_sheet(step, zone, theirs))
    return step->rerun;
  Table table = table_at(step->arena, step->game, zone);
  bool agrees = is_command(step, "agree");
  if (agrees)
    agree(step, &table, &zone->battle, army, theirs);
  else
    dispute(step, &table, &zone->battle, theirs);
  tell_table(step, agrees ? "sheet_agreed" : "sheet_disputed", army, &table);
  return write_split(step, &table, army) || step->rerun;
}

// clang-format off
#define OWN_SPLIT BY_ARMY("weights", \
  "Proportions in which its own side splits the spoils, should it win (1 each).", a_weight, false)
// clang-format on

static const Field submit_fields[] = {
    THE_ARMY,
    THE_ZONE,
    VP(true),
    {"concedes", FIELD_ID, "Or the side that gives up.", .optional = true, .of = "alliance"},
    CONCESSION,
    RECOVERED,
    OWN_SPLIT,
    IF_BATTLE,
    {0}};
static const Field agree_fields[] = {THE_ARMY, THE_ZONE, VP(true), OWN_SPLIT, IF_BATTLE, {0}};
static const Field dispute_fields[] = {THE_ARMY, THE_ZONE, VP(true), IF_BATTLE, {0}};

static void offer_sheets(const Offers *offers) {
  const Game *game = offers->game;
  const Army *army = offers->army;
  const Zone *here = engaged(game, army) ? &game->zones[army->at] : NULL;
  const Zone *away = zone_at(game, army->contingent.zone);
  bool answers =
      (here && can_answer_sheet(game, army, here)) || (away && can_answer_sheet(game, army, away));
  offer(offers, "submit", here || away);
  offer(offers, "agree", answers);
  offer(offers, "dispute", answers);
}

static const Command commands[] = {
    {"submit", "Writes its side's score, a giving up or its split, for a referee to confirm.",
     "V10", .actor = "army", .aside = true, .fields = submit_fields, .run = run_submit},
    {"agree", "Accepts the other side's VP and totals of recovered PX.", "V10", .actor = "army",
     .aside = true, .fields = agree_fields, .run = run_answer},
    {"dispute", "Contests the other side's sheet.", "V10", .actor = "army", .aside = true,
     .fields = dispute_fields, .run = run_answer},
    {0}};
static const Term refusals[] = {
    {"not_in_battle", "V10", "The army is not one of the battle's commanders."},
    {"no_sheet", "V10", "No sheet has been submitted."},
    {"own_sheet", "V10", "A sheet is answered by the other side."},
    {0}};
static const Term events[] = {
    {"sheet_submitted", "V10", "A commander has proposed a result. Secret."},
    {"split_submitted", "V10", "A commander has proposed a split of the spoils. Secret."},
    {"sheet_agreed", "V10", "The other side agrees. Secret."},
    {"sheet_disputed", "V10", "The other side disputes it. Secret."},
    {0}};
const Mechanic vega_sheets = {commands, refusals, events, offer_sheets};
