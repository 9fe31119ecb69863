// Which row of a roster holds its headings, and which columns they name.
#pragma once

#include "spreadsheet.h"

// A player's given name may stand in a column of its own.
typedef enum {
  COLUMN_PLAYER,
  COLUMN_ARMY,
  COLUMN_ALLIANCE,
  COLUMN_POINTS,
  COLUMN_GIVEN
} RosterColumn;
enum { COLUMNS = COLUMN_GIVEN };
extern const char *const column_names[COLUMNS];

typedef struct {
  SheetRow row;        // its number is 0 if the sheet has no headings
  int found;           // how many columns it names
  int at[COLUMNS + 1]; // or NONE
  bool twice[COLUMNS + 1];
} Header;

// "" beyond the row's ends.
const char *cell_at(const SheetRow *row, int index);
// Its plain name, without what follows a colon or a bracket.
const char *heading_of(Arena *arena, const char *cell);
Header header_read(Arena *arena, const SheetRow *row);
// Also splits the text, by the delimiter that suits it best.
Header header_find(Arena *arena, const char *text, Spreadsheet *sheet);
