// Delimited text as spreadsheets save it or put it on the clipboard.
#pragma once

#include "vega/field.h"

enum { MAX_SHEET_SIZE = 1 << 20, MAX_SHEET_ROWS = 10000 };

typedef struct {
  int number;   // as the spreadsheet shows it
  Value *cells; // texts, composed (NFC) and with their spaces tidied
} SheetRow;

typedef struct {
  SheetRow *rows; // those that are not empty
  int count;
  int unclosed; // the first row with a quotation mark that swallows later rows, or 0
  bool too_long;
} Spreadsheet;

// UTF-8 whose lines end in \n; or NULL, with a fault. `encoding` is iconv's name, or NULL.
const char *spreadsheet_text(Arena *arena, Bytes bytes, const char *encoding, Value *faults);
// The delimiters worth trying. A `sep=` line names the only one, and `text` moves past it.
const char *spreadsheet_delimiters(Arena *arena, const char **text);
Spreadsheet spreadsheet_split(Arena *arena, const char *text, char delimiter);
// What is left of a name once case, accents and the kind of apostrophe are set aside.
const char *plain_name(Arena *arena, const char *name);

typedef enum { NUMBER_GOOD, NUMBER_BAD, NUMBER_AMBIGUOUS } Reading;
// Takes "1500", "1 500", "1500,00", "1,500.00" and "1500 pts". In "1,500" and "1.500" the mark is
// for thousands in one language and for decimals in the other.
Reading spreadsheet_number(const char *text, int64_t most, int64_t *number);
