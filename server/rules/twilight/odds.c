// Exact odds. A side's losses follow from its hits alone, so its conditions form chains, one for
// each result of the barrage, which merge. Chance flows forward through the pairs of conditions.
#include "rules.h"

// What is less likely than this is not followed. Even at the limit that adds up to under 1e-9.
static const double negligible = 1e-18;

// chance[n] is that of n hits, for n from `fewest` to `most`.
typedef struct {
  double chance[MAX_ODDS_DICE + 1];
  int fewest, most;
} Volley;

typedef struct {
  Stack units;
  int next; // after one more hit: always a lower index. 0 is the side destroyed.
  Volley volley;
} Condition;

typedef struct {
  Condition *conditions;
  double *opening; // the chance of each once the barrage is over
  int count;
} Side;

static Volley volley_of(const Force *force, bool barrage) {
  Volley volley = {{1}};
  EACH_UNIT (unit) {
    double hit = (D10 + 1 - tw_hits_on(force, unit)) / (double)D10;
    for (int shots = tw_shots(force, unit, barrage); shots > 0; shots--) {
      for (int hits = ++volley.most; hits > 0; hits--)
        volley.chance[hits] = volley.chance[hits] * (1 - hit) + volley.chance[hits - 1] * hit;
      volley.chance[0] *= 1 - hit;
    }
  }
  while (volley.chance[volley.most] < negligible) volley.most--;
  while (volley.chance[volley.fewest] < negligible) volley.fewest++;
  return volley;
}

static int condition_of(Side *side, Force force) {
  if (!tw_standing(&force)) return 0;
  for (int known = 1; known < side->count; known++)
    if (memcmp(&side->conditions[known].units, &force.units, sizeof force.units) == 0) return known;
  Condition condition = {force.units, 0, volley_of(&force, false)};
  tw_take_hits(&force, 1);
  condition.next = condition_of(side, force);
  side->conditions[side->count] = condition;
  return side->count++;
}

static Side side_of(Arena *arena, const Force *force, const Force *enemy) {
  Volley barrage = volley_of(enemy, true);
  int chains = least(barrage.most, force->units.count[FIGHTER]) + 1;
  size_t room = (size_t)chains * 2 * tw_standing(force) + 1;
  Side side = {arena_array(arena, room, sizeof(Condition)),
               arena_array(arena, room, sizeof(double)), 1};
  for (int hits = barrage.fewest; hits <= barrage.most; hits++) {
    Force left = *force;
    tw_take_barrage(&left, hits);
    side.opening[condition_of(&side, left)] += barrage.chance[hits];
  }
  return side;
}

// Where a volley can leave a side, in runs of conditions whose indexes follow one another. It is
// filled from the end, since hits lead to lower indexes.
typedef struct {
  double chance[MAX_ODDS_DICE + 1];
  struct {
    int condition, at, length; // from that condition upward, with chance[at] onward
  } runs[MAX_ODDS_DICE + 1];
  int count;
} Spread;

static void spread_over(Spread *spread, const Side *side, int condition, const Volley *volley,
                        double reached) {
  int at = MAX_ODDS_DICE + 1, last = NONE;
  spread->count = 0;
  for (int hits = 0; hits <= volley->most; hits++, condition = side->conditions[condition].next) {
    if (reached * volley->chance[hits] < negligible) continue;
    if (!spread->count || condition != last) {
      if (!spread->count || condition != last - 1) spread->runs[spread->count++].length = 0;
      spread->chance[--at] = 0;
      spread->runs[spread->count - 1].condition = last = condition;
      spread->runs[spread->count - 1].at = at;
      spread->runs[spread->count - 1].length++;
    }
    spread->chance[at] += volley->chance[hits];
  }
}

// Nearly all the time goes here, so it takes two at once.
static void add_scaled(double *to, const double *from, int length, double scale) {
  typedef double Two __attribute__((vector_size(2 * sizeof(double)), aligned(1), may_alias));
  int i = 0;
  for (; i + 2 <= length; i += 2) *(Two *)(to + i) += scale * *(const Two *)(from + i);
  if (i < length) to[i] += scale * from[i];
}

static void add_spread(double *row, const Spread *spread, double scale) {
  for (int i = 0; i < spread->count; i++)
    add_scaled(row + spread->runs[i].condition, spread->chance + spread->runs[i].at,
               spread->runs[i].length, scale);
}

// Passes on the chance of one pair. False if neither side can ever hit.
static bool fight_round(double *pairs, const Side *attacker, int a, const Side *defender, int d) {
  const Volley *attack = &attacker->conditions[a].volley;
  const Volley *defence = &defender->conditions[d].volley;
  if (!attack->most && !defence->most) return false;
  // A round with no hit is fought again.
  double reached = pairs[a * defender->count + d] / (1 - attack->chance[0] * defence->chance[0]);
  Spread columns;
  spread_over(&columns, defender, d, attack, reached);
  double chance = 0;
  for (int hits = 0; hits <= defence->most; hits++, a = attacker->conditions[a].next) {
    chance += reached * defence->chance[hits];
    // Hits beyond the last unit all lead to the same row.
    if (!a && hits < defence->most) continue;
    if (chance >= negligible) add_spread(&pairs[a * defender->count], &columns, chance);
    chance = 0;
  }
  return true;
}

Odds tw_odds(Arena *arena, const Force *attacking, const Force *defending) {
  Side attacker = side_of(arena, attacking, defending);
  Side defender = side_of(arena, defending, attacking);
  double *pairs = arena_array(arena, (size_t)attacker.count * defender.count, sizeof *pairs);
  Odds odds = {0};
  for (int a = attacker.count - 1; a >= 0; a--) {
    for (int d = defender.count - 1; d >= 0; d--) {
      double chance = pairs[a * defender.count + d] += attacker.opening[a] * defender.opening[d];
      if (!a || !d)
        *(a ? &odds.attacker : d ? &odds.defender : &odds.draw) += chance;
      else if (chance >= negligible && !fight_round(pairs, &attacker, a, &defender, d))
        odds.stalemate += chance;
    }
  }
  return odds;
}

// The hits decide what barrage is left, so each number of them is a battle of its own.
Odds tw_odds_under_fire(Arena *arena, const Force *attacker, const Force *defender,
                        const Force *guns) {
  Volley fire = volley_of(guns, false);
  Odds all = {0};
  for (int hits = fire.fewest; hits <= fire.most; hits++) {
    Force left = *attacker;
    tw_take_hits_sparing_fighters(&left, hits);
    Odds odds = tw_odds(arena, &left, defender);
    all.attacker += fire.chance[hits] * odds.attacker;
    all.draw += fire.chance[hits] * odds.draw;
    all.defender += fire.chance[hits] * odds.defender;
    all.stalemate += fire.chance[hits] * odds.stalemate;
  }
  return all;
}
