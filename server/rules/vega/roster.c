#include "roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "headings.h"
#include "tools.h"

enum { QUOTED_SIZE = 120, CHOICE_LENGTH = 1000 };

// clang-format off
#define CHOSEN(name, summary) {name, FIELD_TEXT, summary, .optional = true, .min = 1, .max = CHOICE_LENGTH}
// clang-format on
const Field roster_fields[] = {
    {"base64", FIELD_TEXT, "The file's bytes.", .max = INT64_C(2) * MAX_SHEET_SIZE},
    CHOSEN("player", "The players' column: its heading, its number from 1, or `none`. Two may be "
                     "joined, as in `4+3`."),
    CHOSEN("army", "The armies' column, likewise."),
    CHOSEN("alliance", "The alliances' column, likewise."),
    CHOSEN("points", "The points' column, likewise."),
    {"headings", FIELD_INT, "The row of the headings; 0 if there is none.", .optional = true,
     .max = MAX_SHEET_ROWS},
    {"default_points", FIELD_INT, "For armies that have none.", .optional = true,
     .max = MAX_POINTS},
    {"deal", FIELD_LIST, "Armies with no alliance are dealt evenly among the sheet's and these.",
     .optional = true, .max = MAX_ALLIANCES,
     .item = &(const Field){"alliance", FIELD_TEXT, "Its name.", .min = 1, .max = NAME_LENGTH}},
    {"encoding", FIELD_TEXT, "As iconv names it, such as CP1250.", .optional = true, .min = 1,
     .max = ID_LENGTH},
    {0}};

typedef struct {
  Arena *arena;
  const Value *choices;
  Spreadsheet sheet;
  Header header;
  int width; // of the sheet's widest row
  const SheetRow *row;
  Value *faults, *alliances, *armies;
  Value *dealt, *assumed; // ids of armies
  Value *spellings;       // for each alliance's plain name, how often each spelling is used
  Value *rows;            // for each player's army, its row
  Value *ids;             // for each id given, how many names have asked for it
} Reader;

static void complain(const Reader *reader, const char *code, int column, const char *value,
                     const char *detail) {
  size_t index = value_count(reader->faults);
  const char *place = arena_format(reader->arena, "row %d", reader->row->number);
  fault_add(reader->faults, place, code, "%s", detail);
  Value *fault = value_at(reader->faults, index);
  if (!fault) return;
  put_int(fault, "row", reader->row->number);
  if (column < COLUMNS) put_text(fault, "column", column_names[column]);
  put_text(fault, "value", value);
}

// ── The header ──

// By its number or its heading. NONE if that is no column, or two.
static int column_named(const Reader *reader, const char *name) {
  const char *plain = plain_name(reader->arena, name);
  char *end;
  long number = strtol(name, &end, 10);
  if (!*end) return number >= 1 && number <= reader->width ? (int)number - 1 : NONE;
  int found = NONE;
  for (int index = 0; index < reader->width; index++) {
    const char *cell = cell_at(&reader->header.row, index);
    if (!*cell || !text_is(plain_name(reader->arena, cell), plain)) continue;
    if (found != NONE) return NONE;
    found = index;
  }
  return found;
}

static void choose_column(Reader *reader, RosterColumn column, const char *name) {
  Header *header = &reader->header;
  const char *plus = column == COLUMN_PLAYER ? strchr(name, '+') : NULL;
  header->twice[column] = false;
  header->at[column] = column_named(reader, name);
  if (column == COLUMN_PLAYER) header->at[COLUMN_GIVEN] = NONE;
  if (plus && header->at[column] == NONE) {
    header->at[COLUMN_GIVEN] = column_named(reader, arena_slice(reader->arena, name, plus - name));
    if (header->at[COLUMN_GIVEN] != NONE) header->at[column] = column_named(reader, plus + 1);
  }
  if (header->at[column] == NONE && !text_is(name, "none"))
    complain(
        reader, "unknown_column", column, name,
        arena_format(reader->arena, "\"%s\" is not the heading or number of one column.", name));
}

