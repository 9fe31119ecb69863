#include "played.h"

#include "../../../server/engine/state.h"
#include "vega/simulation.h"

const Viewer a_referee = {ROLE_REFEREE, "desk"};

static Value *parse(Arena *arena, const char *text) {
  Problem problem;
  Value *value = json_decode(arena, (Bytes){(const unsigned char *)text, strlen(text)}, &problem);
  if (!value) fail_msg("%s in %s", problem.detail, text);
  return value;
}

static Value *vquoted(Arena *arena, const char *format, va_list arguments) {
  char *text = arena_vformat(arena, format, arguments);
  for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
  return parse(arena, text);
}

Value *quoted(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Value *value = vquoted(arena, format, arguments);
  va_end(arguments);
  return value;
}

Value *sample_file(Arena *arena) {
  return parse(arena, example_named("vega-iii")->json);
}

void assert_same(const Value *got, const Value *wanted) {
  if (value_equal(got, wanted)) return;
  Arena *arena = arena_new();
  fail_msg("got %.1500s\nwanted %.1500s",
           json_encode(arena, patch_diff(arena, wanted, got), false).data,
           json_encode(arena, patch_diff(arena, got, wanted), false).data);
}

typedef struct {
  Played *played;
  size_t commands;
} Wanted;

static bool keep_row(void *context, State *before, State *after, const Row *row) {
  (void)before, (void)after;
  Wanted *wanted = context;
  assert_true(wanted->played->count < MAX_PLAYED_ROWS);
  wanted->played->rows[wanted->played->count++] = *row;
  return (size_t)row->seq < wanted->commands;
}

static Value *season_file(Arena *arena) {
  Value *file = sample_file(arena);
  put(file, "settings",
      quoted(arena, "{'season':{'rounds':6,'round_s':1800,'deadlines':['1970-01-01T00:40Z',"
                    "'1970-01-01T01:00Z','1970-01-01T02:00Z']}}"));
  return file;
}

static Played played_from(Value *(*make_file)(Arena *), uint64_t seed, size_t commands) {
  Played played = {arena_new(), .count = 1};
  played.rows = arena_array(played.arena, MAX_PLAYED_ROWS, sizeof(Row));
  Value *file = make_file(played.arena);
  played.state = state_create(played.arena, file, 0, played.rows, &played.problem);
  if (played.state && commands > 0) {
    state_release(played.state);
    played.state =
        simulate(played.arena, file, seed, keep_row, &(Wanted){&played, commands}, &played.problem);
  }
  if (!played.state) fail_msg("%s", played.problem.detail);
  return played;
}

Played played_for(uint64_t seed, size_t commands) {
  return played_from(sample_file, seed, commands);
}

Played season_played_for(uint64_t seed, size_t commands) {
  return played_from(season_file, seed, commands);
}

void played_free(Played *played) {
  state_release(played->state);
  arena_free(played->arena);
}

static Request request_of(Played *played, Viewer by, const Value *command) {
  return (Request){command,
                   by,
                   NULL,
                   played->wall_ms,
                   dice_highest(&played->rolled),
                   (Journal){played->rows, played->count}};
}

bool played_send(Played *played, Viewer by, const Value *command) {
  assert_true(played->count < MAX_PLAYED_ROWS);
  Request request = request_of(played, by, command);
  State *next = state_decide(played->arena, played->state, &request, &played->rows[played->count],
                             &played->problem);
  if (!next) return false;
  state_release(played->state);
  played->state = next;
  played->count++;
  return true;
}

int64_t played_do(Played *played, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Value *command = vquoted(played->arena, format, arguments);
  va_end(arguments);
  if (!played_send(played, a_referee, command))
    fail_msg("%s was refused: %s", json_encode(played->arena, command, false).data,
             played->problem.detail);
  return state_seq(played->state);
}

Value *played_preview(Played *played, Viewer by, const Value *command) {
  Request request = request_of(played, by, command);
  return state_preview(played->arena, played->state, &request, &played->problem);
}

Chronicle *chronicle_of(const State *state, Journal journal) {
  Chronicle *chronicle = chronicle_new(state);
  Problem problem;
  for (size_t i = 0; i < journal.count; i++)
    if (!chronicle_add(chronicle, &journal.rows[i], &problem)) fail_msg("%s", problem.detail);
  return chronicle;
}

Value *played_ask(Played *played, Viewer by, const char *question, const char *parameters) {
  const Question *asked = questions;
  while (!text_is(asked->name, question)) asked++;
  Loan loan = {chronicle_of(played->state, (Journal){played->rows, played->count})};
  Value *answer = history_ask(played->arena, asked, quoted(played->arena, "%s", parameters),
                              played->state, loan, by, played->wall_ms, &played->problem);
  chronicle_free(loan.chronicle);
  return answer;
}

Value *played_see(Played *played, const char *path) {
  Value *value = state_view(played->arena, played->state, played->wall_ms, a_referee);
  for (char *rest = arena_text(played->arena, path); rest;) value = get(value, strsep(&rest, "."));
  return value;
}

Value *played_saved(Played *played) {
  State *opened = state_open((Bytes){0}, played->rows, played->count, &played->problem);
  assert_non_null(opened);
  assert_same(opened->saved, state_saved(played->arena, played->state));
  Value *saved = value_copy(played->arena, opened->saved);
  state_release(opened);
  return saved;
}

int played_set_up(void **state) {
  Played played = played_for(0, 0);
  *state = arena_copy(played.arena, &played, sizeof played);
  return 0;
}

int played_tear_down(void **state) {
  played_saved(*state);
  played_free(*state);
  return 0;
}

void assert_refusal(Played *played, const char *code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Value *command = vquoted(played->arena, format, arguments);
  va_end(arguments);
  assert_false(played_send(played, a_referee, command));
  assert_string_equal(played->problem.code, code);
}

Example paced_example(Arena *arena) {
  Value *file = sample_file(arena);
  put(file, "settings",
      quoted(arena, "{'round_every_s':1800,'battle_s':8100,'wait_s':1200,'sheets_close':true}"));
  return (Example){"vega-iii with a pace", (const char *)json_encode(arena, file, false).data};
}

Example season_example(Arena *arena) {
  return (Example){"vega-iii as a season",
                   (const char *)json_encode(arena, season_file(arena), false).data};
}

void *game_in(const State *state) {
  return state->game;
}
