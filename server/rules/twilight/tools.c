// The built-in campaign files, and the tools.
#include "mail/variant.h"
#include "ruleset.h"
#include "vega/embedded.h"

EMBED(twilight_mail_json, "server/rules/twilight/twilight-mail.json");
EMBED(twilight_forum_json, "server/rules/twilight/twilight-forum.json");

const Example tw_examples[] = {
    {"twilight-mail", twilight_mail_json}, {"twilight-forum", twilight_forum_json}, {0}};

static const Field generate_fields[] = {
    {"players", FIELD_INT, "How many play.", .min = 2, .max = MAX_PLAYERS}, BOARD_FIELDS, {0}};

// The sample's items, for new players on a new board.
static Value *generate(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  Bytes sample = {(const unsigned char *)twilight_mail_json, strlen(twilight_mail_json)};
  Value *answer = value_map(arena), *players = value_list(arena);
  Value *file = put(answer, "file", json_decode(arena, sample, problem));
  int count = (int)get_int(input, "players", 0);
  for (int number = 1; number <= count; number++) {
    Value *player = push_map(players);
    put_text(player, "id", arena_format(arena, "player%d", number));
    put_text(player, "name", arena_format(arena, "Player %d", number));
  }
  value_set(file, "players", players);
  value_set(file, "systems", tw_generate(arena, input, count, dice));
  return answer;
}

const Tool tw_tools[] = {
    {"generate", "Makes a campaign file by mail with a new board.", generate_fields, generate},
    {"odds", "The exact odds of a battle.", tw_odds_fields, tw_odds_tool, .for_anyone = true},
    {"check_roll", "The commitment and the faces that follow from a seed.", mail_check_roll_fields,
     mail_check_roll, .for_anyone = true},
    {0}};
