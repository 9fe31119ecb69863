// Whatever is read through a chronicle must be what a plain walk along the whole journal gives.
#include "../../../server/engine/correction.h"
#include "monkey.h"

static uint32_t below(Monkey *monkey, size_t bound) {
  return dice_below(monkey->dice, (uint32_t)bound);
}

Loan monkey_loan(Monkey *monkey, size_t rows) {
  if (!monkey->chronicle) monkey->chronicle = chronicle_new(monkey->state);
  for (size_t seq = chronicle_rows(monkey->chronicle); seq < rows; seq++)
    monkey_require(monkey, chronicle_add(monkey->chronicle, &monkey->rows[seq], &(Problem){0}),
                   "a chronicle takes every row", NULL);
  return (Loan){monkey->chronicle};
}

// ── Corrections ──

// The preview or the row's hash, which covers all that the row holds; or else the refusal.
static Value *outcome(Monkey *monkey, Request request, uint64_t seed, bool preview) {
  Arena *arena = monkey->scratch;
  Problem problem = {0};
  request.dice = dice_seeded(&seed);
  Value *answer = preview ? state_preview(arena, monkey->state, &request, &problem) : NULL;
  State *next = preview ? NULL : state_decide(arena, monkey->state, &request, &(Row){0}, &problem);
  if (next) answer = value_list(arena);
  for (size_t i = 0; next && i < HASH_SIZE; i++) push_int(answer, next->hash[i]);
  state_release(next);
  return answer ? answer : problem_document(arena, &problem);
}

void monkey_compare_correction(Monkey *monkey, Request request) {
  size_t stored = monkey->count, known = monkey->chronicle ? chronicle_rows(monkey->chronicle) : 1;
  // A writer has rows of its own batch in hand, which no chronicle holds yet.
  while (stored > known && below(monkey, 2) &&
         !is_correction(unpack(monkey->scratch, monkey->rows[stored - 1].command)))
    stored--;
  Request indexed = request;
  indexed.loan = monkey_loan(monkey, stored);
  indexed.journal = (Journal){monkey->rows + stored, monkey->count - stored};
  uint64_t seed = below(monkey, 256);
  bool preview = below(monkey, 3) == 0;
  monkey_require_same(monkey, outcome(monkey, indexed, seed, preview),
                      outcome(monkey, request, seed, preview),
                      "a correction is the same from an excerpt as from the whole journal");
}

// ── Plain answers ──

typedef struct {
  Arena *arena;
  const State *state;
  Timeline *timeline;
  const Value *asked;
  Viewer viewer;
  int64_t wall_ms;
} Plain;

static bool names(const Value *value, const char *id, int depth) {
  bool found = value->kind == VALUE_TEXT && text_is(value->text, id);
  FOR_EACH (member, value)
    if (!text_is(member->key, "seen_by"))
      found |= (depth > 0 && text_is(member->key, id)) || names(member->value, id, depth + 1);
  return found;
}

static bool is_of_type(const Plain *plain, const Value *value) {
  const char *types = get_text(plain->asked, "type");
  return !types || strstr(arena_format(plain->arena, ",%s,", types),
                          arena_format(plain->arena, ",%s,", get_text(value, "type")));
}

static bool is_known(const Plain *plain, const Value *event) {
  return event_known_to(event, plain->viewer, plain->state->frame.disclosed);
}

static void add_lines(const Plain *plain, const Value *events, Value *lines) {
  const char *account = get_text(plain->asked, "account"), *about = get_text(plain->asked, "about");
  FOR_EACH (each, events) {
    const Value *event = each->value;
    bool in_book = account ? text_is(account, get_text(event, "account"))
                           : !get(event, "account") || get(plain->asked, "type");
    if (in_book && is_known(plain, event) && is_of_type(plain, event) &&
        (!about || names(event, about, 0)))
      push(lines, event_shown(plain->arena, event));
  }
}

static Value *page_of(const Plain *plain, const Value *all, const char *name, bool latest_first) {
  Value *answer = value_map(plain->arena), *page = put_list(answer, name);
  int64_t end = (int64_t)all->count - get_int(plain->asked, "offset", 0);
  int64_t start = end - get_int(plain->asked, "limit", 100);
  if (start < 0) start = 0;
  for (int64_t i = start; i < end; i++)
    push(page, value_at(all, latest_first ? end - 1 - (i - start) : i));
  put_int(answer, "total", all->count);
  return answer;
}

