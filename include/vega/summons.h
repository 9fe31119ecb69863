// What a game waits for, or has to tell, as it stands. A game lists that and no more: whoever sends
// notices works out what is new.
#pragma once

#include "vega/engine.h"

typedef enum { TOPIC_MOVE, TOPIC_REPORT, TOPIC_DEADLINE } Topic;

// Constant, name, topic, and whether it is told again if it lapses and comes back.
#define SUMMONS_KINDS(X)                                                                           \
  X(REPORT, "report", TOPIC_REPORT, false)                                                         \
  X(NEWS, "news", TOPIC_REPORT, false)                                                             \
  X(MOVES, "moves", TOPIC_REPORT, false)                                                           \
  X(END, "end", TOPIC_REPORT, false)                                                               \
  X(MOVE, "move", TOPIC_MOVE, true)                                                                \
  X(ORDERS, "orders", TOPIC_MOVE, false)                                                           \
  X(BATTLE, "battle", TOPIC_MOVE, false)                                                           \
  X(SCORE, "score", TOPIC_MOVE, true)                                                              \
  X(GAME, "game", TOPIC_MOVE, false)                                                               \
  X(DEADLINE, "deadline", TOPIC_DEADLINE, true)                                                    \
  X(LATE, "late", TOPIC_DEADLINE, true)

#define X(constant, ...) SUMMONS_##constant,
typedef enum { SUMMONS_KINDS(X) } SummonsKind;
#undef X

typedef struct {
  SummonsKind kind;
  Viewer to;        // a player, the referees, or with ROLE_PUBLIC everybody
  int64_t occasion; // it rises, as the number of a round does
  const char *place_id, *place;
  int64_t from_ms, deadline_ms; // campaign time: it stands from the first on
} Summons;

// The nth of something, which is another occasion if it is taken back and comes again later. Ten
// years fit in 32 bits, in tenths of a second.
static inline int64_t occasion_at(int nth, int64_t at_ms) {
  return (int64_t)nth << 32 | (uint32_t)(at_ms / 100);
}

struct Herald {
  // For many readers. The game has then been through `forget` for the public.
  bool openly;
  // For the game to fill in, such as "turn" and 3. Units are keys of host/letter.json.
  const char *unit;
  int64_t number;

  // The engine's own.
  const State *state;
  int64_t wall_ms, next_wall_ms;
  Value *list;
};

void summon(Herald *herald, Summons summons);

// Those that stand, each {kind, topic, recurs?, subject, occasion, role, id?, place?,
// deadline_wall_ms?, unit?, number?}. `next_wall_ms` is brought forward to when time alone will add
// one.
Value *state_summonses(Arena *arena, const State *state, int64_t wall_ms, bool openly,
                       int64_t *next_wall_ms);
