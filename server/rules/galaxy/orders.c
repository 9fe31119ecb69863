// G7 The form of an order, and sending a list of them.
#include "rules.h"

const char *const gx_deeds[] = {"expand",
                                "fortify",
                                "research",
                                "counter_espionage",
                                "spy",
                                "open_border",
                                "close_border",
                                "trade",
                                "send",
                                "cede",
                                NULL};
const char *const gx_operations[] = {"recon",    "subversion",   "piracy",   "tech_theft",
                                     "sabotage", "smuggling",    "uprising", "surprise_attack",
                                     "blockade", "iron_curtain", "crisis",   "secret_lab",
                                     NULL};

const Operation gx_operation_table[OPERATIONS] = {
    [RECON] = {NONE, .names_race = true},
    [SUBVERSION] = {NONE, .aim = ENEMY_SECTOR},
    [PIRACY] = {NONE, .aim = ENEMY_SECTOR},
    [TECH_THEFT] = {NONE, .names_race = true},
    [SABOTAGE] = {NONE, .names_race = true, .aim = OWN_SECTOR},
    [SMUGGLING] = {NONE, .names_race = true},
    [UPRISING] = {ESPIONAGE, .aim = ENEMY_SECTOR},
    [SURPRISE_ATTACK] = {MOBILITY, .aim = FAR_SECTOR},
    [BLOCKADE] = {ECONOMY, .names_race = true},
    [IRON_CURTAIN] = {COMBAT},
    [CRISIS] = {GROWTH, .names_race = true},
    [SECRET_LAB] = {RESEARCH, .aim = ENEMY_SECTOR, .names_trait = true},
};

enum { MAX_WAVES = 1000 };

static const Field order_fields[] = {
    {"do", FIELD_CHOICE, "What to do.", .choices = gx_deeds},
    {"sector", FIELD_ID, "To expand to, fortify, cede or spy on.", .optional = true,
     .of = "sector"},
    {"waves", FIELD_INT, "How many (1).", .optional = true, .min = 1, .max = MAX_WAVES},
    {"peaceful", FIELD_BOOL, "Call the waves off if another race colonises the sector first.",
     .optional = true},
    {"trait", FIELD_CHOICE, "Whose technology gets the points.", .optional = true,
     .choices = gx_traits},
    {"r", FIELD_INT, "How much R: an even sum, except to trade or send.", .optional = true,
     .min = 1, .max = MAX_R},
    {"operation", FIELD_CHOICE, "What the spies try.", .optional = true, .choices = gx_operations},
    {"target", FIELD_ID, "The race spied on.", .optional = true, .of = "race"},
    {"to", FIELD_ID, "The race that a border, a gift or a sector is for.", .optional = true,
     .of = "race"},
    {"with", FIELD_ID, "The host of a trade.", .optional = true, .of = "race"},
    {"duty", FIELD_INT, "The host's share, in per cent (0).", .optional = true, .max = FULL_DUTY},
    {0},
};
static const Field order_field = {.type = FIELD_RECORD, .fields = order_fields};
#define ORDER_LIST                                                                                 \
  {                                                                                                \
    "orders", FIELD_LIST, "They replace the race's earlier ones.", .max = MAX_ORDERS,              \
                                                                   .item = &order_field            \
  }

// A bit for each of `order_fields`, in their order.
// clang-format off
enum { DO = 1, SECTOR = 2, WAVES = 4, PEACEFUL = 8, TRAIT = 16, R = 32, OPERATION = 64,
       TARGET = 128, TO = 256, WITH = 512, DUTY = 1024 };
// clang-format on

typedef struct {
  unsigned needs, may_have;
  bool even;
} Form;

static const Form forms[DEEDS] = {
    [EXPAND] = {SECTOR, WAVES | PEACEFUL},
    [FORTIFY] = {SECTOR},
    [STUDY] = {TRAIT | R, .even = true},
    [COUNTER] = {R, .even = true},
    [SPY] = {OPERATION | R, .even = true},
    [OPEN_BORDER] = {TO, DUTY},
    [CLOSE_BORDER] = {TO},
    [TRADE] = {WITH | R},
    [SEND] = {TO | R},
    [CEDE] = {SECTOR | TO},
};

static Form form_of(const Order *order) {
  Form form = forms[order->deed];
  if (order->deed != SPY || order->operation == NONE) return form;
  const Operation *operation = &gx_operation_table[order->operation];
  if (operation->names_race) form.needs |= TARGET;
  if (operation->aim != NO_SECTOR) form.needs |= SECTOR;
  if (operation->aim != NO_SECTOR) form.may_have |= TARGET;
  if (operation->names_trait) form.needs |= TRAIT;
  return form;
}

