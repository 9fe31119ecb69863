// V11 Splitting spoils.
#include "rules.h"

typedef struct {
  Army *army;
  int64_t px, weight;
} Share;

// The winning side's commanders, each once, in the campaign file's order.
typedef struct {
  Share *shares;
  int count;
} Split;

static bool shares_in(const Game *game, const Army *army, const Spoils *spoils) {
  if (army->alliance != spoils->winner) return false;
  return spoils->contingents ? commands_in(game, army, spoils->zone)
                             : stands_on(game, army, spoils->zone);
}

static bool require_winners(Step *step, const Spoils *spoils, const char *field) {
  const Game *game = step->game;
  FOR_EACH (named, get(step->command, field)) {
    const Army *army = &game->armies[index_of(game, ARMY, named->key)];
    if (spoils->winner == NONE) return refuse(step, "bad_shares", "A draw has no spoils to share.");
    if (!shares_in(game, army, spoils))
      return refuse(step, "bad_shares", "%s is not among the commanders who share these spoils.",
                    army_title(game, army));
  }
  return true;
}

static Split list_winners(Step *step, const Spoils *spoils) {
  const Game *game = step->game;
  int count = 0;
  EACH_ARMY (army, game) count += shares_in(game, army, spoils);
  Split split = {arena_array(step->arena, count, sizeof(Share))};
  EACH_ARMY (army, game) {
    if (!shares_in(game, army, spoils)) continue;
    const Value *amount = get(get(step->command, "shares"), army->id);
    int64_t weight = get_int(get(step->command, "weights"), army->id, 1);
    split.shares[split.count++] =
        amount ? (Share){army, .px = amount->integer} : (Share){army, .weight = weight};
  }
  return split;
}

// Deals `px` by weight, odd PX one each in order. False if there is nobody to take them.
static bool deal(Split split, int64_t px) {
  int64_t total = 0, odd = px;
  for (int i = 0; i < split.count; i++) total += split.shares[i].weight;
  if (px < 0 || total == 0) return px == 0;
  for (int i = 0; i < split.count; i++) {
    // Weights are at most MAX_AMOUNT, but the spoils may be far more.
    int64_t part = (int64_t)((__int128)px * split.shares[i].weight / total);
    split.shares[i].px += part;
    odd -= part;
  }
  for (int i = 0; i < split.count && odd > 0; i++) {
    if (split.shares[i].weight == 0) continue;
    split.shares[i].px++;
    odd--;
  }
  return true;
}

// After a correction, amounts that no longer add up become proportions.
static void scale(Split split, int64_t fixed, int64_t px) {
  for (Share *share = split.shares; share < split.shares + split.count; share++) {
    share->weight = fixed > 0 ? share->px : 1;
    share->px = 0;
  }
  deal(split, px);
}

static void pay(Step *step, const Spoils *spoils, Split split, int64_t stock) {
  Why why = {"spoils", "V11"};
  bool agreed =
      value_count(get(step->command, "shares")) + value_count(get(step->command, "weights"));
  Value *event = announce_secret(step, "spoils");
  put_text(event, "zone", spoils->zone->id);
  put_int(event, "px", stock + spoils->taken);
  put_int(event, "stock", stock);
  Value *amounts = put_map(event, "shares");
  credit_zone(step, spoils->zone, -stock, why);
  for (const Share *share = split.shares; share < split.shares + split.count; share++) {
    put_int(amounts, share->army->id, share->px);
    // The total would tell what the losers carried and what allies gained (V14).
    Value *line = credit_army(step, share->army, share->px, why);
    put_text(line, "zone", spoils->zone->id);
    put_int(line, "stock", stock);
    put_int(line, "among", split.count);
    put_flag(line, "agreed", agreed);
  }
}

bool split_spoils(Step *step, Spoils spoils) {
  if (!require_winners(step, &spoils, "shares") || !require_winners(step, &spoils, "weights"))
    return false;
  if (spoils.winner == NONE) return true;
  Split split = list_winners(step, &spoils);
  int64_t stock = spoils.stock ? spoils.zone->stock : 0, px = stock + spoils.taken, fixed = 0;
  for (int i = 0; i < split.count; i++) fixed += split.shares[i].px;
  if (!deal(split, px - fixed)) {
    if (!step->rerun)
      return refuse(step, "bad_shares", "The shares come to %lld PX, and the spoils to %lld.",
                    (long long)fixed, (long long)px);
    scale(split, fixed, px);
  }
  if (px > 0 || spoils.contingents) pay(step, &spoils, split, stock);
  return true;
}

static const Term refusals[] = {
    {"bad_shares", "V11", "The shares name an outsider, or cannot add up to the spoils."}, {0}};
static const Term events[] = {{"spoils", "V11", "What a battle yielded, and to whom. Secret."},
                              {0}};
const Mechanic vega_spoils = {.refusals = refusals, .events = events};
