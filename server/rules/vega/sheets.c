// Result sheets. A commander submits the VP and an opponent agrees or disputes; only a referee's
// `result` closes the battle. A sheet decides nothing, so one that a correction has made pointless
// is passed over.
#include "rules.h"

// An army may stand in one battle and have a contingent in another.
int64_t *on_sheet(const Game *game, Army *army, const Zone *zone) {
  return stands_on(game, army, zone) ? &army->on_sheet : &army->contingent.on_sheet;
}

bool can_answer_sheet(const Game *game, const Army *army, const Zone *zone) {
  int by = zone->battle.sheet.by;
  return by != NONE && game->armies[by].alliance != army->alliance;
}

static bool require_commander(Step *step, const Army *army, const Zone *zone) {
  const Game *game = step->game;
  if (!require_battle(step, zone)) return false;
  if (commands_in(game, army, zone)) return true;
  return refuse(step, "not_in_battle", "%s is not in the battle on %s.", label(game, army->name),
                label(game, zone->name));
}

static void tell_table(Step *step, const char *type, const Army *author, const Zone *zone) {
  const Game *game = step->game;
  Value *event = announce_secret(step, type);
  put_text(event, "zone", zone->id);
  put_text(event, "army", author->id);
  EACH_ARMY (army, game) {
    if (commands_in(game, army, zone)) confide(event, army->id);
  }
}

static int64_t vp_of(const Step *step, int side, int64_t fallback) {
  return get_int(get(step->command, "vp"), alliance_id(step->game, side), fallback);
}

// A new sheet replaces the last, whoever wrote it.
static bool run_submit(Step *step) {
  const Game *game = step->game;
  const Army *author = named_army(step, "army");
  Zone *zone = named_zone(step, "zone");
  if (!require_commander(step, author, zone) || !require_sides(step, zone) ||
      !require_recovery(step, zone))
    return step->rerun;
  Battle *battle = &zone->battle;
  battle->sheet = (Sheet){army_index(game, author), SUBMITTED, vp_of(step, battle->attacker, 0),
                          vp_of(step, battle->defender, 0)};
  EACH_ARMY (army, game) {
    if (army->contingent.zone == zone_index(game, zone)) army->contingent.on_sheet = 0;
    if (commands_in(game, army, zone))
      *on_sheet(game, army, zone) = get_int(get(step->command, "recovered"), army->id, 0);
  }
  tell_table(step, "sheet_submitted", author, zone);
  return true;
}

static bool require_sheet(Step *step, const Army *army, const Zone *zone) {
  const Battle *battle = &zone->battle;
  const Sheet *sheet = &battle->sheet;
  if (sheet->by == NONE) return refuse(step, "no_sheet", "Nobody has submitted a sheet yet.");
  if (!can_answer_sheet(step->game, army, zone))
    return refuse(step, "own_sheet", "Your own side submitted this sheet; the other answers it.");
  if (vp_of(step, battle->attacker, sheet->attacker_vp) == sheet->attacker_vp &&
      vp_of(step, battle->defender, sheet->defender_vp) == sheet->defender_vp)
    return true;
  return refuse(step, "stale", "The sheet has been submitted again with other VP: read it anew.");
}

static bool run_answer(Step *step) {
  const Army *army = named_army(step, "army");
  Zone *zone = named_zone(step, "zone");
  if (!require_commander(step, army, zone) || !require_sheet(step, army, zone)) return step->rerun;
  bool agrees = step->declared == &vega_agree;
  zone->battle.sheet.status = agrees ? AGREED : DISPUTED;
  tell_table(step, agrees ? "sheet_agreed" : "sheet_disputed", army, zone);
  return true;
}

static const Field submit_fields[] = {THE_ARMY, THE_ZONE, VP(false), RECOVERED, IF_BATTLE, {0}};
static const Field answer_fields[] = {THE_ARMY, THE_ZONE, VP(true), IF_BATTLE, {0}};

const Command vega_submit = {"submit",
                             "Proposes a battle's result, for a referee to confirm.",
                             "V10",
                             .actor = "army",
                             .aside = true,
                             .fields = submit_fields,
                             .run = run_submit};
const Command vega_agree = {"agree",
                            "Accepts the other side's sheet.",
                            "V10",
                            .actor = "army",
                            .aside = true,
                            .fields = answer_fields,
                            .run = run_answer};
const Command vega_dispute = {"dispute",
                              "Contests the other side's sheet.",
                              "V10",
                              .actor = "army",
                              .aside = true,
                              .fields = answer_fields,
                              .run = run_answer};
