// Notices in words: as an e-mail, and as a message that Discord takes. Names stay text in both.
#include <sodium.h>
#include <time.h>

#include "notices.h"
#include "vega/embedded.h"

EMBED(letter_words, "server/host/letter.json");
const char *const notice_languages[] = {"en", "fr", "de", "ru", NULL};

// Discord's limit, and its flag for a link with no preview.
enum { POST_LENGTH = 2000, SUPPRESS_EMBEDS = 4 };
// Bytes to a line of base64: in a header, and in the body.
enum { HEADER_LINE = 39, BODY_LINE = 57 };
enum { MINUTE_MS = 60 * 1000 };

typedef struct {
  Arena *arena;
  const Delivery *delivery;
  Letterhead head;
  const Value *words;
  bool channel;
} Letter;

static Letter letter_new(Arena *arena, const Delivery *delivery, Letterhead head) {
  Bytes json = {(const unsigned char *)letter_words, strlen(letter_words)};
  const Value *words = get(json_decode(arena, json, &(Problem){0}), delivery->to.language);
  return (Letter){arena, delivery, head, words, delivery->to.way == WAY_WEBHOOK};
}

// A sentence has one gap at most.
static const char *say(const Letter *letter, const char *key, const char *filling) {
  const char *text = get_text(letter->words, key) ?: key, *gap = strstr(text, "{}");
  if (!gap) return text;
  return arena_format(letter->arena, "%.*s%s%s", (int)(gap - text), text, filling ?: "", gap + 2);
}

// On one line and, in a channel, with nothing that is markup, a link or a mention.
static const char *plain(const Letter *letter, const char *name) {
  if (!name) return NULL;
  char *text = arena_alloc(letter->arena, 2 * strlen(name) + 1), *end = text;
  for (; *name; name++) {
    if (letter->channel && strchr("\\*_~`|<>[]()#-@:.", *name)) *end++ = '\\';
    *end++ = (char)((unsigned char)*name < ' ' ? ' ' : *name);
  }
  return text;
}

static const char *count_of(const Letter *letter, const char *unit, int64_t count) {
  return say(letter, unit, arena_format(letter->arena, "%lld", (long long)count));
}

// Until the notice's deadline. NULL if it has none, or that has passed.
static const char *time_left(const Letter *letter, const Value *notice) {
  int64_t left_ms = get_int(notice, "deadline_wall_ms", 0) - letter->head.wall_ms;
  if (left_ms <= 0) return NULL;
  int64_t minutes = (left_ms + MINUTE_MS / 2) / MINUTE_MS ?: 1, hours = (minutes + 30) / 60;
  if (hours >= 96) return count_of(letter, "days", hours / 24);
  return minutes >= 120 ? count_of(letter, "hours", hours) : count_of(letter, "minutes", minutes);
}

static const char *both(const Letter *letter, const char *first, const char *second) {
  return second ? arena_format(letter->arena, "%s %s", first, second) : first;
}

// A channel is not told whose orders are in.
static const char *deadline_sentence(const Letter *letter, const Value *notice, bool late) {
  const char *left = time_left(letter, notice);
  const char *when = say(letter, left ? late ? "late" : "deadline" : "overdue", left);
  return both(letter, when, letter->channel ? NULL : say(letter, "missing", NULL));
}

static const char *orders_sentence(const Letter *letter, const Value *notice) {
  const char *left = time_left(letter, notice);
  return both(letter, say(letter, "orders", NULL), left ? say(letter, "deadline", left) : NULL);
}

static const char *sentence(const Letter *letter, const Value *notice) {
  const char *kind = get_text(notice, "kind") ?: "";
  bool late = text_is(kind, "late");
  if (late || text_is(kind, "deadline")) return deadline_sentence(letter, notice, late);
  if (text_is(kind, "orders")) return orders_sentence(letter, notice);
  if (text_is(get_text(notice, "role"), "referee")) return say(letter, "referee", NULL);
  return say(letter, kind, plain(letter, get_text(notice, "place") ?: get_text(notice, "code")));
}

// Each sentence once, after the names of those whom it calls if it is for a channel.
static Value *lines_of(const Letter *letter) {
  Arena *arena = letter->arena;
  Value *called = value_map(arena), *lines = value_list(arena);
  FOR_EACH (notice, letter->delivery->notices) {
    const char *text = sentence(letter, notice->value), *others = get_text(called, text);
    const char *name = letter->channel ? plain(letter, get_text(notice->value, "name")) : NULL;
    if (name && others) name = arena_format(arena, "%s, %s", others, name);
    value_set(called, text, value_text(arena, name ?: ""));
  }
  FOR_EACH (line, called)
    push_text(lines, *line->value->text
                         ? arena_format(arena, "**%s** — %s", line->value->text, line->key)
                         : line->key);
  return lines;
}

static const char *joined(const Letter *letter, const Value *lines, const char *between) {
  const char *text = NULL;
  FOR_EACH (line, lines)
    text = text ? arena_format(letter->arena, "%s%s%s", text, between, line->value->text)
                : line->value->text;
  return text;
}