Order gx_read_order(const Game *game, const Value *given) {
  const char *other = get_text(given, "target");
  if (!other) other = get_text(given, get(given, "to") ? "to" : "with");
  Order order = {.given = given,
                 .deed = text_index(gx_deeds, get_text(given, "do")),
                 .operation = text_index(gx_operations, get_text(given, "operation")),
                 .sector = gx_sector(game, get_text(given, "sector")),
                 .trait = text_index(gx_traits, get_text(given, "trait")),
                 .other = gx_race(game, other),
                 .r = (int)get_int(given, "r", 0),
                 .duty = (int)get_int(given, "duty", 0),
                 .peaceful = get_bool(given, "peaceful", false)};
  if (order.deed == EXPAND) order.waves = (int)get_int(given, "waves", 1);
  order.cost = order.deed == FORTIFY ? FORTIFY_COST : order.waves * WAVE_COST;
  if (order.deed != TRADE) order.cost += order.r;
  return order;
}

static const char *place_of(const Value *faults, int index, const char *field) {
  return arena_format(faults->arena, "orders[%d].%s", index, field);
}

static void check_order_form(const Order *order, int index, Value *faults) {
  Form form = form_of(order);
  bool operates = order->deed == SPY && order->operation != NONE;
  const char *name = operates ? gx_operations[order->operation] : gx_deeds[order->deed];
  for (unsigned i = 0; order_fields[i].name; i++) {
    const char *field = order_fields[i].name;
    bool given = get(order->given, field);
    if (!given && form.needs & 1U << i)
      fault_add(faults, place_of(faults, index, field), "missing", "It is missing: %s needs it.",
                name);
    if (given && !((DO | form.needs | form.may_have) & 1U << i))
      fault_add(faults, place_of(faults, index, field), "unknown_field",
                "There is no such field in %s.", name);
  }
  if (form.even && order->r % R_STEP)
    fault_add(faults, place_of(faults, index, "r"), "odd", "It must be even.");
}

void gx_check_form(const Game *game, const Value *orders, Value *faults) {
  static const Field fields[] = {ORDER_LIST, {0}};
  Value *record = value_map(faults->arena);
  put(record, "orders", (Value *)orders);
  fields_check(fields, record, "", (Lookup){gx_exists, game}, faults);
  if (value_count(faults)) return;
  for (int index = 0; index < (int)value_count(orders); index++) {
    Order order = gx_read_order(game, value_at(orders, index));
    check_order_form(&order, index, faults);
  }
}

static bool refuse_plan(Step *step, int race, const Plan *plan) {
  const Order *order = &plan->orders[plan->first_refused];
  refuse(step, order->refused, "Order %d: %s", plan->first_refused + 1, order->why);
  Problem *problem = step->problem;
  text_set(problem->field, sizeof problem->field,
           arena_format(step->arena, "orders[%d]", plan->first_refused));
  problem->more = value_map(step->arena);
  put_int(problem->more, "order", plan->first_refused);
  put(problem->more, "plan", gx_show_plan(step->arena, step->game, race, plan));
  return false;
}

static bool run_orders(Step *step) {
  Game *game = step->game;
  int race = gx_actor(step);
  const Race *own = &game->races[race];
  const Value *orders = get(step->command, "orders");
  Value *faults = value_list(step->arena);
  gx_check_form(game, orders, faults);
  if (value_count(faults)) return faults_refuse(faults, step->problem);
  if (gx_is_out(game, race)) return refuse(step, "race_out", "%s has no sector left.", own->name);
  if (own->talent == NONE)
    return refuse(step, "no_race", "Create the race first: its name, colour and talent.");
  Plan plan = gx_plan(step->arena, game, race, orders);
  if (plan.first_refused != NONE) return refuse_plan(step, race, &plan);
  return sealed_send(step, &game->sealed, race, own->id);
}

static bool run_withdraw(Step *step) {
  Game *game = step->game;
  int race = gx_actor(step);
  sealed_withdraw(step, &game->sealed, race, game->races[race].id);
  return true;
}

static bool run_schedule(Step *step) {
  return sealed_schedule(step, &((Game *)step->game)->sealed);
}

static const Field orders_fields[] = {A_RACE, ORDER_LIST, IF_SEALED_ROUND, {0}};
const Command gx_orders = {
    "orders",         "Seals a race's orders for this turn.", "G7", "race", .fields = orders_fields,
    .run = run_orders};
const Command gx_withdraw = SEALED_WITHDRAW("G7", run_withdraw);
const Command gx_schedule = SEALED_SCHEDULE("G7", run_schedule);
