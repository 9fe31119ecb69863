#include "headings.h"

#include <ctype.h>

#include "rules.h"

const char *const column_names[COLUMNS] = {"player", "army", "alliance", "points"};

// Of two headings for one column, the one with more merit is read.
typedef enum { NO_MERIT, A_NAME, A_PHRASE, A_SYNONYM, PROPER } Merit;
typedef struct {
  RosterColumn column;
  Merit merit;
  bool surname; // a given name may go with it
} Meaning;

// The first two, English and French, are the proper ones.
enum { PROPER_HEADINGS = 2 };
static const char *const headings[COLUMNS][10] = {
    {"player", "joueur", "players", "joueurs", "joueuse", "commander", "commandant", "pseudo"},
    {"army", "armee", "armies", "armees", "army name", "nom de l'armee"},
    {"alliance", "alliance", "alliances", "team", "equipe", "side", "camp"},
    {"points", "points", "pts", "army points", "points d'armee"},
};

// A form's question names a column if nothing else is left of it without the idle words. So "Nom de
// votre armée" does, while "Nom payeur" and "Is your army painted?" do not.
#define IDLE_WORDS                                                                                 \
  " a are bring choice chosen do for how in is join like many name of play s the to want what"     \
  " which will would you your choisie choix combien d de du en est jouee jouez jouer l la le nom"  \
  " quel quelle rejoindre souhaitee souhaitez ta ton votre voulez vous "
static const char *const phrases[COLUMNS + 1][10] = {
    [COLUMN_PLAYER] = {"nickname", "pseudonyme", "surnom", "joueur joueuse"},
    [COLUMN_ARMY] = {"faction"},
    [COLUMN_POINTS] = {"army size", "size army", "points army", "taille armee", "points armee",
                       "nombre points"},
    [COLUMN_GIVEN] = {"prenom", "prenom participant", "prenom joueur", "first", "given",
                      "player first", "attendee first", "participant first"},
};
static const char *const surnames[] = {
    "",  "last", "surname", "family", "famille", "player last", "attendee last", "participant last",
    NULL};
static const char *const whole_names[] = {"participant", "attendee",       "full", "complet",
                                          "et prenom",   "first and last", NULL};

const char *cell_at(const SheetRow *row, int index) {
  return index >= 0 && index < (int)value_count(row->cells) ? value_at(row->cells, index)->text
                                                            : "";
}

const char *heading_of(Arena *arena, const char *cell) {
  const char *plain = *cell ? plain_name(arena, cell) : "";
  size_t size = strcspn(plain, ":(*");
  if (!plain[size]) return plain;
  return arena_slice(arena, plain, size - (size && plain[size - 1] == ' '));
}

// The words of a heading that are not idle. `says_name` is set by "name" or "nom".
static const char *gist_of(Arena *arena, const char *heading, bool *says_name) {
  const char *gist = "";
  while (*heading) {
    int size = 0;
    while (heading[size] && (isalnum((unsigned char)heading[size]) || !isascii(heading[size])))
      size++;
    const char *word = arena_format(arena, " %.*s ", size, heading);
    *says_name |= text_is(word, " name ") || text_is(word, " nom ");
    if (size && !strstr(IDLE_WORDS, word))
      gist = arena_format(arena, "%s%s%.*s", gist, *gist ? " " : "", size, heading);
    heading += size ? size : 1;
  }
  return gist;
}

