// Checking values against their declared shapes.
#include "vega/field.h"

#include <inttypes.h>
#include <stdio.h>

#include "vega/text.h"

// Enough to mend a file in one go, and a bound on the answer to a senseless one.
enum { MAX_FAULTS = 200 };

// A place is a chain of these on the stack, and is put into words only if it has a fault.
typedef struct Place {
  const struct Place *parent;
  const char *name; // NULL for a list's item
  size_t index;
  const Field *map; // set where `name` is an id, and so a key of this map
} Place;

typedef struct {
  Lookup lookup;
  Value *faults;
} Checker;

static Value *add(Value *faults, const char *place, const char *code, const char *format,
                  va_list arguments) {
  if (value_count(faults) >= MAX_FAULTS) return NULL;
  char where[sizeof((Problem){0}).field], detail[sizeof((Problem){0}).detail];
  text_set(where, sizeof where, place);
  text_vformat(detail, sizeof detail, format, arguments);
  Value *fault = push_map(faults);
  put_text(fault, "place", where);
  put_text(fault, "code", code);
  put_text(fault, "detail", detail);
  return fault;
}

void fault_add(Value *faults, const char *place, const char *code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(faults, place, code, format, arguments);
  va_end(arguments);
}

static const char *spell(Arena *arena, const Place *place) {
  if (!place->parent) return place->name;
  const char *outer = spell(arena, place->parent);
  if (!place->name) return arena_format(arena, "%s[%zu]", outer, place->index);
  return arena_format(arena, "%s%s%s", outer, *outer ? "." : "", place->name);
}

// The place step by step, since an id may hold dots and only its kind tells what it names.
static void push_steps(Value *path, const Place *place) {
  if (!place->parent) return;
  push_steps(path, place->parent);
  Value *step = push_map(path);
  if (!place->name) {
    put_int(step, "index", (int64_t)place->index);
    return;
  }
  char name[sizeof((Problem){0}).field];
  text_set(name, sizeof name, place->name);
  put_text(step, place->map ? "id" : "field", name);
  if (place->map) put_text(step, "of", place->map->of);
}

// Gives NULL once there are too many.
PRINTF_LIKE(4)
static Value *fault(const Checker *checker, const Place *place, const char *code,
                    const char *format, ...) {
  if (value_count(checker->faults) >= MAX_FAULTS) return NULL;
  va_list arguments;
  va_start(arguments, format);
  Value *added =
      add(checker->faults, spell(checker->faults->arena, place), code, format, arguments);
  va_end(arguments);
  push_steps(put_list(added, "path"), place);
  return added;
}

static void with_bounds(const Field *field, Value *added) {
  if (!added) return;
  put_int(added, "min", field->min);
  put_int(added, "max", field->max);
}

static const char *listed(Arena *arena, const char *so_far, const char *word) {
  return so_far ? arena_format(arena, "%s, %s", so_far, word) : word;
}

static bool has_control(const char *text, const char *allowed) {
  for (; *text; text++)
    if (((unsigned char)*text < ' ' || *text == 0x7F) && !strchr(allowed, *text)) return true;
  return false;
}

static void check_id(const Checker *checker, const Field *field, const char *id, const Place *at) {
  const Lookup *lookup = &checker->lookup;
  if (text_index(field->choices, id) >= 0) return;
  // JavaScript objects cannot hold a member named __proto__.
  if (!*id || strlen(id) > ID_LENGTH || has_control(id, "") || text_is(id, "__proto__"))
    fault(checker, at, "bad_id", "An id is 1 to %d bytes of plain text.", ID_LENGTH);
  else if (field->of && lookup->exists && !lookup->exists(lookup->game, field->of, id))
    fault(checker, at, "unknown_id", "There is no %s \"%s\".", field->of, id);
}

static void check_choice(const Checker *checker, const Field *field, const char *text,
                         const Place *at) {
  if (text_index(field->choices, text) >= 0) return;
  const char *choices = NULL;
  for (const char *const *choice = field->choices; *choice; choice++)
    choices = listed(checker->faults->arena, choices, *choice);
  fault(checker, at, "bad_choice", "It must be one of: %s.", choices);
}

static void check_text(const Checker *checker, const Field *field, const char *text,
                       const Place *at) {
  int64_t length = (int64_t)text_length(text);
  if (length < field->min || length > field->max)
    with_bounds(field, fault(checker, at, "bad_length",
                             "It must have %" PRId64 " to %" PRId64 " characters.", field->min,
                             field->max));
  else if (has_control(text, "\t\r\n"))
    fault(checker, at, "bad_text", "It holds a control character.");
}

bool is_colour(const char *text) {
  return text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == COLOUR_LENGTH - 1 &&
         !text[COLOUR_LENGTH];
}

static void check_number(const Checker *checker, const Field *field, const Value *value,
                         const Place *at) {
  double number = value->kind == VALUE_INT ? (double)value->integer : value->real;
  bool open = field->type == FIELD_REAL;
  if (number < (double)field->min || number > (double)field->max ||
      (open && number == (double)field->max))
    with_bounds(field,
                fault(checker, at, "out_of_range", "It must be from %" PRId64 " %s %" PRId64 ".",
                      field->min, open ? "up to but not" : "to", field->max));
}

