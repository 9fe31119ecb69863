// M1 The dice bot. A face is a hash of the seed, the request's number, the roller, the die's place
// and a salt. The seed is in every export, but the salt does not exist until the roll is made.
#include <sodium.h>

#include "mail.h"

const char *const mail_purposes[] = {"seats",    "races",  "pds",         "mines",
                                     "barrage",  "battle", "bombardment", "ground_pds",
                                     "invasion", "other",  NULL};
const int mail_stage_for[FOR_GM] = {SEAT_ROLL,   RACE_ROLL,   PDS_ROLL,   MINE_ROLL,    BARRAGE,
                                    BATTLE_ROLL, BOMBARDMENT, GROUND_PDS, INVASION_ROLL};
const char *const mail_effects[] = {"race", "technology", "card", NULL};

enum {
  SEED_BYTES = 32,
  SALT_BYTES = 16,
  SALT_DIGITS = 2 * SALT_BYTES,
  FACE_BYTES = 6,
  MAX_OPEN = MAX_REQUESTS / 2
};

static void commit_to(const char *seed, char commitment[DIGEST_SIZE]) {
  unsigned char digest[crypto_hash_sha256_BYTES];
  crypto_hash_sha256(digest, (const unsigned char *)seed, strlen(seed));
  sodium_bin2hex(commitment, DIGEST_SIZE, digest, sizeof digest);
}

static int face_of(Arena *arena, const char *seed, int request, const char *roller, int die,
                   const char *salt) {
  const char *text = arena_format(arena, "%s:%d:%s:%d%s%s", seed, request, roller, die,
                                  salt ? ":" : "", salt ? salt : "");
  unsigned char digest[crypto_hash_sha256_BYTES];
  crypto_hash_sha256(digest, (const unsigned char *)text, strlen(text));
  uint64_t number = 0;
  for (int i = 0; i < FACE_BYTES; i++) number = number << 8 | digest[i];
  return 1 + (int)(number % D10);
}

#define THE_REQUEST {"request", FIELD_INT, "The request's number.", .min = 1, .max = INT32_MAX / 2}
#define DICE_COUNT {"count", FIELD_INT, "How many d10.", .max = MAX_DICE}

const Field mail_check_roll_fields[] = {
    {"seed", FIELD_TEXT, "The revealed seed.", .min = DIGEST_SIZE - 1, .max = DIGEST_SIZE - 1},
    THE_REQUEST,
    {"player", FIELD_ID, "Who rolled."},
    DICE_COUNT,
    {"salt", FIELD_TEXT, "The roll's salt, if it has one.", true, .min = SALT_DIGITS,
     .max = SALT_DIGITS},
    {0}};

Value *mail_check_roll(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice, (void)problem;
  char commitment[DIGEST_SIZE];
  commit_to(get_text(input, "seed"), commitment);
  Value *answer = value_map(arena), *faces = put_list(answer, "faces");
  put_text(answer, "commitment", commitment);
  for (int die = 1; die <= get_int(input, "count", 0); die++)
    push_int(faces, face_of(arena, get_text(input, "seed"), (int)get_int(input, "request", 0),
                            get_text(input, "player"), die, get_text(input, "salt")));
  return answer;
}

static const char *draw_hex(Step *step, int count) {
  const char *digits = "";
  for (int i = 0; i < count; i++)
    digits = arena_format(step->arena, "%s%02x", digits, roll(step, 256) - 1);
  return digits;
}

// NULL for a roll that release 1.0.0 stored, which drew no dice: a correction finds none marked in
// its outcome, and `vega verify` feeds it zeros.
static const char *draw_salt(Step *step) {
  if (step->recorded && !get(step->recorded, "salted")) return NULL;
  const char *salt = draw_hex(step, SALT_BYTES);
  if (strspn(salt, "0") == SALT_DIGITS) return NULL;
  put_flag(step->outcome, "salted", true);
  return salt;
}

static bool has_enough(Step *step, int count, const char *things) {
  const Game *game = step->game;
  return count >= game->player_count ||
         refuse(step, "not_ready", "%d players need as many %s, and there are %d.",
                game->player_count, things, count);
}

