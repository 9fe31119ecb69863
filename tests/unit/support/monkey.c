#include "monkey.h"

#include <stdio.h>
#include <stdlib.h>

#include "../../../server/engine/correction.h"

static const Viewer referee = {ROLE_REFEREE, "desk"};

static const char *json(Monkey *monkey, const Value *value) {
  return value ? (const char *)json_encode(monkey->scratch, value, false).data : "nothing";
}

void monkey_require(Monkey *monkey, bool holds, const char *what, const Value *evidence) {
  if (holds) return;
  for (size_t i = 1; i < monkey->count; i++)
    fprintf(stderr, "%zu at %lld by %s: %s\n", i, (long long)monkey->rows[i].at_ms,
            role_name(monkey->rows[i].by.role),
            json(monkey, unpack(monkey->scratch, monkey->rows[i].command)));
  fprintf(stderr, "It does not hold that %s: %.3000s\n", what, json(monkey, evidence));
  abort();
}

void monkey_require_same(Monkey *monkey, const Value *got, const Value *wanted, const char *what) {
  monkey_require(monkey, value_equal(got, wanted), what, patch_diff(monkey->scratch, wanted, got));
}

static bool has_null(const Value *value) {
  FOR_EACH (member, value)
    if (has_null(member->value)) return true;
  return value->kind == VALUE_NULL;
}

static Journal journal_of(const Monkey *monkey) {
  return (Journal){monkey->rows, monkey->count};
}

static Viewer any_player(Monkey *monkey) {
  const Value *players = state_players(monkey->scratch, monkey->state);
  if (!value_count(players)) return referee;
  return (Viewer){ROLE_PLAYER, value_at(players, dice_below(monkey->dice, players->count))->text};
}

Viewer monkey_viewer(Monkey *monkey) {
  return dice_below(monkey->dice, 2) ? referee : any_player(monkey);
}

// A state that `load` turned down would be a campaign that never opens again.
static void check_loading(Monkey *monkey, const State *state) {
  Arena *scratch = monkey->scratch;
  const Value *saved = state_saved(scratch, state);
  State *loaded = state_load(unpack(scratch, pack_encode(scratch, saved)), &(Problem){0});
  monkey_require(monkey, loaded, "what was saved can be loaded", get(saved, "game"));
  monkey_require_same(monkey, state->rules->save(scratch, loaded->game), get(saved, "game"),
                      "what was loaded is saved alike");
  state_release(loaded);
}

static void forget_game(Monkey *monkey) {
  if (monkey->game) arena_free(monkey->game->arena);
  monkey->game = NULL;
}

static void remember_game(Monkey *monkey, const Value *saved) {
  forget_game(monkey);
  monkey->game = value_copy(arena_new(), get(saved, "game"));
}

static void check_state(Monkey *monkey, const State *before, const Row *row) {
  Arena *scratch = monkey->scratch;
  const State *state = monkey->state;
  Problem problem;
  State *opened = state_follow(before, row, 1, &problem);
  monkey_require(monkey, opened, "the row can be opened", NULL);
  const Value *saved = state_saved(scratch, state);
  remember_game(monkey, saved);
  monkey_require_same(monkey, opened->saved, saved, "the row leads to the same saved state");
  monkey_require_same(monkey, state->rules->save(scratch, opened->game), get(saved, "game"),
                      "the row leads to the same game");
  Viewer viewer = monkey_viewer(monkey);
  const Value *view = state_view(scratch, state, monkey->wall_ms, viewer);
  monkey_require(monkey, !has_null(view), "a view has no null", view);
  monkey_require_same(monkey, state_view(scratch, opened, monkey->wall_ms, viewer), view,
                      "a restart gives the same view");
  state_release(opened);
}

