// G7 One public report, and a private one for each race. Both are events, so the log keeps them.
#include "rules.h"
#include "turn.h"

Value *gx_note(Turn *turn, int race, const char *kind, int sector) {
  Value *line = push_map(turn->sides[race].lines);
  put_text(line, "kind", kind);
  put_int(line, "step", turn->stage);
  put_text(line, "sector", gx_sector_id(turn->game, sector));
  return line;
}

void gx_credit(Turn *turn, int race, Value *line, int r) {
  turn->game->races[race].r += r;
  put_int(line, "r", r);
}

void gx_put_contest(Value *line, Contest contest) {
  put_int(line, "strength", contest.strength);
  put_int(line, "defence", contest.defence);
  bool drawn = contest.draw >= 0;
  put_real(line, "chance", drawn ? gx_chance(contest.strength, contest.defence) : contest.success);
  if (drawn) put_real(line, "draw", contest.draw);
  put_bool(line, "success", contest.success);
}

void gx_tell_change(Turn *turn, int sector, const char *from, const char *how) {
  Value *change = push_map(turn->changes);
  put_text(change, "sector", gx_sector_id(turn->game, sector));
  put_text(change, "from", from);
  put_text(change, "to", gx_holder(turn->game, sector));
  put_text(change, "how", how);
}

void gx_change_hands(Turn *turn, int sector, int owner, const char *how) {
  const char *from = gx_holder(turn->game, sector);
  gx_hand_over(turn->game, sector, owner, 0);
  gx_tell_change(turn, sector, from, how);
}

void gx_tell_private_report(Turn *turn, int race) {
  const Game *game = turn->game;
  Value *report = announce_secret(turn->step, "private_report");
  confide(report, game->races[race].id);
  put_int(report, "turn", game->turn);
  put_text(report, "race", game->races[race].id);
  put(report, "orders", value_copy(report->arena, game->sealed.orders[race]));
  put_int(report, "r_before", turn->sides[race].r_before);
  put_int(report, "r_after", game->races[race].r);
  put(report, "lines", turn->sides[race].lines);
}

// Whether a correction gave this very resolution, and not just played it again.
static bool is_amended(Step *step) {
  bool amended = step->rerun ? get_bool(step->recorded, "amended", false) : step->past;
  put_flag(step->outcome, "amended", amended);
  return amended;
}

// Only colours are public: an attack that failed is known to its two sides alone.
void gx_tell_public_report(Turn *turn, int winner) {
  const Game *game = turn->game;
  Value *report = announce(turn->step, "turn_resolved");
  put_int(report, "turn", game->turn);
  put_text(report, "trigger", sealed_trigger(turn->step, &game->sealed));
  put_flag(report, "amended", is_amended(turn->step));
  if (turn->release == TODAY) sealed_put_missing(report, &game->sealed, &turn->seats);
  Value *order = put_list(report, "order");
  for (int place = 0; place < turn->playing; place++) {
    Value *one = push_map(order);
    put_text(one, "race", gx_race_id(game, turn->order[place]));
    put(one, "rolls", turn->sides[turn->order[place]].rolls);
  }
  put(report, "changes", turn->changes);
  Value *sectors = put_map(report, "sectors"), *eliminated = put_list(report, "eliminated");
  EACH_RACE (race, game) {
    put_int(sectors, game->races[race].id, game->races[race].sectors);
    if (turn->sides[race].playing && gx_is_out(game, race))
      push_text(eliminated, game->races[race].id);
  }
  put_text(report, "winner", gx_race_id(game, winner));
}

void gx_tell_narrative(Step *step, int turn, const char *text) {
  Value *event = announce(step, "narrated");
  put_int(event, "turn", turn);
  put_text(event, "text", text);
}

static bool run_narrate(Step *step) {
  int resolved = ((const Game *)step->game)->sealed.round - 1;
  int64_t turn = get_int(step->command, "turn", resolved);
  if (turn < 1 || turn > resolved)
    return problem_fault(step->problem, "turn", "unresolved", "That turn has not been resolved.");
  gx_tell_narrative(step, (int)turn, get_text(step->command, "text"));
  return true;
}

static const Field narrate_fields[] = {
    {"turn", FIELD_INT, "A turn that has been resolved (the latest).", .optional = true, .min = 1,
     .max = INT32_MAX},
    {"text", FIELD_TEXT, "It replaces the turn's earlier one.", .max = NARRATIVE_LENGTH},
    {0},
};
const Command gx_narrate = {"narrate",
                            "Gives a turn's public report its narrative.",
                            "G7",
                            .after_finish = true,
                            .fields = narrate_fields,
                            .run = run_narrate};
