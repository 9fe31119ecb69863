#include "sealed.h"

#include "vega/summons.h"
#include "vega/text.h"

const Slot sealed_slots[] = {
    SLOT(Sealed, round, NUMBER, .min = 1, .max = INT32_MAX / 2),
    SLOT(Sealed, opened_ms, NUMBER, .max = MAX_CAMPAIGN_MS),
    SLOT(Sealed, deadline_ms, NUMBER, .max = 2 * MAX_CAMPAIGN_MS),
    SLOT(Sealed, every_s, NUMBER, .max = MAX_ROUND_S),
    SLOT(Sealed, when_all_in, FLAG),
    SLOT(Sealed, grace_s, NUMBER, .max = MAX_ROUND_S),
    SLOT(Sealed, patient, FLAG),
    SLOT(Sealed, held, FLAG),
    SLOT(Sealed, orders, ARRAY, ITEM(const Value *, TREE)),
    {0},
};

const Field sealed_schedule_fields[] = {
    {"deadline_ms", FIELD_INT, "The campaign time of this round's deadline; 0 for none.",
     .optional = true, .max = MAX_CAMPAIGN_MS},
    SEALED_SETTINGS,
    IF_SEALED_ROUND,
    {0},
};

static int64_t period_ms(const Sealed *sealed) {
  return sealed->every_s * INT64_C(1000);
}

static void take_seconds(int *kept, const Value *settings, const char *name) {
  int64_t seconds = get_int(settings, name, *kept);
  if (seconds >= 0 && seconds <= MAX_ROUND_S) *kept = (int)seconds;
}

static void take_settings(Sealed *sealed, const Value *settings) {
  take_seconds(&sealed->every_s, settings, "every_s");
  take_seconds(&sealed->grace_s, settings, "grace_s");
  sealed->patient = get_bool(settings, "patient", sealed->patient);
  sealed->when_all_in = get_bool(settings, "when_all_in", sealed->when_all_in);
}

void sealed_setup(Sealed *sealed, const Value *settings) {
  *sealed = (Sealed){.round = 1};
  take_settings(sealed, settings);
  sealed->deadline_ms = period_ms(sealed);
}

void sealed_copy(Arena *home, Sealed *sealed) {
  for (int seat = 0; seat < MAX_SEATS; seat++)
    sealed->orders[seat] = value_copy(home, sealed->orders[seat]);
}

// Commands

bool sealed_admit(Step *step, const Sealed *sealed) {
  if (step->past || get_int(step->command, "if_round", sealed->round) == sealed->round) return true;
  return refuse(step, "stale", "That was meant for another round of orders: this is round %d.",
                sealed->round);
}

static Value *tell_seat(Step *step, const Sealed *sealed, const char *type, const char *kind) {
  const char *id = get_text(step->command, kind);
  Value *event = announce_secret(step, type);
  confide(event, id);
  put_text(event, kind, id);
  put_int(event, "round", sealed->round);
  put_flag(event, "by_referee", step->by.role != ROLE_PLAYER);
  return event;
}

// With a resolution voided, the next round's list would silently take the place of the last one's.
static bool overwrites_another_round(Step *step, const Sealed *sealed, int seat) {
  if (!sealed->orders[seat]) put_int(step->outcome, "first_of_round", sealed->round);
  return sealed->orders[seat] &&
         get_int(step->recorded, "first_of_round", sealed->round) != sealed->round;
}

bool sealed_send(Step *step, Sealed *sealed, int seat, const char *kind) {
  if (overwrites_another_round(step, sealed, seat))
    return refuse(step, "stale",
                  "These orders were for another round, and would replace those of round %d.",
                  sealed->round);
  const Value *orders = get(step->command, "orders");
  sealed->orders[seat] = value_copy(step->home, orders);
  put_int(tell_seat(step, sealed, "orders_sent", kind), "count", (int64_t)value_count(orders));
  return true;
}

void sealed_withdraw(Step *step, Sealed *sealed, int seat, const char *kind) {
  if (sealed->orders[seat]) tell_seat(step, sealed, "orders_withdrawn", kind);
  sealed->orders[seat] = NULL;
}

