// V5 Handing over.
#include "rules.h"

// An enemy on the zone means a battle, in which the giver would be engaged.
bool can_give_to(const Game *game, const Army *giver, const Army *receiver) {
  return receiver != giver && receiver->alliance == giver->alliance && in_hall(receiver) &&
         receiver->at == giver->at && !engaged(game, giver);
}

static bool require_receiver(Step *step, const Army *giver, const Army *receiver) {
  const Game *game = step->game;
  const char *name = army_title(game, receiver);
  if (can_give_to(game, giver, receiver)) return true;
  if (receiver == giver || receiver->alliance != giver->alliance)
    return refuse(step, "not_allied", "PX can only be given to another army of %s.",
                  alliance_name(game, giver->alliance));
  if (!require_in_hall(step, receiver)) return false;
  refuse(step, "not_together", "%s is elsewhere: both must be in space or on one zone.", name);
  return tell_whereabouts(step, receiver);
}

static bool run_give(Step *step) {
  Army *giver = named_army(step, "army"), *receiver = named_army(step, "to");
  int64_t px = get_int(step->command, "px", 0);
  if (!require_initiative(step, giver) || !require_receiver(step, giver, receiver) ||
      !require_px(step, giver, px))
    return false;

  Value *event = tell_commander(step, "gave", giver);
  confide(event, receiver->id);
  put_text(event, "to", receiver->id);
  put_int(event, "px", px);
  put_flag(event, "out_of_turn", out_of_turn(step));
  Why why = {"gift", "V5"};
  put_text(credit_army(step, giver, -px, why), "army", receiver->id);
  put_text(credit_army(step, receiver, px, why), "army", giver->id);
  return true;
}

static const Field give_fields[] = {THE_ARMY,
                                    {"to", FIELD_ID, "The army that receives.", .of = "army"},
                                    {"px", FIELD_INT, "How much.", .min = 1, .max = MAX_AMOUNT},
                                    OUT_OF_TURN,
                                    IF_ROUND,
                                    {0}};

static void offer_gifts(const Offers *offers) {
  offer(offers, "give", offers->acts && offers->laden && offers->outlets.gifts > 0);
}

static const Command commands[] = {{"give", "Hands PX to an allied army in the same place.", "V5",
                                    .actor = "army", .fields = give_fields, .run = run_give},
                                   {0}};
static const Term refusals[] = {
    {"not_allied", "V5", "The receiver is not another army of the same alliance."},
    {"not_together", "V5", "The two armies are not in the same place."},
    {0}};
static const Term events[] = {{"gave", "V5", "An army has handed over PX. Secret."}, {0}};
const Mechanic vega_gifts = {commands, refusals, events, offer_gifts};
