#include "spreadsheet.h"

#include <csv.h>
#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

#include "vega/text.h"

// ── Bytes to text ──

static bool starts_with(Bytes bytes, const char *mark) {
  return bytes.size >= strlen(mark) && memcmp(bytes.data, mark, strlen(mark)) == 0;
}

// .xlsx, .ods and .numbers are ZIP archives, and .xls is a compound file.
static bool is_workbook(Bytes bytes) {
  return starts_with(bytes, "PK\x03\x04") || starts_with(bytes, "\xD0\xCF\x11\xE0") ||
         starts_with(bytes, "<?xml");
}

// Without a byte-order mark, UTF-16 shows by the NUL beside each Latin letter. NULL for a code
// page.
static const char *encoding_of(Bytes bytes) {
  if (starts_with(bytes, "\xFF\xFE")) return "UTF-16LE";
  if (starts_with(bytes, "\xFE\xFF")) return "UTF-16BE";
  if (bytes.size >= 2 && !bytes.data[1]) return "UTF-16LE";
  if (bytes.size >= 2 && !bytes.data[0]) return "UTF-16BE";
  if (starts_with(bytes, "\xEF\xBB\xBF") || text_valid((const char *)bytes.data, bytes.size))
    return "UTF-8";
  return NULL;
}

static char *convert(Arena *arena, Bytes bytes, const char *encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1) return NULL;
  size_t left = bytes.size, room = 3 * bytes.size;
  char *in = (char *)bytes.data, *text = arena_alloc(arena, room + 1), *out = text;
  if (left) iconv(converter, &in, &left, &out, &room);
  iconv_close(converter);
  return left == 0 && text_valid(text, out - text) ? text : NULL;
}

// As the wrong code page leaves them: "ArmŽe", "MŸller", "P‰le", "ƒlodie".
static bool is_misplaced(utf8proc_int32_t before, utf8proc_int32_t sign, utf8proc_int32_t after) {
  if (sign < 0x80 || sign == u'’') return false;
  bool follows_letter = utf8proc_islower(before) || utf8proc_isupper(before);
  switch (utf8proc_category(sign)) {
  case UTF8PROC_CATEGORY_LL: return sign == u'ƒ';
  case UTF8PROC_CATEGORY_LU:
    return utf8proc_islower(before) || (follows_letter && utf8proc_islower(after));
  case UTF8PROC_CATEGORY_ZS: return false;
  default: return follows_letter && utf8proc_islower(after);
  }
}

static size_t count_misplaced(const char *text) {
  if (!text) return SIZE_MAX;
  size_t count = 0;
  for (utf8proc_int32_t before = ' ', sign = ' ', after; sign; before = sign, sign = after) {
    text += utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &after);
    count += is_misplaced(before, sign, after);
  }
  return count;
}

// Excel's plain CSV is in Windows-1252 or in Mac Roman, and nothing in the file says which.
static char *decode(Arena *arena, Bytes bytes) {
  const char *encoding = encoding_of(bytes);
  if (encoding) return convert(arena, bytes, encoding);
  char *windows = convert(arena, bytes, "WINDOWS-1252"), *mac = convert(arena, bytes, "MACINTOSH");
  return count_misplaced(mac) < count_misplaced(windows) ? mac : windows;
}

static void unify_line_ends(char *text) {
  char *out = text;
  for (const char *in = text; *in; in++) {
    if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n')
      *out++ = '\n';
  }
  *out = '\0';
}

