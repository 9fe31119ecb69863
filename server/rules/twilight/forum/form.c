// The shape of orders.
#include "forum.h"

// In step.
// clang-format off
const Deed *const forum_deeds[] = {
  &forum_wish, &forum_annex, &forum_close, &forum_propose, &forum_ready, &forum_spy, &forum_steal,
  &forum_reveal, &forum_discard_marker, &forum_activate, &forum_transfer, &forum_jump, &forum_fire,
  &forum_losses, &forum_build, &forum_free_dock, &forum_research, &forum_sign, &forum_approve,
  &forum_break, &forum_sever, &forum_dismiss, &forum_hire, &forum_revive, &forum_hand_over,
  &forum_execute, &forum_vote, &forum_claim, &forum_scrap, &forum_set_fleet_limit,
  &forum_raise_limit, &forum_muster, &forum_interview, &forum_break_tie, NULL};
static const char *const deed_names[] = {
  "wish", "annex", "close", "propose", "ready", "spy", "steal",
  "reveal", "discard_marker", "activate", "transfer", "jump", "fire",
  "losses", "build", "free_dock", "research", "sign", "approve",
  "break", "sever", "dismiss", "hire", "revive", "hand_over",
  "execute", "vote", "claim", "scrap", "fleet_limit",
  "raise_limit", "muster", "interview", "break_tie", NULL};
_Static_assert(COUNT_OF(forum_deeds) == COUNT_OF(deed_names), "Every deed has a name.");

#define LIST(name, summary, longest, of) {name, FIELD_LIST, summary, true, .max = (longest), .item = &(of)}
#define PEOPLE LIST("people", "Leaders and mercenaries.", MAX_PARTY, any_id)
// clang-format on

// Planets and items can be secret, so a wrong id gets the same refusal as a hidden one.
static const Field any_id = {.type = FIELD_ID}, a_system = {.type = FIELD_ID, .of = "system"},
                   a_player = {.type = FIELD_ID, .of = "player"},
                   a_strategy = {.type = FIELD_CHOICE, .choices = forum_strategies},
                   some_cargo = {.type = FIELD_CHOICE,
                                 .choices = (const char *const[]){"infantry", "shock_troop", "tank",
                                                                  "fighter", "pds", NULL}};

static const Field load_fields[] = {
    {"planet", FIELD_ID, "From this planet.", true},
    {"system", FIELD_ID, "Or from this system's space.", true, .of = "system"},
    UNITS_FIELD("units", "Troops, fighters and PDS.", .optional = true),
    PEOPLE,
    {0}};
static const Field a_load = {.type = FIELD_RECORD, .fields = load_fields};

static const Field fleet_fields[] = {
    {"from", FIELD_ID, "Where it starts.", .of = "system"},
    UNITS_FIELD("units", "Ships, and cargo that is in space there.", .optional = true),
    UNITS_FIELD("damaged", "How many of them are damaged ones.", .optional = true),
    PEOPLE,
    LIST("route", "The systems after the first; by default a shortest way.", MAX_ROUTE, a_system),
    LIST("load", "What it picks up on the way.", MAX_FLEETS, a_load),
    {"to", FIELD_ID, "In a transfer: which of the two systems.", true, .of = "system"},
    {"aboard", FIELD_CHOICE, "The kind of ship that carries its leaders; by default the safest.",
     true, .choices = tw_unit_names},
    {"readiness", FIELD_BOOL, "The readiness token goes along.", true},
    {0}};
static const Field a_fleet = {.type = FIELD_RECORD, .fields = fleet_fields};

static const Field landing_fields[] = {
    {"planet", FIELD_ID, "By default the richest that is not landed on yet.", true},
    UNITS_FIELD("units", "Troops, PDS and fighters.", .optional = true),
    PEOPLE,
    UNITS_FIELD("bombard", "By default, all the ships that still can.", .optional = true),
    {0}};
static const Field a_landing = {.type = FIELD_RECORD, .fields = landing_fields};