static bool run_open_game(Step *step) {
  Game *game = step->game;
  DiceBot *dice = &mail_of(game)->dice;
  int starts = 0, decks[ITEM_KINDS] = {0};
  EACH_SYSTEM (system, game) starts += game->systems[system].start;
  EACH_ITEM (item, game) decks[game->items[item].kind] += game->items[item].place == IN_DECK;
  if (!mail_at(step, OPENING) || !has_enough(step, starts, "start positions") ||
      !has_enough(step, decks[RACE], "races") || !has_enough(step, decks[STRATEGY], "strategies"))
    return false;
  text_set(dice->seed, sizeof dice->seed, draw_hex(step, SEED_BYTES));
  commit_to(dice->seed, dice->commitment);
  put_text(announce(step, "seed_committed"), "commitment", dice->commitment);
  game->board_fixed = true;
  mail_enter(step, SEAT_ROLL);
  mail_begin_ranking(step);
  return true;
}

const Command mail_open_game = {"open_game",
                                "Draws the dice's seed, publishes its hash and begins the set-up.",
                                "M1",
                                .indelible = true,
                                .fields = (const Field[]){IF_STAGE, {0}},
                                .run = run_open_game};

// A step of its own, so that a mistaken end can still be undone.
static bool run_reveal_seed(Step *step) {
  if (!mail_at(step, SEED_REVEAL)) return false;
  DiceBot *dice = &mail_of(step->game)->dice;
  if (step->preview) dice->seed[0] = '\0';
  put_text(announce(step, "seed_revealed"), "seed", dice->seed);
  mail_enter(step, ENDED);
  finish_campaign(step);
  return true;
}

const Command mail_reveal_seed = {"reveal_seed",
                                  "Publishes the dice's seed, and closes the game for good.",
                                  "M1",
                                  .indelible = true,
                                  .fields = (const Field[]){IF_STAGE, {0}},
                                  .run = run_reveal_seed};

RollRequest *mail_open_request(const Game *game, bool of_gm) {
  DiceBot *dice = &mail_of(game)->dice;
  for (int i = 0; i < dice->count; i++)
    if (dice->requests[i].open && (dice->requests[i].purpose == FOR_GM) == of_gm)
      return &dice->requests[i];
  return NULL;
}

bool mail_must_roll(const Game *game, const RollRequest *request, int roller) {
  return request->open && request->asked[roller] && !get(request->rolls, roller_id(game, roller));
}

static void drop_oldest_closed(DiceBot *dice) {
  int oldest = 0;
  while (oldest < dice->count - 1 && dice->requests[oldest].open) oldest++;
  RollRequest *dropped = &dice->requests[oldest];
  memmove(dropped, dropped + 1, (--dice->count - oldest) * sizeof *dropped);
}

RollRequest *mail_request(Step *step, int purpose, const bool asked[ROLLERS]) {
  const Game *game = step->game;
  DiceBot *dice = &mail_of(game)->dice;
  Value *rollers = value_list(step->arena);
  EACH_ROLLER (roller, game)
    if (asked[roller]) push_text(rollers, roller_id(game, roller));
  if (!value_count(rollers)) return NULL;
  if (dice->count == MAX_REQUESTS) drop_oldest_closed(dice);
  RollRequest *request = &dice->requests[dice->count++];
  int system = purpose == FOR_GM ? NONE : action_of(game)->system;
  *request = (RollRequest){++dice->made, purpose, system, step->now_ms, true, .effect = NONE};
  memcpy(request->asked, asked, sizeof request->asked);
  Value *event = announce(step, "roll_requested");
  put_int(event, "request", request->number);
  put_text(event, "purpose", mail_purposes[purpose]);
  put(event, "players", rollers);
  if (purpose == FOR_GM) put_text(event, "reason", get_text(step->command, "reason"));
  return request;
}

static bool is_for_units(const RollRequest *request) {
  return request->purpose >= FOR_PDS && request->purpose <= FOR_INVASION;
}

