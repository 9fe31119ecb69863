// The list of players, as a spreadsheet saves it. docs/campaign-file.md tells what is read.
#pragma once

#include "spreadsheet.h"

// The file, and then what the organiser may say about it: the `choices` below, which may be NULL.
extern const Field roster_fields[];
#define ROSTER_CHOICES (roster_fields + 1)

// A campaign file's {alliances, armies}, with the ids of the armies whose alliance was `dealt` or
// whose points were `assumed`, if any. Or NULL, and a problem whose `faults` have, besides their
// place, code and detail, the `row`, `column` and `value` at fault where there is one.
Value *roster_read(Arena *arena, Bytes bytes, const Value *choices, Problem *problem);
// The sheet's columns, and those that would be read. NULL only if it is no sheet at all.
Value *roster_columns(Arena *arena, Bytes bytes, const Value *choices, Problem *problem);