static void put_schedule(Value *map, const Sealed *sealed) {
  if (sealed->deadline_ms) put_int(map, "deadline_ms", sealed->deadline_ms);
  if (sealed->every_s) put_int(map, "every_s", sealed->every_s);
  put_flag(map, "when_all_in", sealed->when_all_in);
  if (sealed->grace_s) put_int(map, "grace_s", sealed->grace_s);
  put_flag(map, "patient", sealed->patient);
}

// When a round that has a deadline stops waiting for missing orders.
static int64_t last_call_ms(const Sealed *sealed) {
  return sealed->patient ? NEVER : sealed->deadline_ms + sealed->grace_s * INT64_C(1000);
}

static bool overdue(const Sealed *sealed, int64_t now_ms) {
  return sealed->deadline_ms && sealed->deadline_ms <= now_ms;
}

bool sealed_schedule(Step *step, Sealed *sealed) {
  int64_t given_ms = get_int(step->command, "deadline_ms", NONE);
  if (given_ms > 0 && given_ms <= step->now_ms && !step->past)
    return problem_fault(step->problem, "deadline_ms", "in_the_past",
                         "That moment has passed. Name a later one, or resolve by hand.");
  take_settings(sealed, step->command);
  bool waits = !sealed->held && step->now_ms < last_call_ms(sealed);
  if (overdue(sealed, step->now_ms) && !waits) sealed->deadline_ms = 0;
  if (given_ms != NONE)
    sealed->deadline_ms = given_ms;
  else if (!sealed->deadline_ms && get_int(step->command, "every_s", 0))
    sealed->deadline_ms = step->now_ms + period_ms(sealed);
  sealed->held = false;
  put_schedule(announce(step, "scheduled"), sealed);
  return true;
}

const char *sealed_trigger(const Step *step, const Sealed *sealed) {
  if (step->by.role != ROLE_SYSTEM) return "referee";
  return overdue(sealed, step->now_ms) ? "deadline" : "all_in";
}

static bool is_missing(const Sealed *sealed, const Seats *seats, int seat) {
  return seats->awaited[seat] && !sealed->orders[seat];
}

void sealed_put_missing(Value *report, const Sealed *sealed, const Seats *seats) {
  Value *missing = value_list(report->arena);
  for (int seat = 0; seat < seats->count; seat++)
    if (is_missing(sealed, seats, seat)) push_text(missing, seats->ids[seat]);
  if (value_count(missing)) put(report, "missing", missing);
}

// Deadlines keep their hour of the day. However long the server was down, only one round is
// resolved, and the next lasts at least half a period.
static int64_t next_deadline_ms(const Sealed *sealed, int64_t now_ms) {
  int64_t period = period_ms(sealed);
  if (!period) return 0;
  if (!overdue(sealed, now_ms)) return now_ms + period;
  return sealed->deadline_ms + ((now_ms - sealed->deadline_ms + period / 2) / period + 1) * period;
}

void sealed_open_next(Step *step, Sealed *sealed) {
  sealed->round++;
  sealed->opened_ms = step->now_ms;
  sealed->deadline_ms = next_deadline_ms(sealed, step->now_ms);
  sealed->held = false;
  memset(sealed->orders, 0, sizeof sealed->orders);
}

// Resolving without the referee

static bool automatic(const Sealed *sealed, const Seats *seats) {
  for (int seat = 0; seat < seats->count; seat++)
    if (seats->awaited[seat]) return !sealed->held;
  return false;
}

static bool all_in(const Sealed *sealed, const Seats *seats) {
  for (int seat = 0; seat < seats->count; seat++)
    if (is_missing(sealed, seats, seat)) return false;
  return true;
}

int64_t sealed_next_due(const Sealed *sealed, const Seats *seats) {
  if (!sealed->deadline_ms || !automatic(sealed, seats)) return NEVER;
  return all_in(sealed, seats) ? sealed->deadline_ms : last_call_ms(sealed);
}