static const Value *latest(const Letter *letter) {
  const Value *notices = letter->delivery->notices;
  return value_at(notices, value_count(notices) - 1);
}

static const char *heading(const Letter *letter) {
  const Value *notice = latest(letter);
  const char *title = plain(letter, get_text(notice, "title")), *unit = get_text(notice, "unit");
  if (!unit) return title;
  return arena_format(letter->arena, "%s · %s", title,
                      count_of(letter, unit, get_int(notice, "number", 0)));
}

// It holds no key: the reader's own device has that. NULL if the server's address is unknown.
static const char *link_to(const Letter *letter, const char *page) {
  const char *site = letter->head.site;
  if (!site) return NULL;
  int size = (int)strlen(site) - (site[strlen(site) - 1] == '/');
  return arena_format(letter->arena, "%.*s/c/%s/%s", size, site,
                      get_text(latest(letter), "campaign"), page);
}

static const char *post_content(const Letter *letter) {
  Value *parts = value_list(letter->arena);
  push_text(parts, arena_format(letter->arena, "**%s**", heading(letter)));
  push_text(parts, joined(letter, lines_of(letter), "\n"));
  push_text(parts, link_to(letter, "map"));
  return joined(letter, parts, "\n");
}

// In UTF-16, the longest way to count.
static size_t post_length(const char *text) {
  size_t length = text_length(text);
  for (; *text; text++) length += (unsigned char)*text >= 0xf0;
  return length;
}

const char *letter_post(Arena *arena, Delivery *delivery, Letterhead head) {
  Letter letter = letter_new(arena, delivery, head);
  const Value *waiting = delivery->notices;
  delivery->notices = value_list(arena);
  FOR_EACH (notice, waiting) {
    push(delivery->notices, notice->value);
    if (delivery->notices->count == 1 || post_length(post_content(&letter)) <= POST_LENGTH)
      continue;
    delivery->notices->count--;
    break;
  }
  Value *post = value_map(arena);
  put_text(post, "content", post_content(&letter));
  put_list(put_map(post, "allowed_mentions"), "parse");
  put_int(post, "flags", SUPPRESS_EMBEDS);
  return (const char *)json_encode(arena, post, false).data;
}

// In lines of whole characters, which RFC 2047 asks of a header. Padding may only end the body.
static Value *base64_lines(Arena *arena, const char *text, bool header) {
  Value *lines = value_list(arena);
  for (size_t size; *text; text += size) {
    char line[sodium_base64_ENCODED_LEN(BODY_LINE, sodium_base64_VARIANT_ORIGINAL)];
    size = strnlen(text, header ? HEADER_LINE : BODY_LINE);
    while (header && (text[size] & 0xc0) == 0x80) size--;
    sodium_bin2base64(line, sizeof line, (const unsigned char *)text, size,
                      sodium_base64_VARIANT_ORIGINAL);
    push_text(lines, header ? arena_format(arena, "=?utf-8?B?%s?=", line) : line);
  }
  return lines;
}

static const char *mail_text(const Letter *letter, const Value *lines) {
  const Subscription *to = &letter->delivery->to;
  Value *parts = value_list(letter->arena);
  const char *reader = plain(letter, get_text(latest(letter), "reader"));
  push_text(parts, reader ? arena_format(letter->arena, "%s · %s", heading(letter), reader)
                          : heading(letter));
  push_text(parts, joined(letter, lines, "\r\n"));
  push_text(parts, link_to(letter, to->holder.role == ROLE_PLAYER ? "play" : "referee"));
  push_text(parts, say(letter, to->code ? "unasked" : "stop", NULL));
  return arena_format(letter->arena, "%s\r\n", joined(letter, parts, "\r\n\r\n"));
}

// A second try has the same Message-ID, by which a mailbox can drop it.
const char *letter_mail(Arena *arena, const Delivery *delivery, Letterhead head) {
  Letter letter = letter_new(arena, delivery, head);
  const Value *lines = lines_of(&letter), *last = latest(&letter);
  const char *subject =
      arena_format(arena, "%s — %s", heading(&letter), joined(&letter, lines, " "));
  char date[40];
  strftime(date, sizeof date, "%a, %d %b %Y %T +0000",
           gmtime_r(&(time_t){head.wall_ms / 1000}, &(struct tm){0}));
  return arena_format(
      arena,
      "Date: %s\r\nFrom: vega <%s>\r\nTo: <%s>\r\nMessage-ID: <%s.%s.%lld%s>\r\n"
      "Subject: %s\r\nAuto-Submitted: auto-generated\r\nMIME-Version: 1.0\r\n"
      "Content-Type: text/plain; charset=utf-8\r\nContent-Language: %s\r\n"
      "Content-Transfer-Encoding: base64\r\n\r\n%s\r\n",
      date, head.from, delivery->to.address, get_text(last, "campaign"), delivery->to.card,
      (long long)get_int(last, "serial", 0), strchr(head.from, '@'),
      joined(&letter, base64_lines(arena, subject, true), "\r\n "), delivery->to.language,
      joined(&letter, base64_lines(arena, mail_text(&letter, lines), false), "\r\n"));
}
