// Saving two games apart gives the same patch as saving them whole, however they differ.
#include "../support/played.h"

#include "../../../server/engine/state.h"
#include "../../../server/rules/vega/ruleset.h"

static void change_a_stock(Game *game) {
  game->zones[3].stock++;
}

static void change_a_setting(Game *game) {
  game->settings.losses[0].percent++;
}

static void change_the_order(Game *game) {
  game->round.order[0] = game->round.order[1];
}

// The next three leave the bytes of the things that they concern as they were.
static void change_a_text(Game *game) {
  game->texts[game->armies[0].name] = '!';
}

static void change_an_id_that_others_name(Game *game) {
  game->alliances[0].id[0] = '!';
}

static void change_a_border(Game *game) {
  game->links[0].to = game->links[0].from;
}

static void no_change_is_missed(void **unused) {
  (void)unused;
  static void (*const changes[])(Game *) = {change_a_stock,   change_a_setting,
                                            change_the_order, change_a_text,
                                            change_a_border,  change_an_id_that_others_name};
  Played played = played_for(1, 200);
  Arena *arena = played.arena;
  const Game *before = played.state->game;
  for (size_t i = 0; i < COUNT_OF(changes); i++) {
    Game *after = vega_copy(arena, before);
    changes[i](after);
    const Value *whole = patch_diff(arena, vega_save(arena, before), vega_save(arena, after));
    assert_non_null(whole);
    assert_same(patch_diff(arena, vega_save_apart(arena, before, after),
                           vega_save_apart(arena, after, before)),
                whole);
  }
  played_free(&played);
}

static void what_did_not_change_is_not_saved(void **state) {
  Played *played = *state;
  Game *after = vega_copy(played->arena, played->state->game);
  change_a_stock(after);
  const Value *saved = vega_save_apart(played->arena, after, played->state->game);
  assert_int_equal(value_count(get(saved, "zones")), 1);
  assert_int_equal(value_count(get(saved, "armies")), 0);
}

// Rows are patches of what was saved, so an old state must also save again as it was.
static void a_sheet_of_release_1_0_loads_and_stays_agreed_to(void **state) {
  Played *played = *state;
  Arena *arena = played->arena;
  played_do(played, "{'type':'set_zone','zone':'3','recovery':14,'reason':'x'}");
  played_do(played, "{'type':'place','army':'r1','to':'3','reason':'x'}");
  played_do(played, "{'type':'place','army':'b1','to':'3','reason':'x'}");
  Value *saved = patch_apply(
      arena, vega_save(arena, played->state->game),
      quoted(arena, "{'armies':{'r1':{'on_sheet':9},'b1':{'on_sheet':5}},'zones':{'3':{'battle':"
                    "{'sheet':{'by':'r1','status':'agreed','defender_vp':900}}}}}"));
  Played old = *played;
  old.state = state_fork(played->state);
  old.state->game = vega_load(old.state->arena, saved);
  assert_non_null(old.state->game);
  assert_same(vega_save(arena, old.state->game), saved);
  assert_sees(&old, "battles.3.sheet.result",
              "{'zone':'3','vp':{'red':900,'blue':0},'recovered':{'r1':9,'b1':5}}");
  played_do(&old, "{'type':'submit','army':'r1','zone':'3','vp':{'red':2000,'blue':0}}");
  assert_sees(&old, "battles.3.sheet.status", "'disputed'");
  state_release(old.state);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_change_is_missed),
      PLAYED_TEST(what_did_not_change_is_not_saved),
      PLAYED_TEST(a_sheet_of_release_1_0_loads_and_stays_agreed_to),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
