// The list of players, as a spreadsheet saves it. docs/campaign-file.md tells what is read.
#pragma once

#include "spreadsheet.h"

// A campaign file's {alliances, armies}. Or NULL, and a problem whose `faults` have, besides their
// place, code and detail, the `row`, `column` and `value` at fault where there is one.
Value *roster_read(Arena *arena, Bytes bytes, Problem *problem);
