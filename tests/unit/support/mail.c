#include "mail.h"

static const char board[] =
    "[{'id':'ha','q':0,'r':0,'start':true,'planets':[{'id':'pa','name':'A','resources':3},"
    "{'id':'pa2','name':'A2','resources':1}]},"
    "{'id':'mid','q':1,'r':0,'planets':[{'id':'pm','name':'M','resources':2},"
    "{'id':'pn','name':'N','units':{'infantry':1}}]},"
    "{'id':'hb','q':2,'r':0,'start':true,'planets':[{'id':'pb','name':'B','resources':3}]},"
    "{'id':'dark','q':1,'r':-1,'face_down':true,'planets':[{'id':'pd','name':'Hidden'}]},"
    "{'id':'beyond','q':2,'r':-2},{'id':'gate','q':-1,'r':1,'wormhole':'alpha'},"
    "{'id':'far','q':9,'r':0,'wormhole':'alpha'},"
    "{'id':'hc','q':10,'r':0,'start':true,'planets':[{'id':'pc','name':'C','resources':3}]}]";

Played mail_played(const Value *file) {
  Played played = {arena_new(), .count = 1};
  played.rows = arena_array(played.arena, MAX_PLAYED_ROWS, sizeof(Row));
  played.state = state_create(played.arena, file, 0, played.rows, &played.problem);
  if (!played.state) fail_msg("%s", played.problem.detail);
  return played;
}

static void add_deck(Value *items, const char *kind, const char *prefix, int count) {
  for (int n = 1; n <= count; n++)
    push(items, quoted(items->arena, "{'id':'%s%d','name':'%s %d','kind':'%s','value':%d}", prefix,
                       n, kind, n, kind, n));
}

int mail_unopened(void **state) {
  Arena *arena = arena_new();
  Value *file =
      quoted(arena,
             "{'ruleset':'twilight','variant':'mail','name':'Test','systems':%s,"
             "'players':[{'id':'a','name':'A'},{'id':'b','name':'B'},{'id':'c','name':'C'}],"
             "'mail':{'starting_units':{'carrier':1,'cruiser':1,'infantry':4,'dock':1}}}",
             board);
  Value *items = put_list(file, "items");
  add_deck(items, "race", "race", 6);
  add_deck(items, "strategy", "s", 4);
  add_deck(items, "secret_objective", "secret", 7);
  add_deck(items, "preliminary_objective", "first", 3);
  add_deck(items, "public_objective", "public", 1);
  add_deck(items, "political_card", "bill", 9);
  add_deck(items, "action_card", "card", 11);
  Played played = mail_played(file);
  *state = arena_copy(played.arena, &played, sizeof played);
  arena_free(arena);
  return 0;
}

static bool send(Played *played, const char *player, const char *type, const char *fields) {
  Viewer by = text_is(player, "gm") ? a_referee : (Viewer){ROLE_PLAYER, player};
  return played_send(played, by,
                     quoted(played->arena, "{'type':'%s','player':'%s'%s%s}", type, player,
                            *fields ? "," : "", fields));
}

int64_t mail_do(Played *played, const char *player, const char *type, const char *fields) {
  if (!send(played, player, type, fields))
    fail_msg("%s's %s {%s} was refused: %s", player, type, fields, played->problem.detail);
  return state_seq(played->state);
}

void mail_refused(Played *played, const char *player, const char *type, const char *fields,
                  const char *code, const char *rule) {
  if (send(played, player, type, fields)) fail_msg("%s {%s} was accepted", type, fields);
  assert_string_equal(played->problem.code, code);
  assert_string_equal(played->problem.rule, rule);
}

int64_t mail_rolls(Played *played, const char *roller, int count) {
  const char *legal =
      text_is(roller, "gm") ? "legal" : arena_format(played->arena, "legal_of.%s", roller);
  const Value *requests = get(get(played_see(played, legal), "roll"), "requests");
  assert_true(value_count(requests));
  return mail_do(played, roller, "roll",
                 arena_format(played->arena, "'request':%s,'count':%d", requests->members->key,
                              count < 0 ? (int)requests->members->value->integer : count));
}

void mail_rank(Played *played, const char *first, const char *second, const char *third) {
  mail_rolls(played, first, 1);
  mail_rolls(played, second, 0);
  mail_rolls(played, third, 0);
  mail_rolls(played, second, 1);
  mail_rolls(played, third, 0);
}

int mail_in_play(void **state) {
  static const char *const players[] = {"a", "b", "c"};
  mail_unopened(state);
  Played *played = *state;
  Arena *arena = played->arena;
  played_do(played, "{'type':'open_game'}");
  mail_rank(played, "a", "b", "c");
  mail_do(played, "a", "pick_seat", "'seat':1");
  mail_rank(played, "b", "c", "a");
  for (int i = 1; i <= 3; i++)
    mail_do(played, players[i % 3], "pick_race", arena_format(arena, "'item':'race%d'", i));
  for (int i = 0; i < 3; i++)
    mail_do(played, players[i], "bid_position",
            arena_format(arena, "'system':'h%s','bid':0", players[i]));
  for (int i = 0; i < 3; i++) mail_do(played, players[i], "bid_speaker", i ? "" : "'bid':0");
  for (int i = 0; i < 3; i++)
    mail_do(played, players[i], "discard_item",
            arena_format(arena, "'item':'secret%d'", 7 - 2 * i));
  for (int i = 0; i < 3; i++)
    mail_do(played, players[i], "pick_strategy", arena_format(arena, "'item':'s%d'", i + 1));
  return 0;
}

void mail_put(Played *played, const char *system, const char *player, const char *units) {
  played_do(played, "{'type':'set_units','system':'%s','player':'%s','units':{%s}}", system, player,
            units);
}

void mail_bless(Played *played, const char *player) {
  played_do(played, "{'type':'add_modifier','player':'%s','by':10,'lasts':'game','reason':'luck'}",
            player);
}

void assert_waits(Played *played, const char *stage, const char *waiting) {
  assert_string_equal(played_see(played, "stage")->text, stage);
  assert_sees(played, "waiting", waiting);
}