static Meaning meaning_of(Arena *arena, const char *cell) {
  const char *heading = heading_of(arena, cell);
  if (!*heading || strlen(heading) > NAME_LENGTH) return (Meaning){0};
  for (int column = 0; column < COLUMNS; column++) {
    int listed = text_index(headings[column], heading);
    if (listed >= 0) return (Meaning){column, listed < PROPER_HEADINGS ? PROPER : A_SYNONYM};
  }
  bool says_name = false;
  const char *gist = gist_of(arena, heading, &says_name);
  // "Nom / Prénom" holds both.
  if (says_name && (text_is(gist, "prenom") || text_is(gist, "prenom et")))
    return (Meaning){COLUMN_PLAYER, A_NAME};
  for (int column = 0; column <= COLUMN_GIVEN; column++)
    if (text_index(phrases[column], gist) >= 0 ||
        (column < COLUMNS && text_index(headings[column], gist) >= 0))
      return (Meaning){column, A_PHRASE, says_name};
  if (text_index(whole_names, gist) >= 0) return (Meaning){COLUMN_PLAYER, A_NAME, says_name};
  if (text_index(surnames, gist) >= 0 && (*gist || says_name))
    return (Meaning){COLUMN_PLAYER, A_NAME, true};
  return (Meaning){0};
}

// A given name is read with a surname, or for want of any other name.
static void settle_names(Header *header, bool surname) {
  if (header->at[COLUMN_PLAYER] == NONE) {
    header->at[COLUMN_PLAYER] = header->at[COLUMN_GIVEN];
    surname = false;
  } else if (!surname) {
    header->twice[COLUMN_GIVEN] = false;
  }
  header->twice[COLUMN_PLAYER] |= header->twice[COLUMN_GIVEN];
  if (!surname) header->at[COLUMN_GIVEN] = NONE;
}

Header header_read(Arena *arena, const SheetRow *row) {
  Header header = {*row, .at = {NONE, NONE, NONE, NONE, NONE}};
  Meaning best[COLUMNS + 1] = {0};
  for (int index = 0; index < (int)value_count(row->cells); index++) {
    Meaning meaning = meaning_of(arena, cell_at(row, index));
    RosterColumn column = meaning.column;
    if (!meaning.merit || meaning.merit < best[column].merit) continue;
    header.twice[column] = meaning.merit == best[column].merit;
    header.at[column] = index;
    best[column] = meaning;
  }
  settle_names(&header, best[COLUMN_PLAYER].surname);
  for (int column = 0; column < COLUMNS; column++) header.found += header.at[column] != NONE;
  return header;
}

static int count_filled(const SheetRow *row) {
  int count = 0;
  FOR_EACH (cell, row->cells) count += *cell->value->text != '\0';
  return count;
}

// Where no heading is known, they are taken to be in the first row that is fuller than a title.
static int first_full_row(const Spreadsheet *sheet) {
  int most = 0, index = 0;
  for (int at = 0; at < sheet->count; at++)
    if (count_filled(&sheet->rows[at]) > most) most = count_filled(&sheet->rows[at]);
  while (index < sheet->count && 2 * count_filled(&sheet->rows[index]) <= most) index++;
  return index;
}

// How well a delimiter suits a text: first by the columns that a row names, then by its cells.
typedef struct {
  char delimiter;
  int row, found, cells;
} Trial;

static Trial try_delimiter(const char *text, char delimiter) {
  Arena *arena = arena_new();
  Spreadsheet sheet = spreadsheet_split(arena, text, delimiter);
  // One heading alone may be a title.
  Trial trial = {delimiter, first_full_row(&sheet), .found = 1};
  for (int index = 0; index < sheet.count && trial.found < COLUMNS; index++) {
    int found = header_read(arena, &sheet.rows[index]).found;
    if (found > trial.found) trial.row = index;
    if (found > trial.found) trial.found = found;
    trial.cells += count_filled(&sheet.rows[index]);
  }
  arena_free(arena);
  return trial;
}

Header header_find(Arena *arena, const char *text, Spreadsheet *sheet) {
  Trial best = {0};
  for (const char *each = spreadsheet_delimiters(arena, &text); *each && best.found < COLUMNS;
       each++) {
    Trial trial = try_delimiter(text, *each);
    if (trial.found > best.found || (trial.found == best.found && trial.cells > best.cells))
      best = trial;
  }
  *sheet = spreadsheet_split(arena, text, best.delimiter);
  return header_read(arena, best.row < sheet->count ? &sheet->rows[best.row] : &(SheetRow){0});
}
