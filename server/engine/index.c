// Files a chronicle's lines and entries under the headings by which they are asked for.
#include "chronicle.h"

static bool mentions_at(const Value *value, Mention visit, const void *context, bool nested) {
  if (value->kind == VALUE_TEXT) return visit(context, value->text, false);
  FOR_EACH (member, value) {
    if (text_is(member->key, "seen_by")) continue;
    if (nested && member->key && visit(context, member->key, true)) return true;
    if (mentions_at(member->value, visit, context, true)) return true;
  }
  return false;
}

bool value_mentions(const Value *value, Mention visit, const void *context) {
  return mentions_at(value, visit, context, false);
}

const Entry *entry_current(const Entry *origin) {
  return origin->version ? origin->version : origin;
}

Viewer entry_sender(const Entry *origin) {
  return origin->scheduled ? (Viewer){ROLE_SYSTEM, origin->scheduled} : origin->row->by;
}

typedef struct {
  Catalogue *catalogue;
  const char *type;
  uint32_t item;
  const Value *seen_by;
  char mentioned; // the kind of heading for the ids that it names
  bool is_private;
} Filing;

// Each reader finds an item under one heading at most: everybody's, or their own.
static void file_under(const Filing *filing, char kind, const char *subject) {
  Heading heading = {kind, subject, filing->seen_by ? FOR_REFEREES : FOR_ALL, filing->is_private};
  catalogue_file(filing->catalogue, heading, filing->type, filing->item);
  if (!filing->seen_by) return;
  FOR_EACH (player, filing->seen_by) {
    if (player->value->kind != VALUE_TEXT || !*player->value->text) continue;
    heading.reader = player->value->text;
    catalogue_file(filing->catalogue, heading, filing->type, filing->item);
  }
}

static bool file_mention(const void *filing, const char *text, bool is_key) {
  (void)is_key;
  if (strlen(text) <= ID_LENGTH) file_under(filing, ((const Filing *)filing)->mentioned, text);
  return false;
}

static void add_line(Index *index, const Value *event, Bytes packed) {
  Filing filing = {index->line_catalogue,
                   get_text(event, "type"),
                   index->now.lines++,
                   get(event, "seen_by"),
                   LOG_ABOUT,
                   get(event, "seen_by") && get(event, "private")};
  index->lines =
      arena_extend(index->arena, index->lines, filing.item, &index->line_capacity, sizeof packed);
  index->lines[filing.item] = packed;
  file_under(&filing, get(event, "account") ? LEDGER : LOG, NULL);
  if (get_text(event, "account")) file_under(&filing, ACCOUNT, get_text(event, "account"));
  if (!get(event, "account")) value_mentions(event, file_mention, &filing);
}

static void add_entry(Index *index, const Entry *origin, const Value *command,
                      const Value *events) {
  Filing filing = {index->entry_catalogue, get_text(command, "type"), index->now.entries++, NULL,
                   ENTRIES_ABOUT};
  index->entries = arena_extend(index->arena, index->entries, filing.item, &index->entry_capacity,
                                sizeof(Entry *));
  index->entries[filing.item] = origin;
  file_under(&filing, ENTRIES, NULL);
  Viewer by = entry_sender(origin);
  file_under(&filing, SENDER, role_name(by.role));
  if (by.id) file_under(&filing, SENDER, by.id);
  value_mentions(command, file_mention, &filing);
  FOR_EACH (event, events)
    if (!get(event->value, "timed")) value_mentions(event->value, file_mention, &filing);
}

static void add(Index *index, Arena *scratch, const Entry *entry) {
  const Value *events = unpack(scratch, entry->events);
  Bytes rest = pack_items(entry->events);
  for (size_t i = 0; entry->live && value_at(events, i); i++)
    add_line(index, value_at(events, i), pack_take(&rest));
  int64_t seq = entry->row->seq;
  if (seq > 0 && entry == entry->origin && entry->present)
    add_entry(index, entry, entry_command(scratch, entry_current(entry)),
              entry->version ? unpack(scratch, entry->version->events) : events);
  if (entry->part) return;
  index->after_row =
      arena_extend(index->arena, index->after_row, seq, &index->row_capacity, sizeof index->now);
  index->after_row[seq] = index->now;
}

static Index *index_new(Timeline *timeline) {
  Arena *arena = arena_new();
  Index *index =
      arena_copy(arena, &(Index){arena, catalogue_new(arena), catalogue_new(arena)}, sizeof *index);
  Arena *scratch = arena_new();
  add(index, scratch, timeline->first);
  arena_free(scratch);
  timeline->unchanged = 0;
  return index;
}

const Index *chronicle_index(Loan loan, Problem *problem) {
  Chronicle *chronicle = loan.chronicle;
  Timeline *timeline = chronicle->timeline;
  if (!chronicle->index) chronicle->index = index_new(timeline);
  Index *index = chronicle->index;
  index->now = index->after_row[timeline->unchanged];
  catalogue_cut(index->line_catalogue, index->now.lines);
  catalogue_cut(index->entry_catalogue, index->now.entries);
  Arena *scratch = arena_new();
  const Entry *entry = timeline_row(timeline, timeline->unchanged)->next;
  for (; entry && memory_allows(loan.bound, chronicle_size(chronicle), problem);
       entry = entry->next) {
    if (!entry->row) continue;
    arena_reset(scratch);
    add(index, scratch, entry);
    if (!entry->part) timeline->unchanged = entry->row->seq;
  }
  arena_free(scratch);
  return entry ? NULL : index;
}