static bool send(Monkey *monkey, Viewer by, const Value *command) {
  by.id = arena_text(monkey->arena, by.id);
  Request request = {command, by, NULL, monkey->wall_ms, monkey->dice, journal_of(monkey)};
  State *before = monkey->state;
  Row *row = &monkey->rows[monkey->count];
  if (!monkey->game) remember_game(monkey, state_saved(monkey->scratch, before));
  Problem problem;
  if (needs_journal(command, by) && (monkey->thorough || dice_below(monkey->dice, 4) == 0))
    monkey_compare_correction(monkey, request);
  if (dice_below(monkey->dice, 4) == 0) state_preview(monkey->scratch, before, &request, &problem);
  State *next = state_decide(monkey->arena, before, &request, row, &problem);
  monkey_require_same(monkey, before->rules->save(monkey->scratch, before->game), monkey->game,
                      "a command leaves the earlier state alone");
  if (!next) {
    monkey_require(monkey, problem.status >= 400 && problem.status < 500 && problem.detail[0],
                   "a refusal says why", command);
    monkey_require(monkey, !text_is(problem.code, "unsound"), problem.detail, command);
    monkey->refused++;
    return false;
  }
  monkey->state = next;
  monkey->count++;
  check_state(monkey, before, row);
  state_release(before);
  return true;
}

static Value *game_now(Monkey *monkey) {
  State *now = state_elapsed(monkey->scratch, monkey->state, monkey->wall_ms, NULL);
  check_loading(monkey, now);
  Value *game = now->rules->save(monkey->scratch, now->game);
  game = value_copy(monkey->scratch, game);
  state_release(now);
  return game;
}

// Folding takes short cuts, which must end where a walk along the whole timeline does.
static void check_timeline(Monkey *monkey) {
  Arena *arena = monkey->scratch;
  Timeline *folded = timeline_fold(arena, monkey->state, journal_of(monkey), &(Problem){0});
  Timeline *walked = timeline_fold(arena, monkey->state, journal_of(monkey), &(Problem){0});
  timeline_settle(walked, walked->first);
  for (const Entry *a = folded->first, *b = walked->first; a; a = a->next, b = b->next)
    monkey_require(monkey,
                   a->at_ms == b->at_ms && a->live == b->live && a->skipped == b->skipped &&
                       a->voided_by == b->voided_by && bytes_equal(a->dice, b->dice) &&
                       (!a->row || a->present == b->present) && !a->version == !b->version,
                   "the folded timeline is settled", entry_command(arena, a));
}

void monkey_correct(Monkey *monkey) {
  const Value *before = game_now(monkey);
  const Command *kind = correction_commands[dice_below(monkey->dice, 5)];
  if (!send(monkey, referee, monkey_command(monkey, kind))) return;
  monkey->corrected++;
  check_timeline(monkey);
  if (dice_below(monkey->dice, 2)) return;
  Value *undo = value_map(monkey->scratch);
  put_text(undo, "type", "void");
  put_int(undo, "seq", state_seq(monkey->state));
  put_text(undo, "reason", "undo");
  monkey_require(monkey, send(monkey, referee, undo), "a correction can be undone", undo);
  monkey_require_same(monkey, game_now(monkey), before, "undoing a correction restores the game");
}

// An early end would leave the rest of the run with nothing to do.
static bool ends_it(const Value *command) {
  const char *type = get_text(command, "type");
  return text_is(type, "finish") || text_is(type, "end_game");
}

static void send_any(Monkey *monkey) {
  const Ruleset *rules = monkey->state->rules;
  const Value *command = monkey_command(monkey, NULL);
  const char *actor = get_text(command, command_named(rules, get_text(command, "type"))->actor);
  if (ends_it(command) && dice_below(monkey->dice, 8)) return;
  send(monkey, actor && dice_below(monkey->dice, 2) ? (Viewer){ROLE_PLAYER, actor} : referee,
       command);
}

// Left to chance, few entries would have exactly one moment, and that one still to come.
static void send_for_later(Monkey *monkey) {
  Arena *arena = monkey->scratch;
  Value *command = command_new(arena, "timetable"), *entry = push_map(put_list(command, "add"));
  int64_t ahead_ms = dice_below(monkey->dice, 1800000);
  if (dice_below(monkey->dice, 3))
    put_int(entry, "at_ms", state_now_ms(monkey->state, monkey->wall_ms) + ahead_ms);
  else
    put_text(entry, "at",
             arena_format(arena, "1970-01-01T%02d:30Z", (int)(monkey->wall_ms / 3600000 % 24)));
  const Value *later = put(entry, "command", monkey_command(monkey, NULL));
  if (!ends_it(later)) send(monkey, referee, command);
}

