// Searching the corrected history: the referees' list of entries, the log, and statements.
#include "questions.h"

static bool is_id(const void *id, const char *text, bool is_key) {
  (void)is_key;
  return text_is(text, id);
}

static bool holds_text(const void *sought, const char *text, bool is_key) {
  return is_key ? text_is(text, sought) : strcasestr(text, sought) != NULL;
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

// The items to look at. If all that were chosen match, these are only the page's, and the others
// are counted at once.
static Items page_candidates(Page *page, const Choice *choice, bool all_match) {
  if (!all_match) return choice_page(choice, 0, choice->total);
  int64_t passed = page->offset > page->total ? page->offset - page->total : 0;
  Items items = choice_page(choice, passed, page->offset + page->limit - page->total - passed);
  page->total += choice->total - (int64_t)items.count;
  page->offset = page->total;
  return items;
}

static void reverse(Value *list) {
  for (size_t low = 0, high = list->count; low + 1 < high; low++, high--) {
    Member kept = list->members[low];
    list->members[low] = list->members[high - 1];
    list->members[high - 1] = kept;
  }
}

// The log and statements

static bool line_wanted(const History *history, const Value *event, const Value *parameters) {
  const char *account = get_text(parameters, "account"), *about = get_text(parameters, "about");
  if (account && !text_is(account, get_text(event, "account"))) return false;
  // The log leaves the statements' lines out, unless they are asked for by their type.
  if (!account && get(event, "account") && !get(parameters, "type")) return false;
  return event_known_to(event, history->viewer, history->state->frame.disclosed) &&
         type_among(get_text(event, "type"), get_text(parameters, "type")) &&
         (!about || value_mentions(event, is_id, about));
}

static void choose_known(const History *history, const Index *index, Heading heading,
                         const char *types, Choice *choice) {
  Viewer viewer = history->viewer;
  heading.reader = FOR_ALL;
  catalogue_choose(index->line_catalogue, heading, types, choice);
  for (int is_private = 0; is_private <= 1; is_private++) {
    bool knows_all = knows_secrets(viewer) || (history->state->frame.disclosed && !is_private);
    heading.reader = knows_all ? FOR_REFEREES : viewer.role == ROLE_PLAYER ? viewer.id : NULL;
    heading.is_private = is_private;
    if (heading.reader) catalogue_choose(index->line_catalogue, heading, types, choice);
  }
}

// False if some of those chosen may not match: a statement's lines are not filed by what they name.
static bool choose_lines(const History *history, const Index *index, const Value *parameters,
                         Choice *choice) {
  const char *account = get_text(parameters, "account"), *about = get_text(parameters, "about");
  const char *types = get_text(parameters, "type");
  if (types) choose_known(history, index, (Heading){LEDGER}, types, choice);
  bool all_match = !about || !choice->total;
  Heading heading =
      account ? (Heading){ACCOUNT, account} : (Heading){about ? LOG_ABOUT : LOG, about};
  choose_known(history, index, heading, types, choice);
  return all_match;
}

// Each line is checked again as it is shown, so that no secret depends on the index alone.
static void add_line(const History *history, const Value *event, const Value *parameters,
                     Page *page, Value *lines) {
  if (event && line_wanted(history, event, parameters) && page_takes(page))
    push(lines, event_shown(lines->arena, event));
}

static void add_unstored(const History *history, const Value *parameters, Page *page,
                         Value *lines) {
  Value *events;
  state_release(state_elapsed(history->arena, history->state, history->wall_ms, &events));
  for (size_t i = value_count(events); i-- > 0;)
    add_line(history, value_at(events, i), parameters, page, lines);
}

Value *answer_lines(const History *history, const Value *parameters, Problem *problem) {
  const Index *index = chronicle_index(history->loan, problem);
  if (!index) return NULL;
  Value *answer = value_map(history->arena), *lines = put_list(answer, "lines");
  Page page = page_of(parameters);
  add_unstored(history, parameters, &page, lines);
  Choice choice = {history->arena};
  bool all_match = choose_lines(history, index, parameters, &choice);
  Items items = page_candidates(&page, &choice, all_match);
  Bytes *packed = arena_array(history->arena, items.count, sizeof *packed);
  for (size_t i = 0; i < items.count; i++) packed[i] = index->lines[items.items[i]];
  if (!get(parameters, "account") && history->timeline->corrections)
    put_int(answer, "corrections", history->timeline->corrections);
  loan_release(history->loan);
  Arena *scratch = arena_new();
  size_t left = items.count;
  for (; left > 0 && history_goes_on(history, problem); left--, arena_reset(scratch))
    add_line(history, unpack(scratch, packed[left - 1]), parameters, &page, lines);
  arena_free(scratch);
  reverse(lines);
  put_int(answer, "total", page.total);
  return left ? NULL : answer;
}

// The referees' history

static Value *own_events(Arena *arena, const History *history, const Entry *entry) {
  Value *own = value_list(arena);
  FOR_EACH (event, unpack(arena, entry->events)) {
    if (!get(event->value, "timed") &&
        event_known_to(event->value, history->viewer, history->state->frame.disclosed))
      push(own, event_shown(arena, event->value));
  }
  return own;
}

static Value *command_shown(Arena *arena, const History *history, const Entry *entry) {
  Value *command = command_without_pictures(entry_command(arena, entry));
  return history->viewer.veiled ? command_veiled(arena, command) : command;
}

// That a certain player sent anything may be a secret.
static Viewer sender_shown(const History *history, const Entry *origin) {
  Viewer by = entry_sender(origin);
  return history->viewer.veiled && by.role == ROLE_PLAYER ? (Viewer){ROLE_PLAYER} : by;
}

// What a correction voided or amended, so that it can be told without looking those entries up.
static Value *show_targets(const History *history, const Entry *correction) {
  Arena *arena = history->arena;
  Value *targets = value_list(arena);
  for (const Edit *edit = correction->edits; edit; edit = edit->next) {
    if (edit->kind != EDIT_VOID && edit->kind != EDIT_AMEND) continue;
    const Entry *target = edit->kind == EDIT_VOID ? entry_current(edit->target) : edit->target;
    Value *shown = push(targets, entry_name(arena, edit->target));
    put_int(shown, "at_ms", target->at_ms);
    put(shown, "command", command_shown(arena, history, target));
  }
  reverse(targets);
  return targets;
}

static Value *show_entry(const History *history, const Entry *origin) {
  const Entry *entry = entry_current(origin);
  Arena *arena = history->arena;
  Value *shown = entry_name(arena, origin);
  put_int(shown, "at_ms", entry->at_ms);
  put_int(shown, "wall_ms", origin->wall_ms);
  Value *by = put_map(shown, "by");
  Viewer sender = sender_shown(history, origin);
  put_text(by, "role", role_name(sender.role));
  put_text(by, "id", sender.id);
  put(shown, "command", command_shown(arena, history, entry));
  put(shown, "events", own_events(arena, history, entry));
  if (origin->voided_by) put_int(shown, "voided_by", origin->voided_by);
  if (entry != origin) put(shown, "original", command_shown(arena, history, origin));
  if (entry != origin) put_int(shown, "amended_by", entry->row->seq);
  if (entry->correction) put(shown, "targets", show_targets(history, entry));
  put_flag(shown, "correction", entry->correction);
  put_flag(shown, "inserted", origin->part > 0 && !origin->scheduled);
  put_flag(shown, "aside", entry_is_aside(entry));
  return shown;
}

static bool names(Arena *scratch, const History *history, const Entry *entry, const char *id) {
  FOR_EACH (event, own_events(scratch, history, entry))
    if (value_mentions(event->value, is_id, id)) return true;
  return value_mentions(command_shown(scratch, history, entry), is_id, id);
}

// For an entry of a type that is wanted.
static bool entry_wanted(Arena *scratch, const History *history, const Entry *origin,
                         const Value *parameters) {
  const Entry *entry = entry_current(origin);
  const char *by = get_text(parameters, "by"), *text = get_text(parameters, "text");
  const char *about = get_text(parameters, "about");
  arena_reset(scratch);
  Viewer sender = sender_shown(history, origin);
  return (!by || text_is(by, sender.id) || text_is(by, role_name(sender.role))) &&
         (!text || value_mentions(command_shown(scratch, history, entry), holds_text, text)) &&
         (!about || names(scratch, history, entry, about));
}

// False if some of those chosen may not match. Entries are filed as an unveiled referee sees them.
static bool choose_entries(const History *history, const Index *index, const Value *parameters,
                           Choice *choice) {
  const char *by = get_text(parameters, "by"), *about = get_text(parameters, "about");
  Heading heading = about ? (Heading){ENTRIES_ABOUT, about} : (Heading){by ? SENDER : ENTRIES, by};
  catalogue_choose(index->entry_catalogue, heading, get_text(parameters, "type"), choice);
  return !get(parameters, "text") && !(about && by) && !(history->viewer.veiled && (about || by));
}

// Undo after undo goes further back, so it passes over voids and what they voided.
static const Entry *last_to_undo(const History *history) {
  for (int64_t seq = history->timeline->rows - 1; seq > 0; seq--) {
    const Entry *entry = timeline_row(history->timeline, seq);
    if (!entry->voided_by && entry->row->by.role != ROLE_SYSTEM && !entry_is_aside(entry) &&
        !(entry->correction && text_is(entry->declared->name, "void")))
      return entry;
  }
  return NULL;
}

Value *answer_history(const History *history, const Value *parameters, Problem *problem) {
  const Index *index = chronicle_index(history->loan, problem);
  if (!index) return NULL;
  Value *answer = value_map(history->arena), *entries = put_list(answer, "entries");
  Page page = page_of(parameters);
  Choice choice = {history->arena};
  bool all_match = choose_entries(history, index, parameters, &choice);
  Items items = page_candidates(&page, &choice, all_match);
  Arena *scratch = arena_new();
  for (; items.count > 0 && history_goes_on(history, problem); items.count--) {
    const Entry *entry = index->entries[items.items[items.count - 1]];
    if ((all_match || entry_wanted(scratch, history, entry, parameters)) && page_takes(&page))
      push(entries, show_entry(history, entry));
  }
  arena_free(scratch);
  put_int(answer, "seq", history->state->seq);
  put_int(answer, "total", page.total);
  const Entry *last = last_to_undo(history);
  if (last) put(answer, "last", show_entry(history, last));
  return items.count ? NULL : answer;
}