static Header header_in_row(const Reader *reader, int number) {
  for (int index = 0; index < reader->sheet.count; index++)
    if (reader->sheet.rows[index].number == number)
      return header_read(reader->arena, &reader->sheet.rows[index]);
  return header_read(reader->arena, &(SheetRow){number});
}

// False if it is no sheet at all.
static bool open_sheet(Reader *reader, Bytes bytes) {
  const Value *choices = reader->choices;
  const char *text =
      spreadsheet_text(reader->arena, bytes, get_text(choices, "encoding"), reader->faults);
  if (!text) return false;
  reader->header = header_find(reader->arena, text, &reader->sheet);
  if (get(choices, "headings"))
    reader->header = header_in_row(reader, (int)get_int(choices, "headings", 0));
  for (int index = 0; index < reader->sheet.count; index++) {
    int width = (int)value_count(reader->sheet.rows[index].cells);
    if (width > reader->width) reader->width = width;
  }
  reader->row = &reader->header.row;
  for (int column = 0; column < COLUMNS; column++) {
    const char *name = get_text(choices, column_names[column]);
    if (name) choose_column(reader, column, name);
  }
  return true;
}

static bool may_be_empty(const Reader *reader, RosterColumn column) {
  return column == COLUMN_PLAYER || (column == COLUMN_ALLIANCE && get(reader->choices, "deal")) ||
         (column == COLUMN_POINTS && get(reader->choices, "default_points"));
}

static void check_header(const Reader *reader) {
  if (reader->header.found < 2 && !get(reader->choices, "army") &&
      reader->header.at[COLUMN_ARMY] == NONE) {
    fault_add(reader->faults, "file", "no_header",
              "No row has the headings Player, Army, Alliance and Points (or Joueur, Armée, "
              "Alliance and Points).");
    return;
  }
  for (int column = 0; column < COLUMNS; column++) {
    const char *name = column_names[column];
    bool spared =
        column == COLUMN_PLAYER ? get(reader->choices, name) != NULL : may_be_empty(reader, column);
    if (reader->header.at[column] == NONE && !spared)
      complain(reader, "missing_column", column, NULL,
               arena_format(reader->arena, "No column is headed \"%s\".", name));
    if (reader->header.twice[column])
      complain(reader, "two_columns", column, NULL,
               arena_format(reader->arena, "Two columns could be \"%s\". Choose one.", name));
  }
}

// ── Points ──

static int64_t read_points(const Reader *reader, const char *cell) {
  if (!*cell) return get_int(reader->choices, "default_points", 0);
  int64_t points;
  Reading reading = spreadsheet_number(plain_name(reader->arena, cell), MAX_POINTS, &points);
  char value[QUOTED_SIZE];
  text_set(value, sizeof value, cell);
  if (reading == NUMBER_AMBIGUOUS)
    complain(reader, "ambiguous_points", COLUMN_POINTS, value,
             arena_format(reader->arena,
                          "The points \"%s\" are ambiguous: the mark may be for thousands or for "
                          "decimals. Write digits alone.",
                          value));
  if (reading == NUMBER_BAD)
    complain(reader, "bad_points", COLUMN_POINTS, value,
             arena_format(reader->arena,
                          "The points \"%s\" are not a whole number, in digits, up to %d.", value,
                          MAX_POINTS));
  return points;
}

// ── Names and ids ──

