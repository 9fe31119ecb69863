// Whether rehearsals show a map to be fair. That no bias was found does not show it: the runs must
// be enough to rule one out.
#include "tools.h"

enum { MAX_SCORES = 5000 };

// A map is unfair once a share of the wins is surely off by the first of these, at three standard
// errors; and fair once every share is surely within the second, at two.
static const double slight_lead = 0.05, tolerated_lead = 0.1;

static const Field final_pp = {"pp", FIELD_INT, "PP.", .max = INT64_C(1) << 53};
static const Field a_score_line = {"pp", FIELD_MAP, "A run's PP by alliance.", .max = MAX_ALLIANCES,
                                   .item = &final_pp};
const Field verdict_fields[] = {{"scores", FIELD_LIST, "The `pp` of each run.", .min = 1,
                                 .max = MAX_SCORES, .item = &a_score_line},
                                {0}};

static int64_t best_of(const Value *score) {
  int64_t best = 0;
  FOR_EACH (pp, score) best = larger(best, pp->value->integer);
  return best;
}

// A shared first place is a share of a win.
static double share_of_wins(const Value *scores, const char *alliance) {
  double wins = 0;
  FOR_EACH (score, scores) {
    int64_t best = best_of(score->value), winners = 0;
    FOR_EACH (pp, score->value) winners += pp->value->integer == best;
    if (get_int(score->value, alliance, -1) == best) wins += 1.0 / (double)winners;
  }
  return wins / (double)value_count(scores);
}

// Fills in the alliances' figures. Returns how many runs with the same shares would show the map to
// be fair, or more than MAX_SCORES.
static double weigh_alliances(Value *answer, const Value *scores) {
  Value *wins = put_map(answer, "wins"), *favoured = put_list(answer, "favoured");
  Value *hindered = put_list(answer, "hindered");
  const Value *alliances = value_at(scores, 0);
  double needed = 1;
  FOR_EACH (alliance, alliances) {
    double even = 1.0 / alliances->count, variance = even * (1 - even);
    double share = share_of_wins(scores, alliance->key);
    double lead = share > even ? share - even : even - share, room = tolerated_lead - lead;
    put_real(wins, alliance->key, share);
    if (lead > slight_lead && lead * lead * scores->count > 9 * variance)
      push_text(share > even ? favoured : hindered, alliance->key);
    double runs = room > 0 ? 4 * variance / (room * room) : MAX_SCORES + 1;
    if (runs > needed) needed = runs;
  }
  return needed;
}

Value *judge_runs(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice, (void)problem;
  const Value *scores = get(input, "scores");
  Value *answer = value_map(arena);
  double needed = weigh_alliances(answer, scores);
  size_t blanks = 0;
  FOR_EACH (score, scores) blanks += best_of(score->value) == 0;
  if (2 * blanks > scores->count || value_count(value_at(scores, 0)) < 2) {
    put_text(answer, "verdict", "no_contest");
  } else if (value_count(get(answer, "favoured")) || value_count(get(answer, "hindered"))) {
    put_text(answer, "verdict", "unfair");
  } else {
    put_text(answer, "verdict", needed <= scores->count ? "fair" : "unsure");
    if (needed > scores->count && needed < MAX_SCORES)
      put_int(answer, "runs_needed", (int64_t)needed + 1);
  }
  return answer;
}
