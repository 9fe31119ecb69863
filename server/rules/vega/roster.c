#include "roster.h"

#include <ctype.h>
#include <utf8proc.h>

#include "tools.h"

typedef enum { COLUMN_PLAYER, COLUMN_ARMY, COLUMN_ALLIANCE, COLUMN_POINTS, COLUMNS } Column;

// A heading of the first two, English and French, is preferred to one of the others.
enum { PROPER_HEADINGS = 2, QUOTED_SIZE = 120 };
static const char *const headings[COLUMNS][10] = {
    {"player", "joueur", "players", "joueurs", "joueuse", "commander", "commandant", "pseudo"},
    {"army", "armee", "armies", "armees", "army name", "nom de l'armee"},
    {"alliance", "alliance", "alliances", "team", "equipe", "side", "camp"},
    {"points", "points", "pts", "army points", "points d'armee"},
};

typedef struct {
  int row;         // its index among the sheet's rows
  int found;       // how many columns it names
  int at[COLUMNS]; // or NONE
  bool twice[COLUMNS];
} Header;

typedef struct {
  Arena *arena;
  Spreadsheet sheet;
  Header header;
  const SheetRow *row;
  Value *faults, *alliances, *armies;
  Value *spellings; // for each alliance's plain name, how often each spelling is used
  Value *rows;      // for each player's army, its row
  Value *ids;       // for each id given, how many names have asked for it
} Reader;

static void complain(const Reader *reader, const char *code, Column column, const char *value,
                     const char *detail) {
  size_t index = value_count(reader->faults);
  const char *place = arena_format(reader->arena, "row %d", reader->row->number);
  fault_add(reader->faults, place, code, "%s", detail);
  Value *fault = value_at(reader->faults, index);
  if (!fault) return;
  put_int(fault, "row", reader->row->number);
  if (column < COLUMNS) put_text(fault, "column", headings[column][0]);
  put_text(fault, "value", value);
}

// ── The header ──

static const char *cell_at(const SheetRow *row, int index) {
  return index >= 0 && index < (int)value_count(row->cells) ? value_at(row->cells, index)->text
                                                            : "";
}

// "Armée :" and "Points (max 2000)" are headings too.
static const char *heading_of(Arena *arena, const char *cell) {
  const char *plain = *cell ? plain_name(arena, cell) : "";
  size_t size = strcspn(plain, ":(*");
  if (!plain[size]) return plain;
  return arena_slice(arena, plain, size - (size && plain[size - 1] == ' '));
}

static Header read_header(Arena *arena, const SheetRow *row) {
  Header header = {.at = {NONE, NONE, NONE, NONE}};
  int best[COLUMNS] = {0};
  for (int index = 0; index < (int)value_count(row->cells); index++) {
    const char *heading = heading_of(arena, cell_at(row, index));
    for (Column column = 0; column < COLUMNS; column++) {
      int listed = text_index(headings[column], heading);
      int merit = listed < PROPER_HEADINGS ? 2 : 1;
      if (listed < 0 || merit < best[column]) continue;
      header.found += !best[column];
      header.twice[column] = merit == best[column];
      header.at[column] = index;
      best[column] = merit;
    }
  }
  return header;
}

// The delimiter and the row that name the most columns.
static void find_header(Reader *reader, const char *text) {
  const char *delimiter = spreadsheet_delimiters(reader->arena, &text);
  for (; *delimiter && reader->header.found < COLUMNS; delimiter++) {
    Arena *trial = arena_new();
    Spreadsheet sheet = spreadsheet_split(trial, text, *delimiter);
    int before = reader->header.found;
    for (int index = 0; index < sheet.count && reader->header.found < COLUMNS; index++) {
      Header header = read_header(trial, &sheet.rows[index]);
      header.row = index;
      if (header.found > reader->header.found) reader->header = header;
    }
    arena_free(trial);
    if (reader->header.found > before)
      reader->sheet = spreadsheet_split(reader->arena, text, *delimiter);
  }
}