// The name in ASCII, with a number if it is taken. `ids` starts with what is reserved.
static const char *new_id(const Reader *reader, const char *name, const char *fallback) {
  char stem[ID_LENGTH - 8] = "";
  size_t size = 0;
  const char *at = plain_name(reader->arena, name);
  for (; *at && size + 3 < sizeof stem; at++) {
    if (strncmp(at, "œ", 2) == 0)
      size = stpcpy(stem + size, "oe") - stem;
    else if (isalnum((unsigned char)*at))
      stem[size++] = *at;
    else if (size && stem[size - 1] != '-' && isascii(*at))
      stem[size++] = '-';
  }
  if (size && stem[size - 1] == '-') stem[--size] = '\0';
  const char *id = arena_text(reader->arena, size ? stem : fallback), *first = id;
  Value *uses = get(reader->ids, id);
  while (get(reader->ids, id))
    id = arena_format(reader->arena, "%s-%d", first, (int)++uses->integer);
  put_int(reader->ids, id, 1);
  return id;
}

static bool has_both_cases(const char *name) {
  bool upper = false, lower = false;
  for (utf8proc_int32_t letter; *name;) {
    name += utf8proc_iterate((const utf8proc_uint8_t *)name, -1, &letter);
    upper |= utf8proc_category(letter) == UTF8PROC_CATEGORY_LU;
    lower |= utf8proc_category(letter) == UTF8PROC_CATEGORY_LL;
  }
  return upper && lower;
}

// "Aube Rouge" rather than "AUBE ROUGE", and then the commonest.
static const char *best_spelling(const Value *spellings) {
  const char *name = NULL;
  int64_t best = 0;
  FOR_EACH (spelling, spellings) {
    int64_t merit = spelling->value->integer + (has_both_cases(spelling->key) ? MAX_ARMIES : 0);
    if (merit > best) name = spelling->key;
    if (merit > best) best = merit;
  }
  return name;
}

static const char *join_alliance(const Reader *reader, const char *name) {
  const char *plain = plain_name(reader->arena, name);
  if (!get(reader->alliances, plain)) {
    if (value_count(reader->alliances) == MAX_ALLIANCES) {
      complain(reader, "too_many_alliances", COLUMN_ALLIANCE, name,
               arena_format(reader->arena, "A campaign has %d alliances at most.", MAX_ALLIANCES));
      return NULL;
    }
    put_text(reader->alliances, plain, new_id(reader, name, "alliance"));
  }
  Value *spellings = value_branch(reader->spellings, plain);
  value_set(spellings, name, value_int(reader->arena, get_int(spellings, name, 0) + 1));
  return get_text(reader->alliances, plain);
}

// Each to the alliance that then has the fewest armies.
static void deal_alliances(Reader *reader) {
  reader->row = &reader->header.row;
  FOR_EACH (name, get(reader->choices, "deal")) join_alliance(reader, name->value->text);
  Value *sizes = value_map(reader->arena);
  FOR_EACH (named, reader->alliances) put_int(sizes, named->value->text, 0);
  FOR_EACH (army, reader->armies)
    if (get(army->value, "alliance")) get(sizes, get_text(army->value, "alliance"))->integer++;
  FOR_EACH (army, reader->armies) {
    if (get(army->value, "alliance")) continue;
    const char *fewest = NULL;
    FOR_EACH (size, sizes)
      if (!fewest || size->value->integer < get_int(sizes, fewest, 0)) fewest = size->key;
    if (!fewest) {
      fault_add(reader->faults, "file", "no_alliances", "There is no alliance to deal armies to.");
      return;
    }
    get(sizes, fewest)->integer++;
    put_text(army->value, "alliance", fewest);
    push(reader->dealt, get(army->value, "id"));
  }
}

// ── Rows ──

// A delimiter typed inside a cell, as in 1,500, pushes what follows past the last heading.
static bool is_shifted(const Reader *reader) {
  int width = (int)value_count(reader->header.row.cells);
  if (!width) return false;
  int count = (int)value_count(reader->row->cells);
  for (int index = width; index < count; index++)
    if (*cell_at(reader->row, index)) return true;
  return count > width && reader->header.at[COLUMN_POINTS] != NONE &&
         strspn(cell_at(reader->row, reader->header.at[COLUMN_POINTS] + 1), "0123456789") == 3;
}

