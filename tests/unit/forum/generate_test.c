// New campaigns for the forum: what they hold, whole games of them, and their secrets.
#include "../../../server/rules/twilight/forum/forum.h"
#include "../support/forum.h"
#include "vega/simulation.h"

static void note_victory(void *context, const void *game, const Value *events, Moment moment) {
  bool fought = false;
  FOR_EACH (event, events) fought |= text_is(get_text(event->value, "type"), "final_began");
  if (fought && moment.finished && ((const Game *)game)->winner != NONE) *(bool *)context = true;
}

static void assert_won(const Value *file, uint64_t seed) {
  Arena *arena = arena_new();
  Problem problem;
  bool won = false;
  assert_true(rehearse(arena, file, seed, note_victory, &won, &problem));
  assert_true(won);
  arena_free(arena);
}

static void bots_play_the_example_through_a_final_battle(void **state) {
  const Value *file =
      tw_built_in(((Table *)*state)->played.arena, example_named("twilight-forum")->json, NULL);
  for (uint64_t seed = 1; seed <= 3; seed++) assert_won(file, seed);
}

static const Value *generated(void **state, uint64_t seed, int players, const char *more) {
  Played *played = &((Table *)*state)->played;
  const Value *input = quoted(played->arena, "{'variant':'forum','players':%d%s}", players, more);
  return get(ruleset_tool(played->arena, state_rules(played->state), "generate", input,
                          dice_seeded(&seed), &played->problem),
             "file");
}

static void bots_play_generated_campaigns_through_a_final_battle(void **state) {
  static const int sizes[] = {3, 5, 8};
  for (size_t i = 0; i < COUNT_OF(sizes); i++)
    assert_won(generated(state, i + 1, sizes[i], ""), i + 1);
}

static void assert_dealt(const Game *game) {
  int survivors = 0, preliminary = 0;
  for (const Item *item = game->items; item < game->items + game->item_count; item++) {
    survivors += tw_trait(item, "survivors", 0);
    preliminary += item->kind == PRELIMINARY_OBJECTIVE && item->open;
    if (item->kind != MARKER) continue;
    assert_false(item->open);
    assert_true(item->system == NONE ? game->planets[item->planet].owner == NONE
                                     : item->planet == NONE);
  }
  assert_int_equal(survivors, 1);
  assert_int_equal(preliminary, game->player_count);
  static const int hand[ITEM_KINDS] = {[RACE] = 1,   [SECRET_OBJECTIVE] = 1, [RACIAL_OBJECTIVE] = 3,
                                       [LEADER] = 1, [REPRESENTATIVE] = 1,   [AGREEMENT] = 2};
  EACH_PLAYER (player, game) {
    assert_true(tw_holds_home(game, player) && tw_on_board(game, player, DOCK));
    for (int kind = 0; kind < ITEM_KINDS; kind++)
      assert_int_equal(tw_hand_size(game, player, kind), hand[kind]);
  }
}

static void every_size_of_table_and_board_is_dealt_in_full(void **state) {
  Played *played = &((Table *)*state)->played;
  for (int players = 2; players <= MAX_PLAYERS; players++) {
    for (int rings = 2; rings <= 5; rings += 3) {
      const char *board = arena_format(played->arena, ",'rings':%d,'wormholes':4", rings);
      State *made = state_create(played->arena, generated(state, players, players, board), 0,
                                 &(Row){0}, &played->problem);
      assert_non_null(made);
      assert_int_equal(((Game *)game_in(made))->goal, 14);
      assert_dealt(game_in(made));
      state_release(made);
    }
  }
}

static void no_two_campaigns_hide_the_same(void **state) {
  const Value *one = generated(state, 1, 4, ""), *other = generated(state, 2, 4, "");
  assert_false(value_equal(get(one, "systems"), get(other, "systems")));
  assert_false(value_equal(get(one, "items"), get(other, "items")));
}

static void the_organiser_names_the_game_its_players_and_its_goal(void **state) {
  const Value *file = generated(state, 1, 3, ",'name':'Ours','names':['Ada','Bo'],'goal':12");
  table_expect(*state, file, "name", "'Ours'", __LINE__);
  table_expect(*state, file, "players.1.name", "'Bo'", __LINE__);
  table_expect(*state, file, "players.2.name", "'Player 3'", __LINE__);
  table_expect(*state, file, "settings.goal", "12", __LINE__);
  assert_null(generated(state, 1, 2, ",'names':['Ada','Bo','Cy']"));
  assert_string_equal(((Table *)*state)->played.problem.field, "names");
}

