// Sealed orders: each seat sends a list in secret, and one `resolve` opens them all: by hand, at a
// deadline, or when all are in. The game gives the lists their meaning. What views and commands
// hold is in web/rules/common/sealed.ts.
#pragma once

#include "slots.h"
#include "vega/ruleset.h"

enum { MAX_SEATS = 12, MAX_ROUND_S = 365 * 24 * 3600 };

typedef struct {
  int round;
  int64_t opened_ms;
  int64_t deadline_ms; // 0 if there is none, as with `every_s`
  int every_s;
  bool when_all_in;
  int grace_s;                    // how long a deadline waits for missing orders
  bool patient;                   // or that it waits for them until a referee resolves
  bool held;                      // by a correction, until a referee resolves or schedules
  const Value *orders[MAX_SEATS]; // NULL until sent
} Sealed;

// Who plays, and whose orders this round waits for. With nobody awaited, nothing is automatic.
typedef struct {
  int count;
  const char *ids[MAX_SEATS];
  bool awaited[MAX_SEATS];
} Seats;

// Takes SEALED_SETTINGS from a campaign file's `settings`.
void sealed_setup(Sealed *sealed, const Value *settings);
// Gives a Sealed that was copied by assignment its own lists.
void sealed_copy(Arena *home, Sealed *sealed);
// For a PART. The game's `load` must check the lists themselves.
extern const Slot sealed_slots[];

// Every order has the same table of `fields`, of which the first says what to do. This adds a fault
// for each other one that the order at `index` needs and lacks, or has and may not.
void order_check_form(const Field *fields, OrderForm form, const Value *orders, int index,
                      Value *faults);
bool order_needs(OrderForm form, const char *field);
// Such as "orders[2].sector". With no `field`, the order itself.
const char *order_place(Arena *arena, int index, const char *field);
// Refuses a list for one of its orders, which the problem names as `order`. Returns false.
bool order_refuse(Step *step, int index, const char *field, const char *code, const char *why);
// For a list that did not come in a command: checks it as the SEALED_ORDERS field would.
void orders_check_fields(const Field *order, int most, const Value *orders, Lookup lookup,
                         Value *faults);

// Refuses as `stale` a command whose `if_round` has passed. For the ruleset's `admit`.
bool sealed_admit(Step *step, const Sealed *sealed);
// Keeps the command's `orders`, once the game has checked them, in place of the seat's last.
// Refuses them if a correction has moved them onto the list of another round. The command names
// the seat in a field called `kind`, and so does the event.
bool sealed_send(Step *step, Sealed *sealed, int seat, const char *kind);
void sealed_withdraw(Step *step, Sealed *sealed, int seat, const char *kind);
bool sealed_schedule(Step *step, Sealed *sealed);
// "referee", "deadline" or "all_in", for a `resolve` that has not yet opened the next round.
const char *sealed_trigger(const Step *step, const Sealed *sealed);
// Adds to its report those who were awaited and are `missing`, if any are.
void sealed_put_missing(Value *report, const Sealed *sealed, const Seats *seats);
// Ends a `resolve`: empties the lists and sets the next deadline.
void sealed_open_next(Step *step, Sealed *sealed);

// For the ruleset's hooks of the same names.
int64_t sealed_next_due(const Sealed *sealed, const Seats *seats);
Value *sealed_due(Arena *arena, const Sealed *sealed, const Seats *seats, int64_t now_ms);
void sealed_postpone(Sealed *sealed);
void sealed_show_public(Value *layer, const Sealed *sealed);
void sealed_show_private(Value *layer, const Sealed *sealed, const Seats *seats, Viewer viewer);
void sealed_forget(Sealed *sealed, int own_seat);
// With `by_hand`, the game keeps this round from resolving by itself.
void sealed_summonses(Herald *herald, const Sealed *sealed, const Seats *seats, bool by_hand);

extern const Field sealed_schedule_fields[];

// clang-format off
#define IF_SEALED_ROUND \
  {"if_round", FIELD_INT, "Refused as stale unless this is the round of orders.", \
   .optional = true, .min = 1, .max = INT32_MAX}
#define SEALED_SETTINGS \
  {"every_s", FIELD_INT, "Seconds from each resolution to the next deadline; 0 for none.", \
   .optional = true, .max = MAX_ROUND_S}, \
  {"when_all_in", FIELD_BOOL, "Resolve as soon as all orders are in.", .optional = true}, \
  {"grace_s", FIELD_INT, "How long a deadline waits if orders are missing (0).", \
   .optional = true, .max = MAX_ROUND_S}, \
  {"patient", FIELD_BOOL, "It waits for them with no limit, until a referee resolves.", \
   .optional = true}
// Three of the game's Commands, given its rule, the kind of thing that has a seat, and a handler
// that calls the function above. That kind names the field.
#define SEALED_ORDERS(rule, seat, order, most, handler) \
  {"orders", "Seals a " seat "'s orders for this round.", rule, seat, .run = (handler), \
   .fields = (const Field[]){ \
     {seat, FIELD_ID, "Whose.", .of = (seat)}, \
     {"orders", FIELD_LIST, "They replace the earlier ones.", .max = (most), .item = (order)}, \
     IF_SEALED_ROUND, {0}}}
#define SEALED_WITHDRAW(rule, seat, handler, ...) \
  {"withdraw", "Takes back a " seat "'s orders, which are then awaited again.", rule, seat, \
   .fields = (const Field[]){ \
     {seat, FIELD_ID, "Whose.", .of = (seat)}, __VA_ARGS__ __VA_OPT__(,) IF_SEALED_ROUND, {0}}, \
   .run = (handler)}
#define SEALED_SCHEDULE(rule, handler) \
  {"schedule", "Sets when orders are resolved without the referee.", rule, \
   .fields = sealed_schedule_fields, .run = (handler)}
#define SEALED_EVENTS(rule, seat) \
  {"orders_sent", rule, "A " seat " sent orders. Secret."}, \
  {"orders_withdrawn", rule, "A " seat "'s orders were taken back. Secret."}, \
  {"scheduled", rule, "A referee set when orders are resolved."}
// clang-format on
