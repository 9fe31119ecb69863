// A club's own words for the rulebook's terms. The server keeps them, and the pages say them.
#include "rules.h"

enum { WORD_LENGTH = 24, PHRASE_LENGTH = 40 };

// clang-format off
#define WORD \
  {"one", FIELD_TEXT, "The singular.", .min = 1, .max = WORD_LENGTH}, \
  {"feminine", FIELD_BOOL, "Its gender, in a language that has them (false).", .optional = true}, \
  {"vowel", FIELD_BOOL, "Whether it begins with a vowel sound (as its first letter does).", \
   .optional = true}
#define PHRASE(name, summary) \
  {name, FIELD_TEXT, summary, .optional = true, .min = 1, .max = PHRASE_LENGTH}
// clang-format on

static const Field thing_fields[] = {
    WORD, {"many", FIELD_TEXT, "The plural.", .min = 1, .max = WORD_LENGTH}, {0}};
static const Field currency_fields[] = {WORD,
                                        {"many", FIELD_TEXT,
                                         "The plural; absent if it is not counted, like gold.",
                                         .optional = true, .min = 1, .max = WORD_LENGTH},
                                        {0}};
static const Field space_fields[] = {WORD,
                                     PHRASE("in", "In place of \"in space\"."),
                                     PHRASE("to", "In place of \"to space\"."),
                                     PHRASE("from", "In place of \"from space\"."),
                                     {0}};

static const Field term_fields[] = {
    {"px", FIELD_RECORD, "For PX.", .optional = true, .fields = currency_fields},
    {"pp", FIELD_RECORD, "For PP.", .optional = true, .fields = currency_fields},
    {"ct", FIELD_RECORD, "For a CT.", .optional = true, .fields = thing_fields},
    {"spaceport", FIELD_RECORD, "For a spaceport.", .optional = true, .fields = thing_fields},
    {"space", FIELD_RECORD, "For space.", .optional = true, .fields = space_fields},
    {"place", FIELD_RECORD, "For a table or zone.", .optional = true, .fields = thing_fields},
    {"planet", FIELD_RECORD, "For a planet.", .optional = true, .fields = thing_fields},
    {0}};

const Field words_fields[] = {
    {"en", FIELD_RECORD, "In English.", .optional = true, .fields = term_fields},
    {"fr", FIELD_RECORD, "In French.", .optional = true, .fields = term_fields},
    {0}};

// No rule reads them, so they are kept as one text.
void words_read(Arena *home, Game *game, const Value *given) {
  if (!given) return;
  Value *words = value_map(home);
  FOR_EACH (language, given)
    if (value_count(language->value) > 0) put(words, language->key, language->value);
  const char *json = words->count > 0 ? (const char *)json_encode(home, words, false).data : NULL;
  game->settings.words = game_label(home, game, json);
}

Value *words_value(Arena *arena, const Game *game, Label words) {
  const char *json = label(game, words);
  if (!words) return NULL;
  return json_decode(arena, (Bytes){(const unsigned char *)json, strlen(json)}, &(Problem){0});
}

// All of them, not what differs: a view's patch could not carry the null of a removed one.
void words_spell_out(Step *step, Value *event, Label before) {
  const Game *game = step->game;
  Value *none = value_map(step->arena);
  Value *after = words_value(step->arena, game, game->settings.words) ?: none;
  if (!value_equal(words_value(step->arena, game, before) ?: none, after))
    put(value_branch(event, "set"), "words", after);
}
