// The mail variant's state: how it starts, how it is saved, and what must hold of it.
#include "mail.h"

const char *const mail_action_kinds[] = {"tactical", "transfer", "strategy", "card", NULL};

#define AMOUNT NUMBER, .max = MAX_AMOUNT
#define SERIAL NUMBER, .max = INT32_MAX / 2
#define ANY(thing) REFERENCE, .kind = (thing)

static const Slot request_slots[] = {
    SLOT(RollRequest, number, SERIAL),
    SLOT(RollRequest, purpose, WORD, .words = mail_purposes, .required = true),
    SLOT(RollRequest, system, ANY(A_SYSTEM)),
    SLOT(RollRequest, at_ms, NUMBER),
    SLOT(RollRequest, open, FLAG),
    SLOT(RollRequest, asked, ARRAY, ITEM(bool, FLAG)),
    SLOT(RollRequest, needed, ARRAY, ITEM(int, NUMBER, .max = MAX_DICE)),
    SLOT(RollRequest, rolls, TREE),
    SLOT(RollRequest, reason, TEXT),
    SLOT(RollRequest, effect, WORD, .words = mail_effects),
    SLOT(RollRequest, hits_on, NUMBER, .max = D10),
    {0}};

static const Slot dice_slots[] = {
    SLOT(DiceBot, seed, TEXT),
    SLOT(DiceBot, commitment, TEXT),
    SLOT(DiceBot, made, SERIAL),
    SLOT(DiceBot, requests, ARRAY, ITEM(RollRequest, PART, .slots = request_slots),
         COUNTED_BY(DiceBot, count)),
    SLOT(DiceBot, tally, ARRAY, ITEM(int[D10], ARRAY, ITEM(int, AMOUNT))),
    {0}};

static const Slot setup_slots[] = {
    SLOT(Setup, rank, ARRAY, ITEM(int, NUMBER, .max = MAX_PLAYERS - 1)),
    SLOT(Setup, face, ARRAY, ITEM(int, NUMBER, .max = D10)),
    SLOT(Setup, blind, CUSTOM, FLAGS_SLOT),
    SLOT(Setup, draws, AMOUNT),
    SLOT(Setup, flag, ARRAY, ITEM(int, ANY(A_SYSTEM))),
    SLOT(Setup, bid, ARRAY, ITEM(int, AMOUNT)),
    SLOT(Setup, top_bidder, ANY(A_PLAYER)),
    SLOT(Setup, top_bid, AMOUNT),
    SLOT(Setup, out, CUSTOM, FLAGS_SLOT),
    {0}};

static const Slot landing_slots[] = {SLOT(Landing, planet, ANY(A_PLANET), .required = true),
                                     SLOT(Landing, troops, CUSTOM, STACK_SLOT),
                                     {0}};

static const Slot action_slots[] = {SLOT(Action, kind, WORD, .words = mail_action_kinds),
                                    SLOT(Action, systems, ARRAY, ITEM(int, ANY(A_SYSTEM))),
                                    SLOT(Action, item, ANY(AN_ITEM)),
                                    SLOT(Action, followers, CUSTOM, FLAGS_SLOT),
                                    SLOT(Action, reversed, FLAG),
                                    SLOT(Action, entered, ARRAY, ITEM(bool, FLAG)),
                                    SLOT(Action, bombers, CUSTOM, STACK_SLOT),
                                    SLOT(Action, system, ANY(A_SYSTEM)),
                                    SLOT(Action, hits, ARRAY, ITEM(int, AMOUNT)),
                                    SLOT(Action, round, AMOUNT),
                                    SLOT(Action, defender, NUMBER, .max = GM),
                                    SLOT(Action, effect, WORD, .words = mail_effects),
                                    SLOT(Action, retreats, ARRAY, ITEM(int, ANY(A_SYSTEM))),
                                    SLOT(Action, invading, NUMBER, .max = MAX_LANDINGS),
                                    SLOT(Action, landings, ARRAY,
                                         ITEM(Landing, PART, .slots = landing_slots),
                                         COUNTED_BY(Action, landing_count)),
                                    {0}};

static const Slot slots[] = {
    SLOT(Mail, stage, WORD, .words = mail_stage_names, .required = true),
    SLOT(Mail, waiting, ARRAY, ITEM(bool, FLAG)),
    SLOT(Mail, turn, ANY(A_PLAYER)),
    SLOT(Mail, cursor, NUMBER, .max = MAX_PLAYERS),
    SLOT(Mail, played, CUSTOM, FLAGS_SLOT),
    SLOT(Mail, passed, CUSTOM, FLAGS_SLOT),
    SLOT(Mail, claims, ARRAY, ITEM(int[MAX_CLAIMS], ARRAY, ITEM(int, ANY(AN_ITEM)))),
    SLOT(Mail, starting_units, CUSTOM, STACK_SLOT),
    SLOT(Mail, dice, PART, .slots = dice_slots),
    SLOT(Mail, setup, PART, .slots = setup_slots),
    SLOT(Mail, action, PART, .slots = action_slots),
    {0}};

#define SUPPORT_FIRE                                                                               \
  {"support_fire", FIELD_BOOL,                                                                     \
   "Mines, bombardment and PDS fire at a landing are steps of an action (false).", true}

const Field tw_mail_fields[] = {
    UNITS_FIELD("starting_units", "For a race that names none.", .optional = true),
    SUPPORT_FIRE,
    {0}};