// A sum under the points, or the header once more.
static bool is_no_army(const Reader *reader, const char *const *cells) {
  static const char *const sums[] = {"total", "totals", "totaux", "sum", "somme", NULL};
  int named = 0, summed = 0;
  for (int column = 0; column < COLUMN_POINTS; column++) {
    named += *cells[column] != '\0';
    summed += text_index(sums, heading_of(reader->arena, cells[column])) >= 0;
  }
  // The word may stand in a first column that is not read.
  bool sum = named ? named == 1 && summed == 1
                   : text_index(sums, heading_of(reader->arena, cell_at(reader->row, 0))) >= 0;
  return sum || (!named && !*cells[COLUMN_POINTS]) ||
         value_equal(reader->row->cells, reader->header.row.cells) ||
         header_read(reader->arena, reader->row).found == COLUMNS;
}

static void check_cells(const Reader *reader, const char *const *cells) {
  for (int column = 0; column < COLUMNS; column++) {
    const char *name = column_names[column];
    if (!*cells[column] && !may_be_empty(reader, column))
      complain(reader, "empty_cell", column, NULL,
               arena_format(reader->arena, "The cell under \"%s\" is empty.", name));
    if (text_length(cells[column]) > NAME_LENGTH)
      complain(reader, "long_cell", column, NULL,
               arena_format(reader->arena, "The cell under \"%s\" is over %d characters.", name,
                            NAME_LENGTH));
  }
}

// Two players may well both field "Orks"; one player twice with the same army is a slip.
static void check_repeat(const Reader *reader, const char *const *cells) {
  Arena *arena = reader->arena;
  const char *key =
      plain_name(arena, arena_format(arena, "%s\n%s", cells[COLUMN_PLAYER], cells[COLUMN_ARMY]));
  const char *earlier = get_text(reader->rows, key);
  if (earlier)
    complain(reader, "repeated_row", COLUMNS, earlier,
             arena_format(arena, "Row %s has the same player and army.", earlier));
  else
    put_text(reader->rows, key, arena_format(arena, "%d", reader->row->number));
}

static void read_row(const Reader *reader) {
  const char *cells[COLUMNS];
  for (int column = 0; column < COLUMNS; column++)
    cells[column] = cell_at(reader->row, reader->header.at[column]);
  const char *given = cell_at(reader->row, reader->header.at[COLUMN_GIVEN]);
  const char *surname = cells[COLUMN_PLAYER];
  if (*given)
    cells[COLUMN_PLAYER] = *surname ? arena_format(reader->arena, "%s %s", given, surname) : given;
  if (is_shifted(reader)) {
    complain(reader, "extra_cells", COLUMNS, NULL,
             "It has more cells than the header. Put quotation marks around a cell that holds the "
             "delimiter.");
    return;
  }
  if (is_no_army(reader, cells)) return;
  size_t before = value_count(reader->faults);
  check_cells(reader, cells);
  int64_t points = read_points(reader, cells[COLUMN_POINTS]);
  if (value_count(reader->faults) > before) return;
  check_repeat(reader, cells);
  Value *army = push_map(reader->armies);
  put_text(army, "id", new_id(reader, cells[COLUMN_ARMY], "army"));
  put_text(army, "name", cells[COLUMN_ARMY]);
  put_text(army, "commander", cells[COLUMN_PLAYER]);
  if (*cells[COLUMN_ALLIANCE])
    put_text(army, "alliance", join_alliance(reader, cells[COLUMN_ALLIANCE]));
  put_int(army, "points", points);
  if (!*cells[COLUMN_POINTS]) push(reader->assumed, get(army, "id"));
}

