// A file edited on purpose has right hashes. The rules must still never run on a broken state.
#include "../support/played.h"

#include "vega/archive.h"

static void forge(Played *played, const char *patch) {
  int64_t seq = played_do(played, "{'type':'advance','seconds':60}");
  played->rows[seq].patch = pack_encode(played->arena, quoted(played->arena, "%s", patch));
  row_hash(&played->rows[seq], played->rows[seq - 1].hash, played->rows[seq].hash);
}

static State *import(Played *played) {
  Archive archive = {{"forged"}, .journal = {played->rows, played->count}};
  Bytes file = archive_encode(played->arena, &archive);
  return archive_decode(played->arena, file, &archive, &played->problem);
}

static void a_broken_state_is_refused_at_the_end_and_in_the_past(void **unused) {
  (void)unused;
  Played played = played_for(0, 0);
  forge(&played, "{'game':{'armies':{'r1':{'px':-5}}}}");
  assert_null(import(&played));
  assert_non_null(strstr(played.problem.detail, "Army r1"));

  forge(&played, "{'game':{'armies':{'r1':{'px':0}}}}");
  state_release(played.state);
  played.state = import(&played);
  assert_non_null(played.state);
  assert_null(played_ask(&played, a_referee, "past", "{'seq':2}"));
  assert_non_null(strstr(played.problem.detail, "Army r1"));
  played_free(&played);
}

static void a_game_that_would_outlast_its_battle_is_refused(void **unused) {
  (void)unused;
  Played played = season_played_for(0, 0);
  played_do(&played, "{'type':'pair','attacker':'r1','defender':'b1','zone':'2'}");
  const char *game = "{'game':{'games':{'twin':{'zone':'2','battle':%d,'status':%s,"
                     "'sides':{'0':'red','1':'blue'}}}}}";
  forge(&played, arena_format(played.arena, game, 1, "'played'"));
  State *sound = import(&played);
  assert_non_null(sound);
  state_release(sound);
  for (int battle = 1; battle <= 2; battle++) {
    forge(&played, arena_format(played.arena, game, battle, "null"));
    assert_null(import(&played));
  }
  played_free(&played);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_broken_state_is_refused_at_the_end_and_in_the_past),
      cmocka_unit_test(a_game_that_would_outlast_its_battle_is_refused)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