const char *spreadsheet_text(Arena *arena, Bytes bytes, const char *encoding, Value *faults) {
  if (is_workbook(bytes)) {
    fault_add(faults, "file", "workbook", "This is a workbook. Save its sheet as CSV.");
    return NULL;
  }
  if (bytes.size > MAX_SHEET_SIZE) {
    fault_add(faults, "file", "too_long", "It is over %d MB.", MAX_SHEET_SIZE >> 20);
    return NULL;
  }
  char *text = encoding ? convert(arena, bytes, encoding) : decode(arena, bytes);
  if (!text && encoding) {
    fault_add(faults, "file", "wrong_encoding",
              "This is not text in %s, or iconv has no such encoding.", encoding);
    return NULL;
  }
  if (!text) {
    fault_add(
        faults, "file", "not_text",
        "This is not text in UTF-8, UTF-16, Windows-1252 or Mac Roman. Save it as CSV in UTF-8.");
    return NULL;
  }
  unify_line_ends(text);
  return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

const char *spreadsheet_delimiters(Arena *arena, const char **text) {
  const char *line = *text + (**text == '"');
  if (strncasecmp(line, "sep=", 4) != 0 || line[4] == '\n' || !line[4]) return ",;\t|";
  *text = line + strcspn(line, "\n");
  *text += **text == '\n';
  return arena_slice(arena, line + 4, 1);
}

// ── Cells ──

static char *map_text(Arena *arena, const char *text, utf8proc_option_t options,
                      utf8proc_custom_func replace) {
  utf8proc_uint8_t *mapped = NULL;
  utf8proc_map_custom((const utf8proc_uint8_t *)text, 0, &mapped,
                      options | UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE, replace,
                      NULL);
  char *copy = arena_text(arena, mapped ? (char *)mapped : "");
  free(mapped);
  return copy;
}

static utf8proc_int32_t blank_as_space(utf8proc_int32_t letter, void *unused) {
  (void)unused;
  enum { ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };
  utf8proc_category_t category = utf8proc_category(letter);
  bool blank = category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC;
  return blank || letter == ZERO_WIDTH_SPACE || letter == BYTE_ORDER_MARK ? ' ' : letter;
}

static const char *tidy(Arena *arena, const char *cell) {
  char *text = map_text(arena, cell, 0, blank_as_space), *out = text;
  for (const char *in = text; *in; in++)
    if (*in != ' ' || (out > text && in[1] && in[1] != ' ')) *out++ = *in;
  *out = '\0';
  return text;
}

static utf8proc_int32_t straight_apostrophe(utf8proc_int32_t letter, void *unused) {
  (void)unused;
  return letter == u'’' || letter == u'‘' ? '\'' : letter;
}

const char *plain_name(Arena *arena, const char *name) {
  return map_text(arena, name, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_COMPAT,
                  straight_apostrophe);
}

static size_t digits_at(const char *text) {
  return strspn(text, "0123456789");
}

Reading spreadsheet_number(const char *text, int64_t most, int64_t *number) {
  static const char *const units[] = {"", "pt", "pts", "pts.", "points", NULL};
  size_t size = digits_at(text);
  char grouping = text[size];
  bool grouped = size >= 1 && size <= 3 && grouping && strchr(" ',.", grouping);
  while (grouped && text[size] == grouping && digits_at(text + size + 1) == 3) size += 4;
  *number = 0;
  for (size_t i = 0; i < size && *number <= most; i++)
    if (isdigit((unsigned char)text[i])) *number = *number * 10 + (text[i] - '0');
  const char *rest = text + size;
  bool decimals = (*rest == '.' || *rest == ',') && rest[1] == '0';
  if (decimals) rest += 1 + strspn(rest + 1, "0");
  if (!size || text_index(units, rest + (*rest == ' ')) < 0) return NUMBER_BAD;
  if (!decimals && size > digits_at(text) && strchr(",.", grouping)) return NUMBER_AMBIGUOUS;
  return *number <= most ? NUMBER_GOOD : NUMBER_BAD;
}

// ── Rows ──

typedef struct {
  Arena *arena;
  Spreadsheet sheet;
  SheetRow row;
  Value *empty;
  bool filled, strict;
} Splitter;

static void mark_unclosed(Splitter *splitter) {
  if (!splitter->sheet.unclosed) splitter->sheet.unclosed = splitter->row.number;
}

static void on_cell(void *data, size_t size, void *context) {
  Splitter *splitter = context;
  if (splitter->sheet.too_long) return;
  if (!splitter->strict && size && strchr(data, '\n')) mark_unclosed(splitter);
  const char *text = size ? tidy(splitter->arena, data) : "";
  push(splitter->row.cells, *text ? value_text(splitter->arena, text) : splitter->empty);
  splitter->filled |= *text != '\0';
}

static void on_row(int ending, void *context) {
  (void)ending;
  Splitter *splitter = context;
  Spreadsheet *sheet = &splitter->sheet;
  sheet->too_long |= splitter->filled && sheet->count == MAX_SHEET_ROWS;
  if (splitter->filled && !sheet->too_long) {
    sheet->rows[sheet->count++] = splitter->row;
    splitter->row.cells = value_list(splitter->arena);
  }
  splitter->row.cells->count = 0;
  splitter->row.number++;
  splitter->filled = false;
}

// False if the text is not well quoted.
static bool split(Splitter *splitter, const char *text, char delimiter) {
  splitter->sheet.rows = arena_array(splitter->arena, MAX_SHEET_ROWS, sizeof(SheetRow));
  splitter->row = (SheetRow){1, value_list(splitter->arena)};
  splitter->empty = value_text(splitter->arena, "");
  struct csv_parser parser;
  csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL | (splitter->strict ? CSV_STRICT : 0));
  csv_set_delim(&parser, delimiter);
  csv_set_blk_size(&parser, strlen(text) + 2);
  bool read = csv_parse(&parser, text, strlen(text), on_cell, on_row, splitter) == strlen(text);
  csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
  read = read && csv_fini(&parser, on_cell, on_row, splitter) == 0;
  csv_free(&parser);
  if (!read) mark_unclosed(splitter);
  return read;
}

// Typed and pasted text has quotation marks inside bare cells. Where it does, a cell that runs over
// a line's end may have swallowed rows, so it is not trusted.
Spreadsheet spreadsheet_split(Arena *arena, const char *text, char delimiter) {
  Splitter strict = {arena, .strict = true}, lenient = {arena};
  if (split(&strict, text, delimiter)) return strict.sheet;
  split(&lenient, text, delimiter);
  return lenient.sheet;
}
