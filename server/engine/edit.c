// What each kind of correction does to the timeline.
#include <inttypes.h>

#include "correction.h"

static void note_change(Timeline *timeline, const Entry *entry) {
  if (entry->anchor < timeline->unchanged) timeline->unchanged = entry->anchor;
}

// Voiding a correction changes the timeline wherever that correction did.
static void touch(Timeline *timeline, Entry *correction, Entry *entry) {
  if (!entry || entry->touched == correction->row->seq) return;
  entry->touched = (int32_t)correction->row->seq;
  if (entry->anchor < correction->reach) correction->reach = entry->anchor;
  note_change(timeline, entry);
  for (const Edit *edit = entry->edits; edit; edit = edit->next) {
    touch(timeline, correction, edit->target);
    touch(timeline, correction, edit->made);
  }
}

static bool add_edit(Timeline *timeline, Entry *correction, Edit edit) {
  edit.next = correction->edits;
  correction->edits = arena_copy(timeline->arena, &edit, sizeof edit);
  touch(timeline, correction, edit.target);
  touch(timeline, correction, edit.made);
  return true;
}

void timeline_void(Timeline *timeline, Entry *correction, Entry *target) {
  add_edit(timeline, correction, (Edit){.kind = EDIT_VOID, .target = target});
}

void timeline_lapse(Timeline *timeline, Entry *correction, Entry *target) {
  add_edit(timeline, correction, (Edit){.kind = EDIT_VOID, .target = target, .lapses = true});
}

void timeline_insert(Timeline *timeline, Entry *correction, Entry *made) {
  add_edit(timeline, correction, (Edit){.kind = EDIT_INSERT, .made = made});
}

// With no `part`, the only command that the correction brought.
static Entry *brought_by(const Entry *correction, int64_t part) {
  Entry *found = NULL;
  for (const Edit *edit = correction->edits; edit; edit = edit->next) {
    if (!edit->made || !edit->made->row) continue;
    if (part ? edit->made->part != part : edit->made->scheduled != NULL) continue;
    if (found) return NULL;
    found = edit->made;
  }
  return found;
}

static Entry *entry_numbered(const Timeline *timeline, int64_t seq, int64_t part) {
  Entry *own = seq > timeline->base ? timeline_row(timeline, seq) : NULL;
  return own && part ? brought_by(own, part) : own;
}

Entry *entry_named(const Timeline *timeline, const Value *name) {
  return entry_numbered(timeline, get_int(name, "seq", 0), get_int(name, "part", 0));
}

static bool stands(const Entry *target, Problem *problem) {
  if (target->present && !target->voided_by) return true;
  return problem_conflict(
      problem, "already_void", "seq",
      "That entry has been voided. To bring it back, void the correction that did it.");
}

static Entry *target_of(const Timeline *timeline, const Entry *correction, const Value *command,
                        Problem *problem) {
  Entry *target = entry_named(timeline, command);
  if (target && target->row != correction->row)
    return stands(target->origin, problem) ? target->origin : NULL;
  problem_invalid(problem, "seq", "There is no such entry: the journal has rows 1 to %" PRId64 ".",
                  correction->row->seq - 1);
  return NULL;
}

// Links a mark after everything of that time, cutting in two the gap that it falls in.
static Entry *mark_at(Timeline *timeline, const Entry *correction, int64_t at_ms) {
  Entry *after = correction->previous;
  while (after->at_ms > at_ms) after = after->previous;
  return timeline_cut(timeline, after, at_ms);
}

bool entry_prepares(const Entry *entry) {
  return entry->declared == prepare_commands[0];
}

// Another campaign file comes before all that was entered, and after the files that it replaces.
static Entry *mark_at_beginning(Timeline *timeline) {
  Entry *after = timeline->first;
  while (after->next->part && entry_prepares(after->next)) after = after->next;
  return timeline_link(timeline, after, (Entry){.wall_ms = after->wall_ms});
}

static Entry *bring(Timeline *timeline, Entry *mark, const Entry *correction, int part,
                    const Value *command) {
  mark->row = correction->row;
  mark->part = part;
  const Value *brought = get(command, "command");
  timeline_fill(timeline, mark, brought, pack_encode(timeline->arena, brought));
  return mark;
}

static bool in_the_past(const Entry *correction, const Value *command, const char *field,
                        Problem *problem) {
  int64_t at_ms = get_int(command, field, -1);
  int64_t now_ms =
      correction->at_ms < correction->row->at_ms ? correction->at_ms : correction->row->at_ms;
  return (at_ms >= 0 && at_ms <= now_ms) ||
         problem_fault(problem, field, "in_the_future",
                       "That is in the future: the clock stands at %" PRId64 " ms.", now_ms);
}

