// Searching the corrected history: the referees' list of entries, the log, and statements.
#include "questions.h"

typedef bool (*Match)(const char *text, const char *sought);

static bool holds(const char *text, const char *sought) {
  return text && strcasestr(text, sought);
}

// Ids stand both as values and as the keys of maps such as `shares`.
static bool mentions(const Value *value, const char *sought, Match match, int depth) {
  if (value->kind == VALUE_TEXT) return match(value->text, sought);
  FOR_EACH (member, value) {
    if (text_is(member->key, "seen_by")) continue;
    if (depth > 0 && text_is(member->key, sought)) return true;
    if (mentions(member->value, sought, match, depth + 1)) return true;
  }
  return false;
}

static bool type_among(const Value *value, const char *types) {
  const char *type = get_text(value, "type");
  if (!types) return true;
  for (size_t size; type && *types; types += size + (types[size] == ',')) {
    size = strcspn(types, ",");
    if (size == strlen(type) && strncmp(types, type, size) == 0) return true;
  }
  return false;
}

// Counts matches from the latest back, and says which of them fall on the page asked for.
typedef struct {
  int64_t offset, limit, total;
} Page;

static Page page_of(const Value *parameters) {
  return (Page){get_int(parameters, "offset", 0), get_int(parameters, "limit", 100), 0};
}

static bool page_takes(Page *page) {
  int64_t index = page->total++ - page->offset;
  return index >= 0 && index < page->limit;
}

// The log and statements

static bool line_wanted(const History *history, const Value *event, const Value *parameters) {
  const char *account = get_text(parameters, "account"), *about = get_text(parameters, "about");
  if (account && !text_is(account, get_text(event, "account"))) return false;
  // The log leaves the statements' lines out, unless they are asked for by their type.
  if (!account && get(event, "account") && !get(parameters, "type")) return false;
  return event_known_to(event, history->viewer, history->state->frame.disclosed) &&
         type_among(event, get_text(parameters, "type")) &&
         (!about || mentions(event, about, text_is, 0));
}

static void add_lines(const History *history, const Value *events, const Value *parameters,
                      Page *page, Value *lines) {
  for (size_t i = value_count(events); i-- > 0;)
    if (line_wanted(history, value_at(events, i), parameters) && page_takes(page))
      push(lines, event_shown(lines->arena, value_at(events, i)));
}

static void reverse(Value *list) {
  for (size_t low = 0, high = list->count; low + 1 < high; low++, high--) {
    Member kept = list->members[low];
    list->members[low] = list->members[high - 1];
    list->members[high - 1] = kept;
  }
}

Value *answer_lines(const History *history, const Value *parameters, Problem *problem) {
  (void)problem;
  const char *account = get_text(parameters, "account");
  Value *answer = value_map(history->arena), *lines = put_list(answer, "lines"), *unstored;
  Page page = page_of(parameters);
  Arena *scratch = arena_new();
  state_release(state_elapsed(scratch, history->state, history->wall_ms, &unstored));
  add_lines(history, unstored, parameters, &page, lines);
  for (const Entry *entry = history->timeline->last; entry; entry = entry->previous) {
    Bytes events = entry->events;
    if (!entry->live || !events.size) continue;
    // Most entries do not touch one account, and need not be decoded to know it.
    if (account && !memmem(events.data, events.size, account, strlen(account))) continue;
    arena_reset(scratch);
    add_lines(history, unpack(scratch, events), parameters, &page, lines);
  }
  arena_free(scratch);
  reverse(lines);
  put_int(answer, "total", page.total);
  return answer;
}

// The referees' history

static const Entry *current(const Entry *origin) {
  return origin->version ? origin->version : origin;
}

static Value *own_events(Arena *arena, const History *history, const Entry *entry) {
  Value *own = value_list(arena);
  FOR_EACH (event, unpack(arena, entry->events)) {
    if (!get(event->value, "timed") &&
        event_known_to(event->value, history->viewer, history->state->frame.disclosed))
      push(own, event_shown(arena, event->value));
  }
  return own;
}

static Value *command_shown(Arena *arena, const History *history, const Value *command) {
  return history->viewer.veiled ? command_veiled(arena, command) : (Value *)command;
}