static void generated_cards_are_in_the_games_language(void **state) {
  Played *played = &((Table *)*state)->played;
  const Value *files[2];
  for (const char *const *variant = tw_variant_names; *variant; variant++) {
    for (int i = 0; i < 2; i++) {
      const Value *input =
          quoted(played->arena, "{'variant':'%s','players':8,'rings':5,'language':'%s'}", *variant,
                 i ? "ru" : "en");
      files[i] = get(ruleset_tool(played->arena, state_rules(played->state), "generate", input,
                                  dice_seeded(&(uint64_t){1}), &played->problem),
                     "file");
    }
    assert_true(value_equal(get(files[0], "systems"), get(files[1], "systems")));
    assert_string_equal(get_text(value_at(get(files[1], "players"), 0), "name"), "Игрок 1");
    assert_true(value_count(get(files[0], "items")) > 80);
    for (size_t i = 0; i < value_count(get(files[0], "items")); i++) {
      const Value *english = value_at(get(files[0], "items"), i),
                  *russian = value_at(get(files[1], "items"), i);
      FOR_EACH (field, russian) {
        const char *text = text_of(played, field->value);
        if (!text_is(field->key, "name") && !text_is(field->key, "text") &&
            !text_is(field->key, "options"))
          assert_true(value_equal(field->value, get(english, field->key)));
        else if (strpbrk(text, "#abcdefghijklmnopqrstuvwxyz"))
          fail_msg("%s is not Russian", text);
      }
    }
  }
  assert_non_null(strstr(text_of(played, generated(state, 1, 2, ",'language':'de'")),
                         "Kreuzer treffen ab 6 und Zerstörer ab 8."));
}

// The two change places, as far as anybody could tell who knows neither.
static void swap_whereabouts(Item *one, Item *other) {
  Item kept = *one;
  one->place = other->place, one->holder = other->holder, one->planet = other->planet;
  one->system = other->system, other->system = kept.system;
  other->place = kept.place, other->holder = kept.holder, other->planet = kept.planet;
}

// Changes all that the player may not know: face-down systems, cards, markers and others' orders.
static Game *scrambled(Arena *arena, const Game *original, int player) {
  Game *game = tw_copy(arena, original);
  EACH_SYSTEM (index, game) {
    System *system = &game->systems[index];
    if (!system->face_down || system->seen_by[player]) continue;
    text_set(system->wormhole, sizeof system->wormhole, system->wormhole[0] ? "" : "alpha");
    EACH_PLANET_IN (planet, game, index) game->planets[planet].removed = true;
  }
  Item *last[ITEM_KINDS] = {0};
  EACH_ITEM (index, game) {
    Item *item = &game->items[index];
    if (tw_knows_item(game, player, index) || tw_is_listed(item)) continue;
    if (last[item->kind]) swap_whereabouts(item, last[item->kind]);
    last[item->kind] = item;
  }
  const Value **orders = forum_of(game)->sealed.orders;
  EACH_PLAYER (other, game)
    if (other != player && orders[other]) orders[other] = value_list(arena);
  return game;
}

// The player's view, and the orders that a bot would give in their place.
static const char *known_to(Arena *arena, const Game *game, int player) {
  Value *all = value_list(arena);
  tw_show_public(push_map(all), game, (Moment){0});
  tw_show_private(push_map(all), game, (Moment){0},
                  (Viewer){ROLE_PLAYER, game->players[player].id});
  BotMove move = forum_bot(arena, game, 0, dice_seeded(&(uint64_t){1}));
  assert_string_equal(move.by.id, game->players[player].id);
  push(all, move.command);
  return (const char *)json_encode(arena, all, false).data;
}

static void compare_with_scrambled(void *compared, const void *data, const Value *events,
                                   Moment moment) {
  (void)events, (void)moment;
  const Game *game = data;
  Seats seats = forum_seats(game);
  int next = 0;
  while (next < seats.count && (!seats.awaited[next] || forum_of(game)->sealed.orders[next]))
    next++;
  if (next == seats.count) return;
  Arena *arena = arena_new();
  assert_string_equal(known_to(arena, game, next),
                      known_to(arena, scrambled(arena, game, next), next));
  ++*(int *)compared;
  arena_free(arena);
}

static void through_a_whole_game_no_view_or_bot_depends_on_a_secret(void **state) {
  Played *played = &((Table *)*state)->played;
  int compared = 0;
  const Value *file = generated(state, 7, 3, ",'goal':6,'face_down':50");
  assert_true(
      rehearse(played->arena, file, 7, compare_with_scrambled, &compared, &played->problem));
  assert_true(compared > 50);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(bots_play_the_example_through_a_final_battle),
      TABLE_TEST(bots_play_generated_campaigns_through_a_final_battle),
      TABLE_TEST(every_size_of_table_and_board_is_dealt_in_full),
      TABLE_TEST(no_two_campaigns_hide_the_same),
      TABLE_TEST(generated_cards_are_in_the_games_language),
      TABLE_TEST(the_organiser_names_the_game_its_players_and_its_goal),
      TABLE_TEST(through_a_whole_game_no_view_or_bot_depends_on_a_secret),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
