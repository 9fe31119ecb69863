// Referees do what bots never would. Whatever they send, in any order, the invariants and the
// statements hold, and a commander's and a referee's views offer exactly what the rules would
// accept.
#include "../support/orders.h"

#include "../../../server/engine/state.h"

enum { SEEDS = 4, ATTEMPTS = 700 };

static void assert_sound(Arena *arena, const State *state) {
  const char *broken = state->rules->check(arena, state->game);
  if (broken) fail_msg("%s", broken);
  const Value *saved = get(state_saved(arena, state), "game");
  const void *loaded = state->rules->load(arena, saved);
  assert_non_null(loaded);
  assert_same(state->rules->save(arena, loaded), saved);
}

static void add_to_balances(Value *balances, const Row *row) {
  FOR_EACH (event, unpack(balances->arena, row->events)) {
    const char *account = get_text(event->value, "account");
    if (!account) continue;
    int64_t balance = get_int(balances, account, 0) + get_int(event->value, "by", 0);
    assert_int_equal(get_int(event->value, "balance", -1), balance);
    value_set(balances, account, value_int(balances->arena, balance));
  }
}

static void assert_balances(const Value *balances, const Value *things, const char *kind,
                            const char *field) {
  FOR_EACH (one, things)
    assert_int_equal(get_int(balances, arena_format(things->arena, "%s:%s", kind, one->key), 0),
                     get_int(one->value, field, 0));
}

// Whether `me` lists the command's target, where it has a list for it.
static bool offers_target(const Value *me, const Value *command) {
  const char *type = get_text(command, "type"), *to = get_text(command, "to");
  if (text_is(to, get_text(command, "army"))) return false;
  if (text_is(type, "move")) return value_has_text(get(me, "moves"), to);
  if (text_is(type, "give")) return value_has_text(get(me, "give_to"), to);
  if (text_is(type, "offer")) return value_has_text(get(me, "lend_to"), get_text(command, "zone"));
  if (!text_is(type, "ship")) return true;
  return to ? value_has_text(get(me, "ship_to"), to)
            : value_has_text(get(me, "ship_zones"), get_text(command, "zone"));
}

// The referee's choices for one army, in the shape of `me`.
static Value *choices_for(Arena *arena, const Value *view, const char *id) {
  const Value *army = get(get(view, "armies"), id), *choices = get(view, "choices");
  const Value *alliance = get(get(choices, "alliances"), get_text(army, "alliance"));
  const Value *place = get(get(alliance, "places"), get_text(army, "at"));
  Value *me = value_map(arena);
  FOR_EACH (list, get(get(choices, "armies"), id)) put(me, list->key, list->value);
  FOR_EACH (list, place) put(me, list->key, list->value);
  FOR_EACH (list, get(place, "ships") ? alliance : NULL) put(me, list->key, list->value);
  return me;
}

// What is accepted was offered, and what is offered can be refused only for its other fields.
static void assert_honest(Arena *arena, const State *state, const Value *me, Request request) {
  static const char *const for_a_field[] = {
      "not_enough_px", "bad_retreat",  "no_battle", "not_in_battle", "no_sheet",
      "own_sheet",     "bad_recovery", "stale",     "playing",       "not_enemies",
      "away",          "retired",      NULL};
  const char *type = get_text(request.command, "type"), *to = request.by.id;
  bool offered = value_has_text(get(me, "open"), type) && offers_target(me, request.command);
  Problem problem;
  if (state_preview(arena, state, &request, &problem)) {
    bool again = text_is(type, "call") && value_has_text(get(me, "open"), "uncall");
    if (!offered && !again && !text_is(type, "unplan"))
      fail_msg("%s was not offered to %s", type, to);
  } else if (offered && problem.status == 409 && !text_is(type, "plan") &&
             text_index(for_a_field, problem.code) < 0) {
    fail_msg("%s was offered to %s: %s", type, to, problem.detail);
  }
}