// The GM may change a fleet while its roll is awaited.
void mail_count_dice(Step *step) {
  const Game *game = step->game;
  RollRequest *request = mail_open_request(game, false);
  EACH_ROLLER (roller, game) {
    if (!request || !mail_must_roll(game, request, roller)) continue;
    request->needed[roller] = 1;
    if (!is_for_units(request)) continue;
    Force force = mail_force(game, roller, request->purpose);
    request->needed[roller] = least(tw_dice(&force, request->purpose == FOR_BARRAGE), MAX_DICE);
  }
}

static int roller_named(const Game *game, const char *id) {
  return text_is(id, "gm") ? GM : tw_index(game, A_PLAYER, id);
}

static bool admit_effect(Step *step, int effect) {
  Action *action = action_of(step->game);
  if (effect == NONE) return true;
  if (!mail_at(step, PRE_COMBAT)) return false;
  if (effect < action->effect)
    return refuse(step, "effect_order", "Rolls go race, technology, card; a %s has had its turn.",
                  mail_effects[action->effect]);
  action->effect = effect;
  return true;
}

static bool run_request_roll(Step *step) {
  const Game *game = step->game;
  const Mail *mail = mail_of(game);
  if (mail->stage == OPENING || game->over)
    return refuse(step, "wrong_stage", "Dice are rolled between the opening and the end.");
  int open = 0;
  for (int i = 0; i < mail->dice.count; i++) open += mail->dice.requests[i].open;
  if (open >= MAX_OPEN) return refuse(step, "no_room", "%d requests are open already.", open);
  const char *named = get_text(step->command, "effect");
  int effect = named ? text_index(mail_effects, named) : NONE;
  if (!mail_at(step, mail->stage) || !admit_effect(step, effect)) return false;
  bool asked[ROLLERS] = {0};
  FOR_EACH (id, get(step->command, "players")) asked[roller_named(game, id->value->text)] = true;
  RollRequest *request = mail_request(step, FOR_GM, asked);
  text_set(request->reason, sizeof request->reason, get_text(step->command, "reason"));
  request->effect = effect;
  request->hits_on = (int)get_int(step->command, "hits_on", 0);
  EACH_ROLLER (roller, game)
    if (asked[roller]) request->needed[roller] = (int)get_int(step->command, "dice", 0);
  return true;
}

static const char *const the_gm[] = {"gm", NULL};

static const Field request_fields[] = {
    {"players", FIELD_LIST, "Who must roll.", .min = 1, .max = ROLLERS,
     .item = &(const Field){.type = FIELD_ID, .of = "player", .choices = the_gm}},
    {"reason", FIELD_TEXT, "Why.", .min = 1, .max = NAME_LENGTH},
    {"dice", FIELD_INT, "How many count; by default, all.", true, .min = 1, .max = MAX_DICE},
    {"hits_on", FIELD_INT, "The lowest face that is a hit.", true, .min = 1, .max = D10},
    {"effect", FIELD_CHOICE, "The kind of pre-combat effect.", true, .choices = mail_effects},
    IF_STAGE,
    {0}};

const Command mail_request_roll = {"request_roll", "Asks players to roll, each exactly once.", "M1",
                                   .fields = request_fields, .run = run_request_roll};

static RollRequest *request_named(const Step *step) {
  DiceBot *dice = &mail_of(step->game)->dice;
  for (int i = 0; i < dice->count; i++)
    if (dice->requests[i].number == get_int(step->command, "request", 0)) return &dice->requests[i];
  return NULL;
}

static bool run_withdraw_request(Step *step) {
  RollRequest *request = request_named(step);
  if (!request || !request->open || request->purpose != FOR_GM)
    return refuse(step, "not_asked", "That is not an open request of the GM's.");
  request->open = false;
  put_int(announce(step, "request_withdrawn"), "request", request->number);
  return true;
}

const Command mail_withdraw_request = {
    "withdraw_request", "Stops waiting for a request's missing rolls. Those made stand.", "M1",
    .fields = (const Field[]){THE_REQUEST, IF_STAGE, {0}}, .run = run_withdraw_request};

