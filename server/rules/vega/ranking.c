// V1, V18 The ranking: PP and weighted columns for alliances, and columns alone for players.
#include <stdlib.h>

#include "columns.h"

// An alliance's marks in one column: its own, or its armies'.
typedef struct {
  int64_t sum, count;
} Pool;

typedef struct {
  Pool pools[MAX_ALLIANCES][MAX_COLUMNS];
  int64_t scores[MAX_ALLIANCES];
} Standings;

// Halves go away from 0.
static int64_t rounded(int64_t dividend, int64_t divisor) {
  return (2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

// In hundredths. A mean is rounded before it is weighted, so that a reader can check the product.
static int64_t figure_of(const Column *column, Pool pool) {
  return rounded(pool.sum * HUNDREDTHS, column->mean && pool.count ? pool.count : 1);
}

static int64_t worth_of(const Column *column, Pool pool) {
  return rounded(figure_of(column, pool) * column->weight, HUNDREDTHS);
}

static void pool_marks(Standings *all, const Game *game, const Column *column) {
  for (int holder = 0; holder < count_holders(game, column); holder++) {
    int mark = mark_of(game, column, holder);
    if (mark == NONE) continue;
    int alliance = column->of_armies ? game->armies[holder].alliance : holder;
    Pool *pool = &all->pools[alliance][column - game->columns];
    pool->sum += mark;
    pool->count++;
  }
}

// PX not yet converted count for nothing.
static Standings standings_of(const Game *game) {
  Standings all = {0};
  EACH_COLUMN (column, game) pool_marks(&all, game, column);
  EACH_ALLIANCE (alliance, game) {
    all.scores[alliance] = game->alliances[alliance].pp * HUNDREDTHS;
    EACH_COLUMN (column, game)
      all.scores[alliance] += worth_of(column, all.pools[alliance][column - game->columns]);
  }
  return all;
}

// Equal scores share a rank.
static int rank_in(const Standings *all, const Game *game, int alliance) {
  int rank = 1;
  EACH_ALLIANCE (other, game) rank += all->scores[other] > all->scores[alliance];
  return rank;
}

int alliance_rank(const Game *game, int alliance) {
  Standings all = standings_of(game);
  return rank_in(&all, game, alliance);
}

static void show_standing(Value *shown, const Standings *all, const Game *game, int alliance) {
  put_int(shown, "rank", rank_in(all, game, alliance));
  if (game->column_count) put_hundredths(shown, "score", all->scores[alliance]);
  EACH_COLUMN (column, game) {
    Pool pool = all->pools[alliance][column - game->columns];
    if (pool.count == 0) continue;
    put_hundredths(value_branch(shown, "marks"), column->id, figure_of(column, pool));
    put_hundredths(value_branch(shown, "worth"), column->id, worth_of(column, pool));
  }
}

typedef struct {
  Value *shown;
  int64_t score;
} Contender;

// True if any of them counts.
static bool show_marks(Contender *player, const Game *game, int army) {
  bool counts = false;
  EACH_COLUMN (column, game) {
    int mark = column->of_armies ? mark_of(game, column, army) : NONE;
    if (mark == NONE) continue;
    put_int(value_branch(player->shown, "marks"), column->id, mark);
    player->score += mark * column->weight;
    counts |= column->weight != 0;
  }
  return counts;
}

static int best_first(const void *left, const void *right) {
  const Contender *a = left, *b = right;
  return (a->score < b->score) - (a->score > b->score);
}

// Once any mark counts, a player without one stands at 0: above one who has only penalties.
static void show_players(const Value *armies, const Game *game) {
  Contender *players = arena_array(armies->arena, game->army_count, sizeof *players);
  int count = 0, rank = 1;
  bool any = false;
  EACH_ARMY (army, game) {
    players[count] = (Contender){value_at(armies, army_index(game, army))};
    bool counts = show_marks(&players[count], game, army_index(game, army));
    any |= counts;
    count += counts || !army->retired;
  }
  if (!any) return;
  qsort(players, count, sizeof *players, best_first);
  for (int i = 0; i < count; i++) {
    if (i > 0 && players[i].score < players[i - 1].score) rank = i + 1;
    put_hundredths(players[i].shown, "score", players[i].score);
    put_int(players[i].shown, "rank", rank);
  }
}

void show_ranking(Value *layer, const Game *game) {
  Standings all = standings_of(game);
  EACH_ALLIANCE (alliance, game)
    show_standing(value_at(get(layer, "alliances"), alliance), &all, game, alliance);
  EACH_COLUMN (column, game) {
    Value *shown = column_value(layer->arena, game, column);
    put_int(put(value_branch(layer, "columns"), column->id, shown), "index",
            column - game->columns);
  }
  if (game->column_count) show_players(get(layer, "armies"), game);
}