// That a certain player sent anything may be a secret.
static Viewer sender_shown(const History *history, const Entry *origin) {
  Viewer by = origin->row->by;
  if (origin->scheduled) return (Viewer){ROLE_SYSTEM, origin->scheduled};
  return history->viewer.veiled && by.role == ROLE_PLAYER ? (Viewer){ROLE_PLAYER} : by;
}

// What a correction voided or amended, so that it can be told without looking those entries up.
static Value *show_targets(const History *history, const Entry *correction) {
  Arena *arena = history->arena;
  Value *targets = value_list(arena);
  for (const Edit *edit = correction->edits; edit; edit = edit->next) {
    if (edit->kind != EDIT_VOID && edit->kind != EDIT_AMEND) continue;
    const Entry *target = edit->kind == EDIT_VOID ? current(edit->target) : edit->target;
    Value *shown = push(targets, entry_name(arena, edit->target));
    put_int(shown, "at_ms", target->at_ms);
    put(shown, "command", command_shown(arena, history, target->command));
  }
  reverse(targets);
  return targets;
}

static Value *show_entry(const History *history, const Entry *origin) {
  const Entry *entry = current(origin);
  Arena *arena = history->arena;
  Value *shown = entry_name(arena, origin);
  put_int(shown, "at_ms", entry->at_ms);
  put_int(shown, "wall_ms", origin->wall_ms);
  Value *by = put_map(shown, "by");
  Viewer sender = sender_shown(history, origin);
  put_text(by, "role", role_name(sender.role));
  put_text(by, "id", sender.id);
  put(shown, "command", command_shown(arena, history, entry->command));
  put(shown, "events", own_events(arena, history, entry));
  if (origin->voided_by) put_int(shown, "voided_by", origin->voided_by);
  if (entry != origin) put(shown, "original", command_shown(arena, history, origin->command));
  if (entry != origin) put_int(shown, "amended_by", entry->row->seq);
  if (entry->correction) put(shown, "targets", show_targets(history, entry));
  put_flag(shown, "correction", entry->correction);
  put_flag(shown, "inserted", origin->part > 0 && !origin->scheduled);
  put_flag(shown, "aside", entry_is_aside(history, entry));
  return shown;
}

static bool entry_wanted(Arena *scratch, const History *history, const Entry *origin,
                         const Value *parameters) {
  if (!origin->row || origin->row->seq == 0 || origin != origin->origin || !origin->present)
    return false;
  const Entry *entry = current(origin);
  const char *by = get_text(parameters, "by"), *text = get_text(parameters, "text");
  const char *about = get_text(parameters, "about");
  arena_reset(scratch);
  const Value *command = command_shown(scratch, history, entry->command);
  Viewer sender = sender_shown(history, origin);
  return type_among(command, get_text(parameters, "type")) &&
         (!by || text_is(by, sender.id) || text_is(by, role_name(sender.role))) &&
         (!text || mentions(command, text, holds, 0)) &&
         (!about || mentions(command, about, text_is, 0) ||
          mentions(own_events(scratch, history, entry), about, text_is, -1));
}

// Undo after undo goes further back, so it passes over voids and what they voided.
static const Entry *last_to_undo(const History *history) {
  for (size_t seq = history->timeline->rows - 1; seq > 0; seq--) {
    const Entry *entry = history->timeline->by_seq[seq];
    if (!entry->voided_by && !entry->scheduled && entry->row->by.role != ROLE_SYSTEM &&
        !entry_is_aside(history, entry) && !text_is(get_text(entry->command, "type"), "void"))
      return entry;
  }
  return NULL;
}

Value *answer_history(const History *history, const Value *parameters, Problem *problem) {
  (void)problem;
  Value *answer = value_map(history->arena), *entries = put_list(answer, "entries");
  Page page = page_of(parameters);
  Arena *scratch = arena_new();
  for (const Entry *entry = history->timeline->last; entry; entry = entry->previous)
    if (entry_wanted(scratch, history, entry, parameters) && page_takes(&page))
      push(entries, show_entry(history, entry));
  arena_free(scratch);
  put_int(answer, "seq", history->state->seq);
  put_int(answer, "total", page.total);
  const Entry *last = last_to_undo(history);
  if (last) put(answer, "last", show_entry(history, last));
  return answer;
}
