// M2, steps 1 to 3: seats, secret objectives and races.
#include "mail.h"

enum { SECRET_OBJECTIVES = 2, MAX_DRAWS = 3 };

int mail_ranked(const Game *game, int place) {
  int found = NONE;
  EACH_PLAYER (player, game) {
    if (mail_of(game)->setup.rank[player] != place) continue;
    if (found != NONE) return NONE;
    found = player;
  }
  return found;
}

// Asks those who share a rank. False if there are none.
static bool ask_the_tied(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  bool tied[ROLLERS] = {0};
  EACH_PLAYER (player, game) tied[player] = mail_ranked(game, mail->setup.rank[player]) == NONE;
  memset(mail->setup.face, 0, sizeof mail->setup.face);
  return mail_request(step, mail->stage == SEAT_ROLL ? FOR_SEATS : FOR_RACES, tied);
}

void mail_begin_ranking(Step *step) {
  Setup *setup = &mail_of(step->game)->setup;
  memset(setup->rank, 0, sizeof setup->rank);
  ask_the_tied(step);
}

// Equal rolls are rolled again, among those players alone.
void mail_after_ranking(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  const Setup before = mail->setup;
  EACH_PLAYER (player, game)
    EACH_PLAYER (other, game)
      mail->setup.rank[player] +=
          before.rank[other] == before.rank[player] && before.face[other] > before.face[player];
  if (!ask_the_tied(step)) mail_await(step, mail->stage + 1, mail_ranked(game, 0));
}

void mail_offer_seats(Value *legal, const Game *game, int player) {
  (void)player;
  put_int(put_map(legal, "pick_seat"), "seats", game->player_count);
}

static bool run_pick_seat(Step *step) {
  Game *game = step->game;
  int seat = (int)get_int(step->command, "seat", 1) - 1, count = game->player_count;
  if (mail_actor(step, SEAT_PICK) == NONE) return false;
  if (seat >= count)
    return problem_fault(step->problem, "seat", "bad_choice", "There are %d seats.", count);
  EACH_PLAYER (place, game) game->seats[(seat + place) % count] = mail_ranked(game, place);
  Value *seats = put_list(announce(step, "seated"), "seats");
  EACH_PLAYER (place, game) push_text(seats, game->players[game->seats[place]].id);
  return true;
}

const Command mail_pick_seat =
    PLAYER_COMMAND("pick_seat", "Picks a seat; the others follow clockwise by their rolls.", "M2",
                   run_pick_seat, {"seat", FIELD_INT, "Its number.", .min = 1, .max = MAX_PLAYERS});

void mail_after_seating(Step *step) {
  const Game *game = step->game;
  EACH_PLAYER (seat, game)
    for (int i = 0; i < SECRET_OBJECTIVES; i++) tw_deal(step, SECRET_OBJECTIVE, game->seats[seat]);
  mail_enter(step, RACE_ROLL);
  mail_begin_ranking(step);
}

bool mail_on_offer(const Game *game, int item, int kind) {
  return game->items[item].kind == kind && game->items[item].place == IN_DECK;
}

void mail_offer_deck(Value *offer, const Game *game, int kind) {
  Value *items = put_list(offer, "items");
  EACH_ITEM (item, game)
    if (mail_on_offer(game, item, kind)) push_text(items, game->items[item].id);
}

void mail_offer_races(Value *legal, const Game *game, int player) {
  (void)player;
  mail_offer_deck(put_map(legal, "pick_race"), game, RACE);
}

void mail_show_race(Step *step, int player, int race) {
  Game *game = step->game;
  tw_place_item(game, race, IN_HAND, player, true);
  tw_apply_item(game, player, race);
  tw_name_item(tw_tell(step, "race_shown", player), &game->items[race]);
}

static bool run_pick_race(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, RACE_PICK), race = tw_named(step, AN_ITEM, "item");
  if (player == NONE) return false;
  if (race != NONE && !mail_on_offer(game, race, RACE))
    return refuse(step, "not_on_offer", "That is not a race that is still free.");
  mail_of(game)->turn = player;
  mail_of(game)->setup.blind[player] = race == NONE;
  if (race == NONE)
    tw_tell(step, "race_passed", player);
  else
    mail_show_race(step, player, race);
  return true;
}

const Command mail_pick_race =
    PLAYER_COMMAND("pick_race", "Picks a race, or passes to draw one blind.", "M2", run_pick_race,
                   {"item", FIELD_ID, "The race; with none, passes.", true, .of = "item"});

void mail_next_pick(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  if (++mail->cursor < game->player_count)
    mail_await(step, RACE_PICK, mail_ranked(game, mail->cursor));
  else
    mail_enter(step, RACE_DRAW);
}

// `turn` is left at the last to get a race, who opens the auction.
void mail_next_draw(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  while (mail->cursor < game->player_count) {
    int player = mail_ranked(game, mail->cursor++);
    if (!mail->setup.blind[player] || tw_deal(step, RACE, player) == NONE) continue;
    mail->setup.draws = 1;
    mail_await(step, RACE_DRAW, mail->turn = player);
    return;
  }
  mail_await(step, POSITION_AUCTION, mail->turn);
}

void mail_offer_redraw(Value *legal, const Game *game, int player) {
  Value *offer = put_map(legal, "keep_race");
  tw_put_id(offer, "item", game, AN_ITEM, tw_held(game, player, RACE));
  put_int(offer, "redraws", MAX_DRAWS - mail_of(game)->setup.draws);
}

// Nobody else learns that a draw was put back: the game just goes on waiting.
static bool run_keep_race(Step *step) {
  Game *game = step->game;
  Mail *mail = mail_of(game);
  int player = mail_actor(step, RACE_DRAW);
  if (player == NONE) return false;
  if (get_bool(step->command, "keep", true)) {
    tw_tell(step, "race_kept", player);
    return true;
  }
  if (mail->setup.draws >= MAX_DRAWS)
    return refuse(step, "must_keep", "Two draws have been put back, so this one stays.");
  int before = tw_held(game, player, RACE);
  if (tw_deal(step, RACE, player) != NONE && before != NONE)
    tw_place_item(game, before, IN_DECK, NONE, false);
  mail->setup.draws++;
  mail->waiting[player] = true;
  return true;
}

const Command mail_keep_race =
    PLAYER_COMMAND("keep_race", "Keeps a race drawn blind, or puts it back and draws another.",
                   "M2", run_keep_race, {"keep", FIELD_BOOL, "False to draw again."});