const Command mail_set_rules = {"set_mail_rules", "Changes the settings of a game by mail.", "M3",
                                .fields = (const Field[]){SUPPORT_FIRE, {0}}, .run = tw_set_rules};

static void setup(Game *game, Arena *home, const Value *file, Value *faults) {
  (void)home;
  static const Stack usual = {
      {[INFANTRY] = 4, [CARRIER] = 1, [FIGHTER] = 2, [CRUISER] = 1, [PDS] = 1, [DOCK] = 1}};
  const Value *units = get(get(file, "mail"), "starting_units");
  mail_of(game)->starting_units = units ? tw_stack_read(units, NULL) : usual;
  mail_of(game)->waiting[GM] = true;
  EACH_PLAYER (player, game)
    if (game->players[player].home != NONE || tw_held(game, player, RACE) != NONE)
      fault_add(faults, arena_format(faults->arena, "players[%d]", player), "dealt_in_setup",
                "By mail, homes and races are settled in the set-up. Leave them out.");
}

static void copy(Arena *home, Game *game) {
  DiceBot *dice = &mail_of(game)->dice;
  for (int i = 0; i < dice->count; i++)
    dice->requests[i].rolls = value_copy(home, dice->requests[i].rolls);
}

static void forget(Game *game, int player) {
  Mail *mail = mail_of(game);
  if (mail->stage != ENDED) mail->dice.seed[0] = '\0';
  if (player != mail->turn) mail->setup.draws = 0;
  EACH_PLAYER (other, game)
    for (int i = 0; i < MAX_CLAIMS && other != player; i++) mail->claims[other][i] = NONE;
}

static bool between(const Mail *mail, int first, int last) {
  return mail->stage >= first && mail->stage <= last;
}

// A rank is the number of players ahead, and from a pick on no two are equal.
static bool ranks_are_sound(const Game *game) {
  const Mail *mail = mail_of(game);
  bool untied = mail->stage == SEAT_PICK || between(mail, RACE_PICK, SPEAKER_AUCTION);
  EACH_PLAYER (player, game) {
    int ahead = 0;
    EACH_PLAYER (other, game) ahead += mail->setup.rank[other] < mail->setup.rank[player];
    if (ahead != mail->setup.rank[player] || (untied && mail_ranked(game, player) == NONE))
      return false;
  }
  return true;
}

static bool action_is_sound(const Game *game) {
  const Mail *mail = mail_of(game);
  const Action *action = &mail->action;
  bool invading = between(mail, BOMBARDMENT, INVASION_LOSSES);
  bool fighting = invading || between(mail, PRE_COMBAT, BATTLE_LOSSES);
  if ((action->kind != NONE) != between(mail, SECONDARY, PRODUCTION) ||
      (action->round > 0) != fighting || (mail_invaded(game) != NONE) != invading ||
      (action->landing_count && !between(mail, BOMBARDMENT, PRODUCTION)))
    return false;
  if (mail->stage == SECONDARY && action->item == NONE) return false;
  if (between(mail, MOVEMENT, PRODUCTION) &&
      (action->systems[0] == NONE || action->systems[0] == action->systems[1] ||
       (action->kind == TRANSFER) != (action->systems[1] != NONE)))
    return false;
  if (between(mail, PDS_ROLL, PRODUCTION) && action->system == NONE) return false;
  if (!invading && (action->hits[GM] || (fighting && action->defender == GM))) return false;
  return action->defender == GM || action->defender < game->player_count;
}

static bool requests_are_sound(const Game *game) {
  const Mail *mail = mail_of(game);
  for (int i = 0; i < mail->dice.count; i++) {
    const RollRequest *request = &mail->dice.requests[i];
    if (request->open && request->purpose != FOR_GM &&
        (mail_stage_for[request->purpose] != mail->stage ||
         (request->asked[GM] && request->purpose < FOR_GROUND_PDS)))
      return false;
  }
  return true;
}

static const char *check(Arena *arena, const Game *game) {
  (void)arena;
  const Mail *mail = mail_of(game);
  bool has_turn = between(mail, RACE_DRAW, SPEAKER_AUCTION) || between(mail, ACTION, PRODUCTION);
  if (has_turn && mail->turn == NONE) return "It is nobody's turn.";
  if (game->over != (mail->stage >= SEED_REVEAL)) return "The stage does not fit the game's end.";
  if (!game->board_fixed && between(mail, SEAT_ROLL, SEED_REVEAL)) return "The board is not fixed.";
  if (!ranks_are_sound(game)) return "The order of the set-up's rolls is broken.";
  if (!action_is_sound(game)) return "The action does not fit the stage.";
  if (!requests_are_sound(game)) return "An open request does not fit the stage.";
  bool waits = mail->stage == ENDED || mail_open_request(game, false);
  EACH_ROLLER (roller, game) waits |= mail->waiting[roller];
  return waits ? NULL : "The game waits for nobody.";
}

const Variant tw_mail = {
    .name = "mail",
    .commands = (const Command *const[]){MAIL_COMMANDS, NULL},
    .set_rules = &mail_set_rules,
    .tank_shots = 1,
    .size = sizeof(Mail),
    .slots = slots,
    .setup = setup,
    .show_public = mail_show_public,
    .show_private = mail_show_private,
    .forget = forget,
    .summonses = mail_summonses,
    .check = check,
    .bot = mail_bot,
    .copy = copy,
    .landed = mail_landed,
    .settle = mail_settle,
    .end = mail_end,
};