static const Field order_fields[] = {
    {"do", FIELD_CHOICE, "What to do.", .choices = deed_names},
    {"system", FIELD_ID, "Where.", true, .of = "system"},
    LIST("systems", "To close, to spy on, or of a transfer.", 3, a_system),
    {"planet", FIELD_ID, "Where.", true},
    LIST("planets", "To spy on, or to spend on the vote.", MAX_PLANETS, any_id),
    {"item", FIELD_ID, "The card, technology, agreement or person.", true},
    {"player", FIELD_ID, "The partner, or who gets a prisoner.", true, .of = "player"},
    {"between", FIELD_LIST, "A treaty's partners.", true, .min = 2, .max = 2, .item = &a_player},
    LIST("strategies", "Wishes, the dearest first.", STRATEGIES, a_strategy),
    {"counters", FIELD_INT, "How much of the bonus is taken as CC (all).", true, .max = MAX_AMOUNT},
    LIST("fleets", "What moves.", MAX_FLEETS, a_fleet),
    {"mines_of", FIELD_ID, "Whose minefield goes off.", true, .of = "player"},
    LIST("lift", "What leaves the system's planets after the battle.", MAX_FLEETS, a_load),
    LIST("raze", "Neutral planets whose marker is razed.", MAX_FLEETS, any_id),
    LIST("land", "The landings.", MAX_FLEETS, a_landing),
    {"scout", FIELD_BOOL, "A fighter scouts the planets that are not landed on.", true},
    LIST("order", "The losses that are taken first.", LOSSES, tw_loss_field),
    LIST("cargo", "The cargo that is lost first.", UNIT_KINDS, some_cargo),
    UNITS_FIELD("units", "To build or to scrap.", .optional = true),
    {"site", FIELD_ID, "The planet for a new dock.", true},
    {"strategy", FIELD_BOOL, "Build with the Production strategy.", true},
    LIST("pay", "The planets to exhaust; goods make up for resources.", MAX_PLANETS, any_id),
    {"aye", FIELD_BOOL, "For the bill, or against it.", true},
    {"option", FIELD_TEXT, "Or one of the bill's own options.", true, .min = 1, .max = NAME_LENGTH},
    {"limit", FIELD_INT, "The new fleet limit.", true, .min = 1, .max = 99},
    {"unit", FIELD_CHOICE, "Whose limit is raised.", true, .choices = tw_unit_names},
    {0}};

const Deed *forum_deed(const Value *order) {
  return forum_deeds[text_index(deed_names, get_text(order, "do"))];
}

bool forum_in_phase(const Game *game, const Deed *deed) {
  switch (forum_of(game)->phase) {
  case TRADING: return deed->phase == TRADING || (deed == &forum_wish && forum_wishes_early(game));
  case TURN_END: return deed->phase == TURN_END || deed == &forum_hire;
  case FINAL: return deed->phase == FINAL || deed == &forum_losses || deed == &forum_scrap;
  default: return deed->phase == forum_of(game)->phase;
  }
}

static OrderForm form_of(const Deed *deed) {
  return (OrderForm){deed->name, deed->needs ? deed->needs : "",
                     deed->may_have ? deed->may_have : ""};
}

static OrderForm deed_form(int deed) {
  return form_of(forum_deeds[deed]);
}

const Field forum_order_field = {.type = FIELD_RECORD, .fields = order_fields, .form = deed_form};

bool forum_needs(const Deed *deed, const char *field) {
  return order_needs(form_of(deed), field);
}

static bool is_repeated(const Value *orders, int index) {
  for (int earlier = 0; earlier < index; earlier++)
    if (forum_deed(value_at(orders, earlier)) == forum_deed(value_at(orders, index))) return true;
  return false;
}

void forum_check_form(const Value *orders, Value *faults) {
  for (int index = 0; index < (int)value_count(orders); index++) {
    const Deed *deed = forum_deed(value_at(orders, index));
    order_check_form(order_fields, form_of(deed), orders, index, faults);
    if (deed->once && is_repeated(orders, index))
      fault_add(faults, order_place(faults->arena, index, "do"), "bad_count",
                "It can be given only once.");
  }
}