static void assert_honest_offer(Arena *arena, const State *state, const Value *view, Dice dice) {
  const char *turn = get_text(get(view, "round"), "turn");
  Viewer by = {ROLE_PLAYER,
               turn && dice_below(dice, 2) ? turn : any_key(get(view, "armies"), dice)};
  Value *command = any_order(arena, view, by.id, NULL, dice);
  assert_honest(arena, state, get(state_view(arena, state, 0, by), "me"), (Request){command, by});

  // A referee grants these, and is offered no button to enter them.
  if (text_index((const char *[]){"ask", "offer", "call", NULL}, get_text(command, "type")) >= 0)
    return;
  const Value *choices = choices_for(arena, view, get_text(command, "army"));
  put_flag(command, "out_of_turn",
           value_has_text(get(choices, "out_of_turn"), get_text(command, "type")));
  assert_honest(arena, state, choices, (Request){command, a_referee});
}

// All that the desk is advised to enter is accepted, from the last to the first.
static void assert_good_advice(Arena *arena, State *state, const Value *advice) {
  state_hold(state);
  for (size_t i = value_count(advice); i-- > 0;) {
    Problem problem;
    Request request = {get(value_at(advice, i), "command"), a_referee};
    State *next = state_decide(arena, state, &request, &(Row){0}, &problem);
    if (!next) fail_msg("The desk's advice was refused: %s", problem.detail);
    state_release(state);
    state = next;
  }
  state_release(state);
}

static void attempt(Played *played, Arena *scratch, Dice dice, Value *accepted) {
  const Value *view = state_view(scratch, played->state, 0, a_referee);
  assert_honest_offer(scratch, played->state, view, dice);
  assert_good_advice(scratch, played->state, get(get(view, "choices"), "requests"));
  if (dice_below(dice, 4) == 0)
    assert_good_advice(scratch, played->state, get(get(view, "choices"), "suggestions"));
  const Value *due = state_due(scratch, played->state, 0);
  const Value *command = due ? due : any_ruling(scratch, view, dice);
  if (!played_send(played, due ? (Viewer){ROLE_SYSTEM} : a_referee, command)) {
    if (due) fail_msg("The server's own command was refused: %s", played->problem.detail);
    return;
  }
  assert_sound(scratch, played->state);
  value_branch(accepted, get_text(command, "type"));
}

static void play_in_disorder(uint64_t seed, Value *accepted) {
  Played played = played_for(0, 0);
  Arena *scratch = arena_new();
  for (int i = 0; i < ATTEMPTS; i++, arena_reset(scratch))
    attempt(&played, scratch, dice_seeded(&seed), accepted);

  played_do(&played, "{'type':'pause'}"); // stores the production that has fallen due
  Value *balances = value_map(scratch);
  for (size_t i = 0; i < played.count; i++) add_to_balances(balances, &played.rows[i]);
  assert_balances(balances, played_see(&played, "armies"), "army", "px");
  assert_balances(balances, played_see(&played, "zones"), "zone", "stock");
  assert_balances(balances, played_see(&played, "alliances"), "alliance", "pp");
  arena_free(scratch);
  played_free(&played);
}

static void any_order_of_commands_keeps_the_game_sound(void **unused) {
  (void)unused;
  static const char *const hand[] = {"adjust", "place",     "set_zone", "set_army", "cancel_battle",
                                     "enlist", "retire",    "settings", "result",   "time_out",
                                     "pair",   "away",      "back",     "ready",    "ask",
                                     "offer",  "objective", "message",  "call"};
  Arena *arena = arena_new();
  Value *accepted = value_map(arena);
  for (uint64_t seed = 1; seed <= SEEDS; seed++) play_in_disorder(seed, accepted);
  for (size_t i = 0; i < COUNT_OF(hand); i++)
    if (!get(accepted, hand[i])) fail_msg("No %s was accepted.", hand[i]);
  arena_free(arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(any_order_of_commands_keeps_the_game_sound)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