static bool edit_amend(Timeline *timeline, Entry *correction, int part, const Value *command,
                       Problem *problem) {
  Entry *target = target_of(timeline, correction, command, problem);
  if (!target) return false;
  if (target->correction) {
    const Entry *brought = brought_by(target, 0);
    if (!brought)
      return problem_invalid(problem, "seq", "That is a correction: void it, and make another.");
    target = brought->origin;
    if (!stands(target, problem)) return false;
  }
  // The amendment takes over the gap before its target, which may be followed by a span of its own.
  Entry mark = {.wall_ms = target->wall_ms, .at_ms = target->at_ms, .origin = target};
  mark.gap_ms = target->gap_ms;
  mark.gap_by = target->gap_by;
  target->gap_ms = 0;
  Entry *made = timeline_link(timeline, target->previous, mark);
  bring(timeline, made, correction, part, command);
  const Entry *last = target->version ? target->version : target;
  if (made->declared == last->declared) made->first_dice = last->dice;
  return add_edit(timeline, correction, (Edit){.kind = EDIT_AMEND, .target = target, .made = made});
}

static bool edit_insert(Timeline *timeline, Entry *correction, int part, const Value *command,
                        Problem *problem) {
  if (!in_the_past(correction, command, "at_ms", problem)) return false;
  Entry *mark = is_preparation(get(command, "command"))
                    ? mark_at_beginning(timeline)
                    : mark_at(timeline, correction, get_int(command, "at_ms", 0));
  timeline_insert(timeline, correction, bring(timeline, mark, correction, part, command));
  return true;
}

static bool edit_skip(Timeline *timeline, Entry *correction, const Value *command,
                      Problem *problem) {
  int64_t from_ms = get_int(command, "from_ms", -1), to_ms = get_int(command, "to_ms", -1);
  if (from_ms < 0 || from_ms >= to_ms)
    return problem_fault(problem, "to_ms", "backwards", "The span must end after it begins.");
  if (!in_the_past(correction, command, "to_ms", problem)) return false;
  Entry *start = mark_at(timeline, correction, from_ms);
  Entry *end = mark_at(timeline, correction, to_ms);
  return add_edit(timeline, correction, (Edit){.kind = EDIT_SKIP, .target = start, .made = end});
}

bool timeline_edit(Timeline *timeline, Entry *correction, int part, const Value *command,
                   Problem *problem) {
  const char *type = get_text(command, "type");
  if (text_is(type, "skip")) return edit_skip(timeline, correction, command, problem);
  if (text_is(type, "void")) {
    Entry *target = target_of(timeline, correction, command, problem);
    if (target) timeline_void(timeline, correction, target);
    return target;
  }
  const Value *brought = get(command, "command");
  if (!get_text(brought, "type") || is_correction(brought))
    return problem_invalid(problem, "command", "It must be a command, and not a correction.");
  return (text_is(type, "amend") ? edit_amend : edit_insert)(timeline, correction, part, command,
                                                             problem);
}

static int64_t packed_int(Arena *scratch, Bytes map, const char *key) {
  const Value *number = unpack(scratch, pack_get(map, key));
  return number && number->kind == VALUE_INT ? number->integer : 0;
}

static Entry *entry_in(Arena *scratch, const Timeline *timeline, Bytes name) {
  arena_reset(scratch);
  return entry_numbered(timeline, packed_int(scratch, name, "seq"),
                        packed_int(scratch, name, "part"));
}

static void revise_entry(Timeline *timeline, Entry *correction, Entry *entry, Bytes revision) {
  Bytes events = pack_get(revision, "events"), dice = pack_get(revision, "dice");
  if (events.size) entry->events = pack_items(events).size ? events : (Bytes){0};
  if (dice.size) add_edit(timeline, correction, (Edit){.kind = EDIT_DICE, entry, .dice = dice});
  note_change(timeline, entry);
}

// What a stored correction found when it ran: the commands that its cascade voided, and the
// entries whose events or dice came out otherwise. The dice last only as long as the correction
// stands, so that undoing it brings back exactly the earlier ones.
void timeline_revise(Timeline *timeline, Entry *correction) {
  Arena *scratch = arena_new();
  Bytes revisions = correction->row->revisions;
  for (Bytes rest = pack_items(pack_get(revisions, "cascaded")); rest.size;) {
    Entry *target = entry_in(scratch, timeline, pack_take(&rest));
    if (target) timeline_void(timeline, correction, target);
  }
  given_revise(timeline, correction, revisions);
  for (Bytes rest = pack_items(pack_get(revisions, "entries")); rest.size;) {
    Bytes revision = pack_take(&rest);
    Entry *entry = entry_in(scratch, timeline, revision);
    if (entry) revise_entry(timeline, correction, entry, revision);
  }
  arena_free(scratch);
}