static void send_bot(Monkey *monkey) {
  BotMove move = state_bot(monkey->scratch, monkey->state, monkey->wall_ms, monkey->dice);
  if (move.command)
    send(monkey, move.by, move.command);
  else
    monkey->wall_ms += move.wait_ms < 3600000 ? move.wait_ms : 3600000;
}

Value *light_example_file(Arena *arena, const Example *example) {
  static const char dot[] =
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+"
      "kcQAAAABJRU5ErkJggg==";
  Value *file = example_file(arena, example), *pictures = get(file, "pictures");
  FOR_EACH (picture, pictures) value_set(pictures, picture->key, value_text(arena, dot));
  return file;
}

void monkey_begin(Monkey *monkey, const Example *example, Dice dice) {
  *monkey = (Monkey){arena_new(), arena_new(), dice, .count = 1};
  Problem problem;
  const Value *file = light_example_file(monkey->arena, example);
  monkey->state = state_create(monkey->arena, file, 0, monkey->rows, &problem);
  monkey_require(monkey, monkey->state, "the example is a campaign", NULL);
  check_loading(monkey, monkey->state);
}

// With few of the checks, which take most of the time.
static void enter(Monkey *monkey, BotMove move) {
  Request request = {move.command, move.by, NULL, monkey->wall_ms, monkey->dice};
  State *next = state_decide(monkey->arena, monkey->state, &request, &monkey->rows[monkey->count++],
                             &(Problem){0});
  monkey_require(monkey, next, "the bots' move is accepted", move.command);
  state_release(monkey->state);
  monkey->state = next;
  forget_game(monkey);
  check_loading(monkey, next);
}

void monkey_wait(Monkey *monkey, size_t rows) {
  enum { MOST_WAITS = 100 };
  int waits = 0;
  Arena *arena = monkey->scratch;
  if (monkey->count == 1) enter(monkey, bot_move(command_new(arena, "start"), NULL));
  for (; monkey->count < rows && !state_finished(monkey->state); arena_reset(arena)) {
    BotMove move = {state_due(arena, monkey->state, monkey->wall_ms), {ROLE_SYSTEM}};
    if (!move.command) move = state_bot(arena, monkey->state, monkey->wall_ms, monkey->dice);
    waits = move.command ? 0 : waits + 1;
    if (waits > MOST_WAITS) return;
    if (move.command)
      enter(monkey, move);
    else
      monkey->wall_ms += move.wait_ms + 1;
  }
}

void monkey_branch(Monkey *monkey, const Monkey *from, Dice dice) {
  *monkey = *from;
  monkey->arena = arena_new();
  monkey->scratch = arena_new();
  monkey->dice = dice;
  monkey->chronicle = NULL;
  monkey->game = NULL;
  state_hold(monkey->state);
}

bool monkey_step(Monkey *monkey) {
  if (monkey->count + 2 > MONKEY_ROWS) return false;
  arena_reset(monkey->scratch);
  const Value *due = state_due(monkey->scratch, monkey->state, monkey->wall_ms);
  uint32_t choice = dice_below(monkey->dice, 40);
  if (due)
    monkey_require(monkey, send(monkey, (Viewer){ROLE_SYSTEM}, due), "what is due is accepted",
                   due);
  else if (choice < 14)
    send_bot(monkey);
  else if (choice < 32)
    send_any(monkey);
  else if (choice < 34)
    send_for_later(monkey);
  else if (choice < 37)
    monkey_correct(monkey);
  else if (choice < 38)
    monkey_ask(monkey, monkey_viewer(monkey));
  else
    monkey->wall_ms += dice_below(monkey->dice, 900000);
  return true;
}

void monkey_verify(Monkey *monkey) {
  const Value *found = journal_verify(monkey->scratch, journal_of(monkey));
  monkey_require(monkey,
                 !value_count(get(found, "faults")) && !value_count(get(found, "differences")),
                 "the journal verifies", found);
}

void monkey_end(Monkey *monkey) {
  forget_game(monkey);
  chronicle_free(monkey->chronicle);
  state_release(monkey->state);
  arena_free(monkey->arena);
  arena_free(monkey->scratch);
}
