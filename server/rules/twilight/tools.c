// The built-in campaign files, and the tools.
#include "mail/variant.h"
#include "ruleset.h"
#include "vega/embedded.h"

EMBED(twilight_mail_json, "server/rules/twilight/twilight-mail.json");
EMBED(twilight_forum_json, "server/rules/twilight/twilight-forum.json");

// Each English name or text, with `#` for its figures, and its translations.
EMBED(twilight_cards_json, "server/rules/twilight/cards.json");

// English, and then in the order of the translations.
static const char *const languages[] = {"en", "fr", "de", "ru", NULL};

// In the order of `tw_variants`.
const Example tw_examples[] = {
    {"twilight-mail", twilight_mail_json}, {"twilight-forum", twilight_forum_json}, {0}};

static const Field generate_fields[] = {
    {"variant", FIELD_CHOICE, "How it is played (mail).", true, .choices = tw_variant_names},
    {"name", FIELD_TEXT, "The campaign's name (the sample's).", true, .min = 1, .max = NAME_LENGTH},
    {"players", FIELD_INT, "How many play.", .min = 2, .max = MAX_PLAYERS},
    {"names", FIELD_LIST, "Their names, clockwise (Player 1 and so on).", true, .max = MAX_PLAYERS,
     .item = &(const Field){.type = FIELD_TEXT, .min = 1, .max = NAME_LENGTH}},
    {"goal", FIELD_INT, "The VP that win (10 by mail, 14 on a forum).", true, .min = 1,
     .max = MAX_STAT},
    {"language", FIELD_CHOICE, "The language of the cards (en).", true, .choices = languages},
    BOARD_FIELDS,
    {0}};

static Value *decoded(Arena *arena, const char *json) {
  return json_decode(arena, (Bytes){(const unsigned char *)json, strlen(json)}, &(Problem){0});
}

// Ids and kinds have no translation, and stay as they are.
static const char *translated(const Value *cards, int language, const char *text) {
  static const char digits[] = "0123456789";
  const char *pattern = "", *result = "", *rest = text;
  for (size_t words; rest[words = strcspn(rest, digits)]; rest += strspn(rest, digits)) {
    pattern = arena_format(cards->arena, "%s%.*s#", pattern, (int)words, rest);
    rest += words;
  }
  const Value *found =
      value_at(get(cards, arena_format(cards->arena, "%s%s", pattern, rest)), language);
  if (!found) return text;
  rest = found->text;
  for (const char *mark; (mark = strchr(rest, '#')); rest = mark + 1) {
    text += strcspn(text, digits);
    int length = (int)strspn(text, digits);
    result =
        arena_format(cards->arena, "%s%.*s%.*s", result, (int)(mark - rest), rest, length, text);
    text += length;
  }
  return arena_format(cards->arena, "%s%s", result, rest);
}

static void translate(const Value *cards, int language, Value *value) {
  for (size_t i = 0; i < value_count(value); i++) {
    Value **member = &value->members[i].value;
    if ((*member)->kind == VALUE_TEXT)
      *member = value_text(value->arena, translated(cards, language, (*member)->text));
    else
      translate(cards, language, *member);
  }
}

static Value *in_language(Value *value, const char *language) {
  int index = language ? text_index(languages, language) : 0;
  if (index) translate(decoded(value->arena, twilight_cards_json), index - 1, value);
  return value;
}

Value *tw_built_in(Arena *arena, const char *json, const char *language) {
  return in_language(decoded(arena, json), language);
}

static Value *new_players(Arena *arena, int count, const Value *names, const char *language) {
  Value *players = value_list(arena);
  for (int number = 1; number <= count; number++) {
    Value *player = push_map(players);
    put_text(player, "id", arena_format(arena, "player%d", number));
    if (put(player, "name", value_at(names, number - 1))) continue;
    put_text(player, "name", arena_format(arena, "Player %d", number));
    in_language(player, language);
  }
  return players;
}

// The variant's sample, for new players on a new board.
static Value *generate(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  int count = (int)get_int(input, "players", 0);
  if ((int)value_count(get(input, "names")) > count) {
    problem_fault(problem, "names", "too_many", "There are more names than players.");
    return NULL;
  }
  const char *name = get_text(input, "variant"), *language = get_text(input, "language");
  int variant = name ? text_index(tw_variant_names, name) : 0;
  Value *answer = value_map(arena),
        *file = put(answer, "file", tw_built_in(arena, tw_examples[variant].json, language));
  Value *settings = value_branch(file, "settings");
  value_remove(settings, "goal");
  put(settings, "goal", get(input, "goal"));
  if (get(input, "name")) value_set(file, "name", get(input, "name"));
  value_set(file, "players", new_players(arena, count, get(input, "names"), language));
  value_set(file, "systems", tw_generate(arena, input, count, dice));
  if (tw_variants[variant]->furnish) tw_variants[variant]->furnish(file, language, dice);
  return answer;
}

const Tool tw_tools[] = {
    {"generate", "Makes a campaign file with a new board.", generate_fields, generate},
    {"odds", "The exact odds of a battle.", tw_odds_fields, tw_odds_tool, .for_anyone = true},
    {"check_roll", "The commitment and the faces that follow from a seed.", mail_check_roll_fields,
     mail_check_roll, .for_anyone = true},
    {0}};