Value *sealed_due(Arena *arena, const Sealed *sealed, const Seats *seats, int64_t now_ms) {
  bool early = sealed->when_all_in && all_in(sealed, seats) && automatic(sealed, seats);
  if (!early && now_ms < sealed_next_due(sealed, seats)) return NULL;
  Value *command = command_new(arena, "resolve");
  put_int(command, "if_round", sealed->round);
  return command;
}

void sealed_postpone(Sealed *sealed) {
  sealed->held = true;
}

// Views. Even whether a seat has sent its orders is kept from the other players.

void sealed_show_public(Value *layer, const Sealed *sealed) {
  Value *shown = put_map(layer, "sealed");
  put_int(shown, "round", sealed->round);
  put_schedule(shown, sealed);
  put_flag(shown, "held", sealed->held);
  if (sealed->deadline_ms && sealed->grace_s && !sealed->patient)
    put_int(shown, "last_call_ms", last_call_ms(sealed));
}

void sealed_show_private(Value *layer, const Sealed *sealed, const Seats *seats, Viewer viewer) {
  Value *shown = put_map(put_map(layer, "sealed"), "seats");
  for (int seat = 0; seat < seats->count; seat++) {
    if (viewer.role < ROLE_REFEREE && !text_is(viewer.id, seats->ids[seat])) continue;
    if (!seats->awaited[seat] && !sealed->orders[seat]) continue;
    Value *one = put_map(shown, seats->ids[seat]);
    put_bool(one, "sent", sealed->orders[seat]);
    put(one, "orders", value_copy(layer->arena, sealed->orders[seat]));
  }
}

void sealed_forget(Sealed *sealed, int own_seat) {
  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (seat != own_seat) sealed->orders[seat] = NULL;
}

// Notices

// A deadline is near in the last quarter of its round, and no sooner than a day before.
static int64_t reminder_ms(const Sealed *sealed) {
  enum { DAY_MS = 24 * 3600 * 1000 };
  int64_t lead_ms = (sealed->deadline_ms - sealed->opened_ms) / 4;
  return sealed->deadline_ms - (lead_ms < DAY_MS ? lead_ms : DAY_MS);
}

// From when nothing will happen without a referee.
static int64_t stalled_ms(const Sealed *sealed, const Seats *seats, bool by_hand) {
  if (!automatic(sealed, seats)) return 0;
  if (all_in(sealed, seats))
    return !by_hand && (sealed->when_all_in || sealed->deadline_ms) ? NEVER : 0;
  return (by_hand || sealed->patient) && sealed->deadline_ms ? sealed->deadline_ms : NEVER;
}

static void summon_to_order(Herald *herald, const Sealed *sealed, Viewer player) {
  int64_t deadline_ms = sealed->held ? 0 : sealed->deadline_ms;
  summon(herald, (Summons){SUMMONS_ORDERS, player, occasion_at(sealed->round, sealed->opened_ms),
                           .deadline_ms = deadline_ms});
  if (!deadline_ms) return;
  summon(herald, (Summons){SUMMONS_DEADLINE, player, sealed->round, .from_ms = reminder_ms(sealed),
                           deadline_ms});
  if (sealed->grace_s || sealed->patient)
    summon(herald, (Summons){SUMMONS_LATE, player, sealed->round, .from_ms = deadline_ms,
                             sealed->patient ? 0 : last_call_ms(sealed)});
}

void sealed_summonses(Herald *herald, const Sealed *sealed, const Seats *seats, bool by_hand) {
  if (sealed->round > 1) summon(herald, (Summons){SUMMONS_REPORT, .occasion = sealed->round - 1});
  for (int seat = 0; seat < seats->count; seat++) {
    if (!is_missing(sealed, seats, seat)) continue;
    summon_to_order(herald, sealed, (Viewer){ROLE_PLAYER, seats->ids[seat]});
  }
  int64_t from_ms = stalled_ms(sealed, seats, by_hand);
  if (from_ms != NEVER)
    summon(herald, (Summons){SUMMONS_MOVE, {ROLE_REFEREE}, sealed->round, .from_ms = from_ms});
}
