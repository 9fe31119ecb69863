// Declared shapes. One table checks a command or a campaign file and gives its JSON Schema.
#pragma once

#include "vega/value.h"

// Ids are measured in bytes and names in characters; the sizes are those of a buffer for one.
enum { ID_LENGTH = 40, ID_SIZE = ID_LENGTH + 1, NAME_LENGTH = 80, NAME_SIZE = 4 * NAME_LENGTH + 1 };
enum { REASON_LENGTH = 300, COLOUR_LENGTH = 7 };

typedef enum {
  FIELD_BOOL,
  FIELD_INT,     // from `min` to `max`
  FIELD_REAL,    // from `min` up to but not `max`
  FIELD_TEXT,    // `min` to `max` characters
  FIELD_CHOICE,  // one of `choices`
  FIELD_ID,      // names an existing `of`, or is one of `choices`; with no `of`, any well-formed id
  FIELD_INSTANT, // a date and time with its UTC offset
  FIELD_COLOUR,  // #rrggbb
  FIELD_LIST,    // `min` to `max` of `item`
  FIELD_MAP,     // up to `max` ids of `of`, each with an `item`
  FIELD_RECORD,  // an object with `fields`; with none declared, any object
} FieldType;

// The fields that go with one kind of order, as names with spaces between.
typedef struct {
  const char *name, *needs, *may_have;
} OrderForm;

typedef struct Field Field;
struct Field {
  const char *name; // NULL ends a table
  FieldType type;
  const char *summary;
  bool optional;
  bool referee_only;
  bool deprecated; // still heeded for programs that send it; pages do not
  int64_t min, max;
  const char *of;             // a kind of thing in the game, such as "army"
  const char *const *choices; // NULL-ended
  const Field *item;
  const Field *fields;
  // Of an order, whose first field chooses its kind: for the schema. The game does the checking.
  OrderForm (*form)(int kind);
};

// Tells whether an id exists. With no `exists`, ids are checked for their form alone.
typedef struct {
  bool (*exists)(const void *game, const char *kind, const char *id);
  const void *game;
} Lookup;

bool is_colour(const char *text);

// Faults are a list of {place, code, detail}; a place reads like `zones[3].adjacent[0]`.
// Those of `fields_check` have a `path` too, and `min` and `max` if a bound is broken.
void fault_add(Value *faults, const char *place, const char *code, const char *format, ...)
    PRINTF_LIKE(4);
// Adds every fault of `record` to `faults`. `place` is where the record stands, "" at the top.
void fields_check(const Field *fields, const Value *record, const char *place, Lookup lookup,
                  Value *faults);
// Makes an `invalid` Problem of one or more faults, and returns false.
bool faults_refuse(Value *faults, Problem *problem);
// Both of the above: true if the record has no fault.
bool fields_accept(Arena *arena, const Field *fields, const Value *record, Lookup lookup,
                   Problem *problem);
// The JSON Schema of a record. `x-of` and `x-referee-only` carry what a form needs besides.
Value *fields_schema(Arena *arena, const Field *fields);
