// M2, steps 4 to 7: the auctions for positions and for the speaker, and the last cards.
#include "mail.h"

enum { POLITICAL_CARDS = 2 };

static int flag_on(const Game *game, int system) {
  EACH_PLAYER (player, game)
    if (mail_of(game)->setup.flag[player] == system) return player;
  return NONE;
}

static int least_bid(const Game *game, int system) {
  int holder = flag_on(game, system);
  return holder == NONE ? 0 : mail_of(game)->setup.bid[holder] + 1;
}

void mail_offer_positions(Value *legal, const Game *game, int player) {
  (void)player;
  Value *offer = put_map(legal, "bid_position"), *systems = put_map(offer, "systems");
  put_int(offer, "max", MAX_BID);
  EACH_SYSTEM (system, game)
    if (game->systems[system].start && least_bid(game, system) <= MAX_BID)
      put_int(systems, game->systems[system].id, least_bid(game, system));
}

static bool run_bid_position(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  int player = mail_actor(step, POSITION_AUCTION), system = tw_named(step, A_SYSTEM, "system");
  int bid = (int)get_int(step->command, "bid", 0), outbid = flag_on(game, system);
  if (player == NONE) return false;
  if (!game->systems[system].start)
    return refuse(step, "not_a_position", "System %s is no start position.",
                  game->systems[system].id);
  if (bid < least_bid(game, system))
    return refuse(step, "bid_too_low", "That flag yields to a bid of %d or more.",
                  least_bid(game, system));
  if (outbid != NONE) mail->setup.flag[outbid] = NONE;
  mail->setup.flag[player] = system;
  mail->setup.bid[player] = bid;
  mail->turn = player;
  Value *event = tw_tell(step, "position_bid", player);
  tw_put_id(event, "system", game, A_SYSTEM, system);
  put_int(event, "bid", bid);
  tw_put_id(event, "outbid", game, A_PLAYER, outbid);
  return true;
}

const Command mail_bid_position =
    PLAYER_COMMAND("bid_position", "Puts a flag on a start position, with a notional bid.", "M2",
                   run_bid_position, {"system", FIELD_ID, "The position.", .of = "system"},
                   {"bid", FIELD_INT, "The bid.", .max = MAX_BID});

static void tell_goods(Step *step, const char *type) {
  const Game *game = step->game;
  Value *goods = put_map(announce(step, type), "goods");
  EACH_PLAYER (player, game) put_int(goods, game->players[player].id, game->players[player].goods);
}

void mail_next_flag(Step *step) {
  Game *game = step->game;
  Mail *mail = mail_of(game);
  int highest = 0;
  EACH_PLAYER (seats, game) {
    int player = tw_seat_after(game, mail->turn, seats + 1);
    highest = most(highest, mail->setup.bid[player]);
    if (mail->setup.flag[player] != NONE) continue;
    mail_await(step, POSITION_AUCTION, player);
    return;
  }
  EACH_PLAYER (player, game) {
    tw_gain(&game->players[player].goods, highest - mail->setup.bid[player]);
    tw_settle_home(game, player, mail->setup.flag[player], &(Stack){0});
  }
  tell_goods(step, "positions_settled");
  mail_await(step, SPEAKER_AUCTION, mail_ranked(game, game->player_count - 1));
}

static int least_for_speaker(const Setup *setup) {
  return setup->top_bidder == NONE ? 0 : setup->top_bid + 1;
}

void mail_offer_speaker(Value *legal, const Game *game, int player) {
  const Setup *setup = &mail_of(game)->setup;
  Value *offer = put_map(legal, "bid_speaker");
  put_int(offer, "min", least_for_speaker(setup));
  put_int(offer, "max", game->players[player].goods);
  put_flag(offer, "may_pass", setup->top_bidder != NONE);
}

static bool run_bid_speaker(Step *step) {
  const Game *game = step->game;
  Setup *setup = &mail_of(game)->setup;
  int player = mail_actor(step, SPEAKER_AUCTION), bid = (int)get_int(step->command, "bid", NONE);
  if (player == NONE) return false;
  mail_of(game)->turn = player;
  if (bid == NONE && setup->top_bidder != NONE) {
    setup->out[player] = true;
    tw_tell(step, "speaker_passed", player);
    return true;
  }
  if (bid < least_for_speaker(setup))
    return refuse(step, "bid_too_low", "The bid must be %d or more.", least_for_speaker(setup));
  if (bid > game->players[player].goods)
    return refuse(step, "not_enough", "This bid is in real goods, and %s has %d.",
                  game->players[player].name, game->players[player].goods);
  setup->top_bidder = player;
  setup->top_bid = bid;
  put_int(tw_tell(step, "speaker_bid", player), "bid", bid);
  return true;
}

const Command mail_bid_speaker = PLAYER_COMMAND(
    "bid_speaker", "Bids goods for the speaker, or passes for good.", "M2", run_bid_speaker,
    {"bid", FIELD_INT, "With none, passes.", true, .max = MAX_AMOUNT});

static void level_goods(Step *step) {
  Game *game = step->game;
  int poorest = MAX_AMOUNT;
  EACH_PLAYER (player, game) poorest = least(poorest, game->players[player].goods);
  EACH_PLAYER (player, game) tw_gain(&game->players[player].goods, 1 - poorest);
  tell_goods(step, "goods_levelled");
}

void mail_next_bidder(Step *step) {
  Game *game = step->game;
  const Setup *setup = &mail_of(game)->setup;
  EACH_PLAYER (seats, game) {
    int player = tw_seat_after(game, mail_of(game)->turn, seats + 1);
    if (setup->out[player] || player == setup->top_bidder) continue;
    mail_await(step, SPEAKER_AUCTION, player);
    return;
  }
  game->speaker = setup->top_bidder;
  EACH_PLAYER (player, game)
    tw_gain(&game->players[player].goods,
            player == game->speaker ? -setup->top_bid : setup->top_bid);
  put_int(tw_tell(step, "speaker_won", game->speaker), "bid", setup->top_bid);
  level_goods(step);
  mail_enter(step, OBJECTIVE_DISCARD);
}

void mail_after_setup(Step *step) {
  Game *game = step->game;
  EACH_PLAYER (seat, game) {
    int player = game->seats[seat], race = tw_held(game, player, RACE);
    tw_deal(step, PRELIMINARY_OBJECTIVE, player);
    if (race != NONE && !game->items[race].open) mail_show_race(step, player, race);
    const Value *named = race == NONE ? NULL : get(game->items[race].details, "units");
    Stack units = named ? tw_stack_read(named, NULL) : mail_of(game)->starting_units;
    int home = game->players[player].home;
    if (home != NONE) tw_settle_home(game, player, home, &units);
    for (int i = 0; i < POLITICAL_CARDS; i++) tw_deal(step, POLITICAL_CARD, player);
  }
  mail_begin_round(step);
}