// Or a correction could slip another request under a roll that is known.
static bool keeps_its_meaning(Step *step, const RollRequest *request) {
  const char *system = tw_id(step->game, A_SYSTEM, request->system);
  const char *meaning =
      arena_format(step->arena, "%s %s %d %d %s", mail_purposes[request->purpose],
                   system ? system : "", request->effect, request->hits_on, request->reason);
  const char *recorded = get_text(step->recorded, "for");
  put_text(step->outcome, "for", meaning);
  return !recorded || text_is(recorded, meaning) ||
         refuse(step, "roll_stands", "This roll was made for something else.");
}

static void count_hits(Game *game, const RollRequest *request, int roller, const int *faces,
                       int count, Value *result) {
  int needed = request->needed[roller], hits = 0;
  if (needed || is_for_units(request)) put_int(result, "needed", needed);
  if (is_for_units(request)) {
    Force force = mail_force(game, roller, request->purpose);
    hits = tw_deal_dice(&force, request->purpose == FOR_BARRAGE, faces, count,
                        put_list(result, "dealt"));
    mail_hit(game, roller, request->purpose, hits);
  } else if (request->hits_on) {
    for (int i = 0; i < count && (!needed || i < needed); i++) hits += faces[i] >= request->hits_on;
  } else {
    if (request->purpose != FOR_GM && roller != GM)
      mail_of(game)->setup.face[roller] = count ? faces[0] : 0;
    return;
  }
  put_int(result, "hits", hits);
}

static void tell_roll(Step *step, const RollRequest *request, int roller, const Value *result) {
  Value *event = announce(step, "rolled");
  put_int(event, "request", request->number);
  put_text(event, "player", roller_id(step->game, roller));
  put_text(event, "purpose", mail_purposes[request->purpose]);
  if (request->reason[0]) put_text(event, "reason", request->reason);
  put_flag(event, "by_gm", roller != GM && step->by.role != ROLE_PLAYER);
  FOR_EACH (part, result) put(event, part->key, value_copy(step->arena, part->value));
}

static bool run_roll(Step *step) {
  Game *game = step->game;
  DiceBot *dice = &mail_of(game)->dice;
  const char *id = get_text(step->command, "player");
  int roller = roller_named(game, id), count = (int)get_int(step->command, "count", 0);
  RollRequest *request = request_named(step);
  if (request && get(request->rolls, id))
    return refuse(step, "already_rolled", "That roll has been made, and it stands.");
  if (!request || !mail_must_roll(game, request, roller))
    return refuse(step, "not_asked", "No open request of that number asks for this roll.");
  if (!mail_at(step, mail_of(game)->stage) || !keeps_its_meaning(step, request)) return false;

  if (!request->rolls || request->rolls->kind != VALUE_MAP) request->rolls = value_map(step->home);
  Value *result = put_map(request->rolls, id), *shown = put_list(result, "faces");
  const char *salt = count && !step->preview ? draw_salt(step) : NULL;
  int faces[MAX_DICE] = {0};
  put_text(result, "salt", salt);
  for (int i = 0; i < count; i++) {
    faces[i] = step->preview ? roll(step, D10)
                             : face_of(step->arena, dice->seed, request->number, id, i + 1, salt);
    push_int(shown, faces[i]);
    tw_gain(&dice->tally[roller][faces[i] - 1], 1);
  }
  count_hits(game, request, roller, faces, count, result);
  tell_roll(step, request, roller, result);
  mail_after_support_roll(step, roller, request->purpose, get(result, "dealt"));
  bool awaited = false;
  EACH_ROLLER (other, game) awaited |= mail_must_roll(game, request, other);
  request->open = awaited;
  return true;
}

static const Field roll_fields[] = {
    {"player", FIELD_ID, "Who rolls.", .of = "player", .choices = the_gm},
    THE_REQUEST,
    DICE_COUNT,
    IF_STAGE,
    {0}};

const Command mail_roll = {"roll",
                           "Rolls for a request, once and for good.",
                           "M1",
                           .actor = "player",
                           .indelible = true,
                           .fields = roll_fields,
                           .run = run_roll};