static Value *plain_lines(const Plain *plain) {
  Value *lines = value_list(plain->arena), *all = value_list(plain->arena), *unstored;
  for (const Entry *entry = plain->timeline->first; entry; entry = entry->next)
    FOR_EACH (event, entry->live ? unpack(plain->arena, entry->events) : NULL)
      push(all, event->value);
  add_lines(plain, all, lines);
  state_release(state_elapsed(plain->arena, plain->state, plain->wall_ms, &unstored));
  add_lines(plain, unstored, lines);
  Value *answer = page_of(plain, lines, "lines", false);
  int64_t corrections = 0;
  FOR_EACH (line, get(plain->asked, "account") ? NULL : all)
    corrections += text_is(get_text(line->value, "type"), "corrected");
  if (corrections) put_int(answer, "corrections", corrections);
  return answer;
}

static const char *const compared[] = {"seq", "part", "at_ms", "command", "events", NULL};

static void add_entry(const Plain *plain, const Entry *origin, Value *entries) {
  const Entry *entry = origin->version ? origin->version : origin;
  const char *by = get_text(plain->asked, "by"), *about = get_text(plain->asked, "about");
  Value *shown = entry_name(plain->arena, origin), *command = entry_command(plain->arena, entry);
  if (plain->viewer.veiled) command = command_veiled(plain->arena, command);
  put_int(shown, "at_ms", entry->at_ms);
  put(shown, "command", command);
  Value *events = put_list(shown, "events");
  FOR_EACH (event, unpack(plain->arena, entry->events))
    if (!get(event->value, "timed") && is_known(plain, event->value))
      push(events, event_shown(plain->arena, event->value));
  Viewer sender = origin->scheduled ? (Viewer){ROLE_SYSTEM, origin->scheduled} : origin->row->by;
  if (plain->viewer.veiled && sender.role == ROLE_PLAYER) sender.id = NULL;
  if (is_of_type(plain, command) &&
      (!by || text_is(by, sender.id) || text_is(by, role_name(sender.role))) &&
      (!about || names(command, about, 0) || names(events, about, -1)))
    push(entries, shown);
}

static Value *plain_history(const Plain *plain) {
  Value *entries = value_list(plain->arena);
  for (const Entry *entry = plain->timeline->first->next; entry; entry = entry->next)
    if (entry->row && entry == entry->origin && entry->present) add_entry(plain, entry, entries);
  return page_of(plain, entries, "entries", true);
}

static Value *as_compared(Value *history) {
  Value *kept = value_map(history->arena), *entries = put_list(kept, "entries");
  put(kept, "total", get(history, "total"));
  FOR_EACH (entry, get(history, "entries")) {
    Value *shown = push_map(entries);
    for (const char *const *key = compared; *key; key++) put(shown, *key, get(entry->value, *key));
  }
  return kept;
}

static Value *view_at(const Plain *plain, int64_t at_ms) {
  Replay *replay = replay_new(plain->timeline, NULL, dice_highest(&(bool){0}), NULL, NULL);
  State *then = replay_until(replay, at_ms, &(Problem){0});
  then->frame.running = false;
  then->frame.disclosed = plain->state->frame.disclosed;
  then->seq = plain->state->seq;
  Viewer viewer = plain->viewer;
  if (viewer.role == ROLE_PLAYER && !value_has_text(state_players(plain->arena, then), viewer.id))
    viewer = (Viewer){0};
  Value *view = state_view(plain->arena, then, plain->wall_ms, viewer);
  state_release(then);
  replay_free(replay);
  return view;
}

static Value *plain_past(const Plain *plain) {
  const Entry *target = entry_named(plain->timeline, plain->asked), *entry = plain->timeline->first;
  if (!target) return view_at(plain, get_int(plain->asked, "at_ms", 0));
  while (entry->origin != target->origin) entry = entry->next;
  plain->timeline->last = entry->previous;
  plain->timeline->last->next = NULL;
  return view_at(plain, entry->at_ms);
}

static Value *plain_frames(const Plain *plain) {
  Value *views = value_list(plain->arena);
  int64_t now_ms = state_now_ms(plain->state, plain->wall_ms);
  for (int64_t i = 0, frames = get_int(plain->asked, "frames", 0); i < frames; i++)
    push(views, view_at(plain, now_ms * i / (frames - 1)));
  return views;
}

static Value *frames_of(Value *film) {
  Value *views = value_list(film->arena), *view = push(views, get(film, "view"));
  FOR_EACH (patch, get(film, "patches"))
    view = push(views, patch_apply(film->arena, value_copy(film->arena, view), patch->value));
  return views;
}