static void check_header(Reader *reader) {
  if (reader->header.found < 2) {
    fault_add(reader->faults, "file", "no_header",
              "No row has the headings Player, Army, Alliance and Points (or Joueur, Armée, "
              "Alliance and Points).");
    return;
  }
  reader->row = &reader->sheet.rows[reader->header.row];
  for (Column column = 0; column < COLUMNS; column++) {
    const char *name = headings[column][0];
    if (reader->header.at[column] == NONE)
      complain(reader, "missing_column", column, NULL,
               arena_format(reader->arena, "No column is headed \"%s\".", name));
    if (reader->header.twice[column])
      complain(reader, "two_columns", column, NULL,
               arena_format(reader->arena, "Two columns could be \"%s\". Rename one.", name));
  }
}

// ── Points ──

static int64_t read_points(const Reader *reader, const char *cell) {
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
  if (reading == NUMBER_BAD && *cell)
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

// ── Rows ──

// A delimiter typed inside a cell, as in 1,500, pushes what follows past the last heading.
static bool is_shifted(const Reader *reader) {
  int width = (int)value_count(reader->sheet.rows[reader->header.row].cells);
  int count = (int)value_count(reader->row->cells);
  for (int index = width; index < count; index++)
    if (*cell_at(reader->row, index)) return true;
  return count > width &&
         strspn(cell_at(reader->row, reader->header.at[COLUMN_POINTS] + 1), "0123456789") == 3;
}

// A sum under the points, or the header once more.
static bool is_no_army(const Reader *reader, const char *const *cells) {
  static const char *const sums[] = {"total", "totals", "totaux", "sum", "somme", NULL};
  int named = 0, summed = 0;
  for (Column column = 0; column < COLUMN_POINTS; column++) {
    named += *cells[column] != '\0';
    summed += text_index(sums, heading_of(reader->arena, cells[column])) >= 0;
  }
  return (named == 1 && summed == 1) || (!named && !*cells[COLUMN_POINTS]) ||
         read_header(reader->arena, reader->row).found == COLUMNS;
}

static void check_cells(const Reader *reader, const char *const *cells) {
  for (Column column = 0; column < COLUMNS; column++) {
    const char *name = headings[column][0];
    if (!*cells[column] && column != COLUMN_PLAYER)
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
  for (Column column = 0; column < COLUMNS; column++)
    cells[column] = cell_at(reader->row, reader->header.at[column]);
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
  put_text(army, "alliance", join_alliance(reader, cells[COLUMN_ALLIANCE]));
  put_int(army, "points", points);
}

static void read_rows(Reader *reader) {
  const Spreadsheet *sheet = &reader->sheet;
  if (sheet->unclosed) {
    reader->row = &(SheetRow){sheet->unclosed};
    complain(reader, "unclosed_quote", COLUMNS, NULL,
             "A quotation mark opens a cell and does not close it.");
    reader->row = NULL;
    return;
  }
  for (int index = reader->header.row + 1; index < sheet->count; index++) {
    reader->row = &sheet->rows[index];
    if (value_count(reader->armies) <= MAX_ARMIES) read_row(reader);
  }
  if (sheet->too_long || value_count(reader->armies) > MAX_ARMIES)
    fault_add(reader->faults, "file", "too_long", "It has over %d armies.", MAX_ARMIES);
  if (!value_count(reader->armies) && !value_count(reader->faults))
    fault_add(reader->faults, "file", "no_rows", "There is no army under the header.");
}

Value *roster_read(Arena *arena, Bytes bytes, Problem *problem) {
  Reader reader = {arena,
                   .faults = value_list(arena),
                   .alliances = value_map(arena),
                   .armies = value_list(arena),
                   .spellings = value_map(arena),
                   .rows = value_map(arena),
                   .ids = value_map(arena)};
  put_int(reader.ids, "space", 1);
  const char *text = spreadsheet_text(arena, bytes, reader.faults);
  if (text) {
    find_header(&reader, text);
    check_header(&reader);
  }
  if (!value_count(reader.faults)) read_rows(&reader);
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
  return roster;
}
