// What the forum's rules add to the commands that both variants have.
#include "forum.h"
#include "variant.h"

// How many secret objectives the command would add to its player's hand.
static int secrets_given(const Step *step, int player) {
  const Game *game = step->game;
  if (step->declared == &tw_deal_items &&
      text_is(get_text(step->command, "kind"), tw_item_kinds[SECRET_OBJECTIVE]))
    return (int)get_int(step->command, "count", 1);
  if (step->declared != &tw_move_item ||
      !text_is(get_text(step->command, "to"), tw_item_places[IN_HAND]))
    return 0;
  const Item *item = &game->items[tw_named(step, AN_ITEM, "item")];
  return item->kind == SECRET_OBJECTIVE && item->holder != player;
}

static bool plays_action_card(const Step *step, int player) {
  const Game *game = step->game;
  int item = tw_named(step, AN_ITEM, "item");
  return step->declared == &tw_play_item && tw_holds_item(game, player, item) &&
         game->items[item].kind == ACTION_CARD;
}

bool forum_admit(Step *step) {
  const Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "player");
  if (player == NONE) return true;
  int secrets = secrets_given(step, player);
  if (secrets && secrets + tw_hand_size(game, player, SECRET_OBJECTIVE) > MAX_SECRETS)
    return refuse(step, "too_many_secrets", "A player holds up to %d secret objectives.",
                  MAX_SECRETS);
  if (forum_of(game)->phase == FINAL && plays_action_card(step, player))
    return refuse(step, "no_action_cards", "The final battle is fought with no action cards.");
  return true;
}

// What changes the game between two activations belongs in the movement's report.
static bool is_reported(const Command *command) {
  static const Command *const reported[] = {
      &tw_set_system,        &tw_set_planet,    &tw_set_units,       &tw_set_activation,
      &tw_set_values,        &tw_adjust,        &tw_set_table,       &tw_deal_items,
      &tw_move_item,         &tw_show,          &tw_score_objective, &tw_play_item,
      &tw_discard_item,      &tw_give_goods,    &tw_add_modifier,    &tw_drop_modifier,
      &forum_redirect_lazax, &forum_post_person};
  for (size_t i = 0; i < COUNT_OF(reported); i++)
    if (reported[i] == command) return true;
  return false;
}

void forum_settle(Step *step) {
  Game *game = step->game;
  forum_price_objectives(game);
  forum_settle_people(game);
  // No rule applies a card, so the phase must not resolve before the GM has seen it.
  Sealed *sealed = &forum_of(game)->sealed;
  if (step->declared == &tw_play_item && (sealed->deadline_ms || sealed->when_all_in))
    sealed_postpone(sealed);
  if (forum_of(game)->done && is_reported(step->declared))
    forum_stamp(step, 0, game->round, MOVEMENT);
}