// ── Questions that find something ──

static const Row *any_row(Monkey *monkey) {
  return &monkey->rows[below(monkey, monkey->count)];
}

static const Value *any_event(Monkey *monkey) {
  const Value *events = unpack(monkey->scratch, any_row(monkey)->events);
  return value_count(events) ? value_at(events, below(monkey, events->count)) : NULL;
}

static const char *any_text(Monkey *monkey, const Value *value) {
  const char *key = NULL;
  while (value_count(value)) {
    const Member *member = &value->members[below(monkey, value->count)];
    key = member->key;
    value = member->value;
  }
  return value && value->kind == VALUE_TEXT ? value->text : key;
}

static void put_filters(Monkey *monkey, Value *asked, const Value *one, const Value *other) {
  if (below(monkey, 2)) put_text(asked, "about", any_text(monkey, one));
  if (below(monkey, 2) && one && other)
    put_text(asked, "type",
             arena_format(asked->arena, "%s,%s", get_text(one, "type"), get_text(other, "type")));
}

static Value *any_parameters(Monkey *monkey, const Question *question) {
  Arena *arena = monkey->scratch;
  Value *asked = monkey_record(monkey, question->fields);
  static const char *const unlikely[] = {"about", "type", "by", "text", "as", "account", "frames"};
  for (size_t i = 0; i < COUNT_OF(unlikely); i++) value_remove(asked, unlikely[i]);
  if (get(asked, "seq")) value_remove(asked, "at_ms");
  if (text_is(question->name, "timelapse")) put_int(asked, "frames", 2 + below(monkey, 3));
  if (text_is(question->name, "past") && !get(asked, "seq") && !get(asked, "at_ms"))
    put_int(asked, "at_ms", any_row(monkey)->at_ms);
  if (text_is(question->name, "log"))
    put_filters(monkey, asked, any_event(monkey), any_event(monkey));
  for (int tries = 0; text_is(question->name, "statement") && !get(asked, "account"); tries++)
    put_text(asked, "account", tries < 20 ? get_text(any_event(monkey), "account") : "army:none");
  if (!text_is(question->name, "history")) return asked;
  const Row *row = any_row(monkey);
  put_filters(
      monkey, asked,
      unpack(arena, below(monkey, 2) ? row->command : monkey->rows[monkey->count - 1].command),
      unpack(arena, any_row(monkey)->command));
  if (below(monkey, 3) == 0)
    put_text(asked, "by", below(monkey, 2) ? row->by.id : role_name(row->by.role));
  return asked;
}

static const struct {
  const char *name;
  Value *(*plain)(const Plain *plain);
  Value *(*compared)(Value *answer); // or NULL for all of it
} oracles[] = {
    {"log", plain_lines},
    {"statement", plain_lines},
    {"history", plain_history, as_compared},
    {"past", plain_past},
    {"timelapse", plain_frames, frames_of},
};

void monkey_ask(Monkey *monkey, Viewer viewer) {
  Arena *arena = monkey->scratch;
  size_t count = 0, oracle = 0;
  while (questions[count].name) count++;
  const Question *question = &questions[below(monkey, below(monkey, 2) ? 3 : count)];
  Plain plain = {arena,  monkey->state,  NULL, any_parameters(monkey, question),
                 viewer, monkey->wall_ms};
  Problem problem = {0};
  Value *answer =
      history_ask(arena, question, plain.asked, monkey->state, monkey_loan(monkey, monkey->count),
                  viewer, monkey->wall_ms, &problem);
  monkey_require(monkey, answer || problem.status < 500, "the past can be read", plain.asked);
  while (oracle < COUNT_OF(oracles) && !text_is(oracles[oracle].name, question->name)) oracle++;
  if (!answer || oracle == COUNT_OF(oracles)) return;
  edition_reader(arena, monkey->state, plain.asked, &plain.viewer, &problem);
  plain.timeline =
      timeline_fold(arena, monkey->state, (Journal){monkey->rows, monkey->count}, &problem);
  timeline_settle(plain.timeline, plain.timeline->first);
  monkey->found += get_int(answer, "total", 0) > 0;
  monkey_require_same(monkey, oracles[oracle].compared ? oracles[oracle].compared(answer) : answer,
                      oracles[oracle].plain(&plain),
                      arena_format(arena, "%s %s is as a plain walk has it", question->name,
                                   json_encode(arena, plain.asked, false).data));
}