static void read_rows(Reader *reader) {
  const Spreadsheet *sheet = &reader->sheet;
  if (sheet->unclosed) {
    reader->row = &(SheetRow){sheet->unclosed};
    complain(reader, "unclosed_quote", COLUMNS, NULL,
             "A quotation mark opens a cell and does not close it.");
    reader->row = &reader->header.row;
    return;
  }
  for (int index = 0; index < sheet->count; index++) {
    reader->row = &sheet->rows[index];
    if (reader->row->number > reader->header.row.number &&
        value_count(reader->armies) <= MAX_ARMIES)
      read_row(reader);
  }
  if (sheet->too_long || value_count(reader->armies) > MAX_ARMIES)
    fault_add(reader->faults, "file", "too_long", "It has over %d armies.", MAX_ARMIES);
  if (!value_count(reader->armies) && !value_count(reader->faults))
    fault_add(reader->faults, "file", "no_rows", "There is no army under the header.");
}

static Reader reader_new(Arena *arena, const Value *choices) {
  Reader reader = {arena,
                   choices,
                   .faults = value_list(arena),
                   .alliances = value_map(arena),
                   .armies = value_list(arena),
                   .dealt = value_list(arena),
                   .assumed = value_list(arena),
                   .spellings = value_map(arena),
                   .rows = value_map(arena),
                   .ids = value_map(arena)};
  put_int(reader.ids, "space", 1);
  return reader;
}

Value *roster_read(Arena *arena, Bytes bytes, const Value *choices, Problem *problem) {
  Reader reader = reader_new(arena, choices);
  if (open_sheet(&reader, bytes) && !value_count(reader.faults)) check_header(&reader);
  if (!value_count(reader.faults)) read_rows(&reader);
  if (!value_count(reader.faults)) deal_alliances(&reader);
  if (value_count(reader.faults)) {
    faults_refuse(reader.faults, problem);
    return NULL;
  }
  Value *roster = value_map(arena), *alliances = put_list(roster, "alliances");
  FOR_EACH (named, reader.alliances) {
    const char *colour = alliance_colour(value_count(alliances));
    Value *alliance = push_map(alliances);
    put(alliance, "id", named->value);
    put_text(alliance, "name", best_spelling(get(reader.spellings, named->key)));
    put_text(alliance, "colour", colour);
  }
  put(roster, "armies", reader.armies);
  if (value_count(reader.dealt)) put(roster, "dealt", reader.dealt);
  if (value_count(reader.assumed)) put(roster, "assumed", reader.assumed);
  return roster;
}

// ── The columns, for the organiser to choose from ──

enum { MAX_LISTED_COLUMNS = 200 };

static const char *first_cell_under(const Reader *reader, int column) {
  for (int index = 0; index < reader->sheet.count; index++) {
    const SheetRow *row = &reader->sheet.rows[index];
    if (row->number > reader->header.row.number && *cell_at(row, column))
      return cell_at(row, column);
  }
  return "";
}

static void put_cut(Value *map, const char *name, const char *text) {
  char cut[QUOTED_SIZE];
  text_set(cut, sizeof cut, text);
  put_text(map, name, cut);
}

Value *roster_columns(Arena *arena, Bytes bytes, const Value *choices, Problem *problem) {
  Reader reader = reader_new(arena, choices);
  if (!open_sheet(&reader, bytes)) {
    faults_refuse(reader.faults, problem);
    return NULL;
  }
  const Header *header = &reader.header;
  Value *answer = value_map(arena), *columns = put_list(answer, "columns");
  put_int(answer, "headings", header->row.number);
  for (int index = 0; index < reader.width && index < MAX_LISTED_COLUMNS; index++) {
    Value *column = push_map(columns);
    put_cut(column, "heading", cell_at(&header->row, index));
    put_cut(column, "example", first_cell_under(&reader, index));
  }
  Value *read = put_map(answer, "read");
  for (int column = 0; column <= COLUMN_GIVEN; column++)
    if (header->at[column] != NONE && !header->twice[column])
      put_int(read, column < COLUMNS ? column_names[column] : "given", header->at[column] + 1);
  return answer;
}
