// V7 Spaceport shipments.
#include "rules.h"

typedef struct {
  Army *sender, *receiver, *interceptor;
  const Zone *ct; // where there is no receiver
  int64_t px, roll;
} Shipment;

bool on_spaceport(const Game *game, const Army *army) {
  return army->at != SPACE && has_feature(&game->zones[army->at], SPACEPORT);
}

bool can_ship_to(const Game *game, const Army *sender, const Army *receiver) {
  return receiver != sender && receiver->alliance == sender->alliance && is_free(game, receiver);
}

bool can_intercept(const Army *army, int shipper) {
  return army->at == SPACE && army->alliance != shipper && in_hall(army);
}

static bool require_route(Step *step, const Shipment *cargo) {
  const Game *game = step->game;
  const char *alliance = alliance_name(game, cargo->sender->alliance);
  if (!on_spaceport(game, cargo->sender)) {
    refuse(step, "no_spaceport", "%s must stand on a spaceport to ship.",
           army_title(game, cargo->sender));
    return tell_whereabouts(step, cargo->sender);
  }
  if (cargo->receiver && cargo->receiver->away) return require_in_hall(step, cargo->receiver);
  if (cargo->receiver && !can_ship_to(game, cargo->sender, cargo->receiver))
    return refuse(step, "bad_destination", "Ship to another army of %s that is not engaged.",
                  alliance);
  if (cargo->ct && !converts_for(cargo->ct, cargo->sender->alliance))
    return refuse(step, "bad_destination", "Ship to a CT that %s holds, with no battle open.",
                  alliance);
  return true;
}

// One enemy in space at random, or NULL if there is none.
static Army *draw_interceptor(Step *step, const Army *sender) {
  const Game *game = step->game;
  int enemies = 0;
  EACH_ARMY (army, game) enemies += can_intercept(army, sender->alliance);
  int drawn = enemies > 1 ? roll(step, enemies) : 1;
  EACH_ARMY (army, game) {
    if (can_intercept(army, sender->alliance) && --drawn == 0) return army;
  }
  return NULL;
}

// The one that the referee names, or that an earlier run drew, if any.
static bool known_interceptor(Step *step, Shipment *cargo) {
  const Game *game = step->game;
  const char *named = get_text(step->command, "interceptor");
  const char *id = named ? named : get_text(step->recorded, "interceptor");
  int index = index_of(game, ARMY, id);
  if (index != NONE && can_intercept(&game->armies[index], cargo->sender->alliance))
    cargo->interceptor = &game->armies[index];
  else if (named || (id && step->rerun))
    return refuse(step, "bad_interceptor", "%s is not an enemy in space, and cannot intercept.",
                  index == NONE ? id : army_title(game, &game->armies[index]));
  return true;
}

// On a 1 the cargo is intercepted. The interceptor is checked before the die is cast, so that a
// refusal never tells of a roll.
static bool run_the_blockade(Step *step, Shipment *cargo) {
  cargo->roll = get_int(step->command, "roll", get_int(step->recorded, "roll", 0));
  if (cargo->roll <= 1 && !known_interceptor(step, cargo)) return false;
  if (cargo->roll == 0) cargo->roll = roll(step, 6);
  if (cargo->roll != 1)
    cargo->interceptor = NULL;
  else if (!cargo->interceptor)
    cargo->interceptor = draw_interceptor(step, cargo->sender);
  remember(step, "roll", value_int(step->arena, cargo->roll));
  if (cargo->interceptor)
    remember(step, "interceptor", value_text(step->arena, cargo->interceptor->id));
  return true;
}

static void put_destination(Value *map, const char *army_key, const Shipment *cargo) {
  if (cargo->receiver) put_text(map, army_key, cargo->receiver->id);
  if (cargo->ct) put_text(map, "zone", cargo->ct->id);
}

static void announce_shipment(Step *step, const Shipment *cargo) {
  Value *event = tell_commander(step, "shipped", cargo->sender);
  put_destination(event, "to", cargo);
  put_int(event, "px", cargo->px);
  put_int(event, "roll", cargo->roll);
  put_flag(event, "out_of_turn", out_of_turn(step));
  if (cargo->receiver) confide(event, cargo->receiver->id);
  if (!cargo->interceptor) return;
  put_text(event, "interceptor", cargo->interceptor->id);
  confide(event, cargo->interceptor->id);
  put_text(announce(step, "intercepted"), "by", cargo->interceptor->id);
}

static void deliver(Step *step, const Shipment *cargo) {
  Why why = {cargo->interceptor ? "interception" : "shipment", "V7"};
  Army *taker = cargo->interceptor ? cargo->interceptor : cargo->receiver;
  Value *line = credit_army(step, cargo->sender, -cargo->px, why);
  if (cargo->interceptor)
    put_text(line, "army", cargo->interceptor->id);
  else
    put_destination(line, "army", cargo);
  // No PX of the receiver's change, so this is what its live view tells it by.
  if (cargo->interceptor && cargo->receiver) cargo->receiver->missed_shipments++;
  if (taker)
    put_text(credit_army(step, taker, cargo->px, why), "army", cargo->sender->id);
  else
    convert(step, cargo->ct, cargo->px, NULL);
}

static bool run_ship(Step *step) {
  Shipment cargo = {.sender = named_army(step, "army"),
                    .receiver = named_army(step, "to"),
                    .ct = named_zone(step, "zone"),
                    .px = get_int(step->command, "px", 0)};
  if (!cargo.receiver == !cargo.ct)
    return problem_fault(step->problem, "to", "one_receiver",
                         "Give either `to`, an army, or `zone`, a CT.");
  if (!require_initiative(step, cargo.sender) || !require_route(step, &cargo) ||
      !require_px(step, cargo.sender, cargo.px) || !run_the_blockade(step, &cargo))
    return false;
  announce_shipment(step, &cargo);
  deliver(step, &cargo);
  return true;
}

static const Field ship_fields[] = {
    THE_ARMY,
    {"px", FIELD_INT, "The cargo.", .min = 1, .max = MAX_AMOUNT},
    {"to", FIELD_ID, "The army that receives it.", .optional = true, .of = "army"},
    {"zone", FIELD_ID, "Or the CT that converts it.", .optional = true, .of = "zone"},
    {"roll", FIELD_INT, "The face of a real die.", .optional = true, .referee_only = true, .min = 1,
     .max = 6},
    {"interceptor", FIELD_ID, "Who takes the cargo on a 1.", .optional = true, .referee_only = true,
     .of = "army"},
    OUT_OF_TURN,
    IF_ROUND,
    {0}};

static void offer_shipments(const Offers *offers) {
  offer(offers, "ship", offers->acts && offers->laden && offers->outlets.shipments > 0);
}

static const Command commands[] = {{"ship",
                                    "Ships PX from a spaceport; on a 1 they are intercepted.", "V7",
                                    .actor = "army", .fields = ship_fields, .run = run_ship},
                                   {0}};
static const Term refusals[] = {
    {"no_spaceport", "V7", "The army is not on a spaceport."},
    {"bad_destination", "V7", "The destination is neither a free ally nor a CT held in peace."},
    {"bad_interceptor", "V7", "The interceptor is not an enemy in space."},
    {0}};
static const Term events[] = {{"shipped", "V7", "An army has shipped PX. Secret."},
                              {"intercepted", "V7", "A shipment was intercepted."},
                              {0}};
const Mechanic vega_shipments = {commands, refusals, events, offer_shipments};
