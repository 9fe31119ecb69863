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

static const struct {
  const char *needs, *may_have;
  bool even;
} forms[DEEDS] = {
    [EXPAND] = {"sector", "waves peaceful"},
    [FORTIFY] = {"sector"},
    [STUDY] = {"trait r", .even = true},
    [COUNTER] = {"r", .even = true},
    [SPY] = {"operation r", "target sector trait", .even = true},
    [OPEN_BORDER] = {"to", "duty"},
    [CLOSE_BORDER] = {"to"},
    [TRADE] = {"with r"},
    [SEND] = {"to r"},
    [CEDE] = {"sector to"},
};

static OrderForm deed_form(int deed) {
  return (OrderForm){gx_deeds[deed], forms[deed].needs, forms[deed].may_have};
}

static const Field order_field = {.type = FIELD_RECORD, .fields = order_fields, .form = deed_form};

static OrderForm form_of(Arena *arena, const Order *order) {
  OrderForm form = deed_form(order->deed);
  if (order->deed != SPY || order->operation == NONE) return form;
  const Operation *operation = &gx_operation_table[order->operation];
  bool aimed = operation->aim != NO_SECTOR;
  return (OrderForm){gx_operations[order->operation],
                     arena_format(arena, "%s%s%s%s", form.needs, aimed ? " sector" : "",
                                  operation->names_race ? " target" : "",
                                  operation->names_trait ? " trait" : ""),
                     aimed ? "target" : NULL};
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

void gx_check_form(const Game *game, const Value *orders, Value *faults) {
  orders_check_fields(&order_field, MAX_ORDERS, orders, (Lookup){gx_exists, game}, faults);
  if (value_count(faults)) return;
  for (int index = 0; index < (int)value_count(orders); index++) {
    Order order = gx_read_order(game, value_at(orders, index));
    order_check_form(order_fields, form_of(faults->arena, &order), orders, index, faults);
    if (forms[order.deed].even && order.r % R_STEP)
      fault_add(faults, order_place(faults->arena, index, "r"), "odd", "It must be even.");
  }
}

static bool refuse_plan(Step *step, int race, const Plan *plan) {
  const Order *order = &plan->orders[plan->first_refused];
  order_refuse(step, plan->first_refused, NULL, order->refused, order->why);
  put(step->problem->more, "plan", gx_show_plan(step->arena, step->game, race, plan));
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
  Plan plan = gx_plan(step->arena, game, race, orders, release_of(step));
  if (plan.first_refused != NONE) return refuse_plan(step, race, &plan);
  return sealed_send(step, &game->sealed, race, "race");
}

static bool run_withdraw(Step *step) {
  Game *game = step->game;
  int race = gx_actor(step);
  sealed_withdraw(step, &game->sealed, race, "race");
  return true;
}

static bool run_schedule(Step *step) {
  return sealed_schedule(step, &((Game *)step->game)->sealed);
}

const Command gx_orders = SEALED_ORDERS("G7", "race", &order_field, MAX_ORDERS, run_orders);
const Command gx_withdraw = SEALED_WITHDRAW("G7", "race", run_withdraw);
const Command gx_schedule = SEALED_SCHEDULE("G7", run_schedule);