static void check_value(const Checker *checker, const Field *field, const Value *value,
                        const Place *at);

static void check_items(const Checker *checker, const Field *field, const Value *parent,
                        const Place *at) {
  if (parent->count < field->min || parent->count > field->max) {
    with_bounds(field, fault(checker, at, "bad_count",
                             "It must have %" PRId64 " to %" PRId64 " entries, not %u.", field->min,
                             field->max, parent->count));
    return;
  }
  FOR_EACH (member, parent) {
    Place inner = {at, member->key, member - parent->members, member->key ? field : NULL};
    if (member->key) check_id(checker, field, member->key, &inner);
    check_value(checker, field->item, member->value, &inner);
  }
}

static void check_known(const Checker *checker, const Field *fields, const Place *at) {
  for (const Field *field = fields; field->name; field++)
    if (text_is(field->name, at->name)) return;
  if (value_count(checker->faults) >= MAX_FAULTS) return;
  const char *names = NULL;
  for (const Field *field = fields; field->name; field++)
    names = listed(checker->faults->arena, names, field->name);
  fault(checker, at, "unknown_field", "There is no such field. The fields here are: %s.",
        names ? names : "none");
}

static void check_record(const Checker *checker, const Field *fields, const Value *record,
                         const Place *at) {
  if (!fields) return;
  FOR_EACH (member, record) check_known(checker, fields, &(Place){at, member->key});
  for (const Field *field = fields; field->name; field++) {
    const Value *value = get(record, field->name);
    Place inner = {at, field->name};
    if (value)
      check_value(checker, field, value, &inner);
    else if (!field->optional)
      fault(checker, &inner, "missing", "It is missing. %s", field->summary ? field->summary : "");
  }
}

static const struct {
  ValueKind kind;
  const char *words;
} wanted[] = {
    [FIELD_BOOL] = {VALUE_BOOL, "true or false"},
    [FIELD_INT] = {VALUE_INT, "a whole number"},
    [FIELD_REAL] = {VALUE_REAL, "a number"},
    [FIELD_TEXT] = {VALUE_TEXT, "text"},
    [FIELD_CHOICE] = {VALUE_TEXT, "text"},
    [FIELD_ID] = {VALUE_TEXT, "an id, as text"},
    [FIELD_INSTANT] = {VALUE_TEXT, "a date and time, as text"},
    [FIELD_COLOUR] = {VALUE_TEXT, "a colour, as text"},
    [FIELD_LIST] = {VALUE_LIST, "a list"},
    [FIELD_MAP] = {VALUE_MAP, "an object"},
    [FIELD_RECORD] = {VALUE_MAP, "an object"},
};

static void check_value(const Checker *checker, const Field *field, const Value *value,
                        const Place *at) {
  bool whole_real = field->type == FIELD_REAL && value->kind == VALUE_INT;
  if (value->kind != wanted[field->type].kind && !whole_real) {
    fault(checker, at, "wrong_type", "It must be %s.", wanted[field->type].words);
    return;
  }
  switch (field->type) {
  case FIELD_BOOL: break;
  case FIELD_INT:
  case FIELD_REAL: check_number(checker, field, value, at); break;
  case FIELD_TEXT: check_text(checker, field, value->text, at); break;
  case FIELD_CHOICE: check_choice(checker, field, value->text, at); break;
  case FIELD_ID: check_id(checker, field, value->text, at); break;
  case FIELD_INSTANT:
    if (!text_instant(value->text, &(int64_t){0}))
      fault(checker, at, "bad_instant", "It must read like 2027-03-13T09:00+01:00.");
    break;
  case FIELD_COLOUR:
    if (!is_colour(value->text)) fault(checker, at, "bad_colour", "It must read like #0072b2.");
    break;
  case FIELD_LIST:
  case FIELD_MAP: check_items(checker, field, value, at); break;
  case FIELD_RECORD: check_record(checker, field->fields, value, at); break;
  }
}

void fields_check(const Field *fields, const Value *record, const char *place, Lookup lookup,
                  Value *faults) {
  static const Field none[] = {{0}};
  Field whole = {.type = FIELD_RECORD, .fields = fields ? fields : none};
  check_value(&(Checker){lookup, faults}, &whole, record ? record : value_null(faults->arena),
              &(Place){.name = place});
}

bool faults_refuse(Value *faults, Problem *problem) {
  const Value *first = value_at(faults, 0);
  const char *place = get_text(first, "place");
  size_t others = value_count(faults) - 1;
  char more[64] = "";
  if (others) snprintf(more, sizeof more, " (and %zu more, listed in \"faults\")", others);
  problem_invalid(problem, place, "%s%s%s%s", place, *place ? ": " : "", get_text(first, "detail"),
                  more);
  problem->more = value_map(faults->arena);
  put(problem->more, "faults", faults);
  return false;
}

bool fields_accept(Arena *arena, const Field *fields, const Value *record, Lookup lookup,
                   Problem *problem) {
  Value *faults = value_list(arena);
  fields_check(fields, record, "", lookup, faults);
  return value_count(faults) == 0 || faults_refuse(faults, problem);
}
