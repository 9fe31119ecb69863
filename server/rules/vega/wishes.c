// What a commander asks of the referees: a game or a break (V16), or to lend a contingent (V9). A
// wish is public and decides nothing, so one that a correction has made pointless is passed over.
#include "rules.h"

static bool still_stands(const Game *game, const Army *army) {
  const Wish *wish = &army->wish;
  if (!in_hall(army)) return false;
  if (wish->kind == FOR_GAME) return !is_playing(game, army);
  if (wish->kind != TO_LEND) return true;
  const Zone *zone = &game->zones[wish->zone];
  return army->contingent.zone == NONE && in_battle(zone) && !barred(zone, army->alliance) &&
         !fights_on(game, army, zone);
}

// A wish for an opponent who has left or changed sides becomes one for any game.
void lapse_wishes(Game *game) {
  EACH_ARMY (army, game) {
    if (army->wish.kind == NONE) continue;
    if (!still_stands(game, army)) army->wish = no_wish;
    const Army *opponent = army->wish.opponent == NONE ? NULL : &game->armies[army->wish.opponent];
    if (opponent && (!in_hall(opponent) || opponent->alliance == army->alliance))
      army->wish.opponent = NONE;
  }
}

static bool require_opponent(Step *step, const Army *army, const Army *opponent) {
  const Game *game = step->game;
  if (is_playing(game, army))
    return refuse(step, "playing", "%s has a game: ask once it is over.", army_title(game, army));
  if (!opponent) return true;
  if (opponent->alliance != army->alliance) return require_in_hall(step, opponent);
  return refuse(step, "not_enemies", "%s is of the same alliance.", army_title(game, opponent));
}

static bool run_ask(Step *step) {
  Army *army = named_army(step, "army");
  const Army *opponent = named_army(step, "opponent");
  int kind = text_index(wish_names, get_text(step->command, "for"));
  if (opponent && kind != FOR_GAME)
    return problem_fault(step->problem, "opponent", "break_with_opponent",
                         "An `opponent` goes with asking for a game.");
  if (kind == FOR_GAME && !require_opponent(step, army, opponent)) return step->rerun;
  army->wish = (Wish){kind, opponent ? army_index(step->game, opponent) : NONE, NONE};
  Value *event = announce_army(step, "asked", army);
  put_text(event, "for", wish_names[kind]);
  put_text(event, "opponent", opponent ? opponent->id : NULL);
  return true;
}

// The whole army is on that table already. A referee's `reinforce` is free to say otherwise.
static bool require_elsewhere(Step *step, const Army *army, const Zone *zone) {
  return !fights_on(step->game, army, zone) ||
         refuse(step, "playing", "%s fights in that battle already.", army_title(step->game, army));
}

static bool run_offer(Step *step) {
  Army *army = named_army(step, "army");
  const Zone *zone = named_zone(step, "zone");
  if (!require_lender(step, army, zone) || !require_elsewhere(step, army, zone)) return step->rerun;
  army->wish =
      (Wish){TO_LEND, NONE, zone_index(step->game, zone), get_int(step->command, "points", 0)};
  Value *event = announce_battle(step, "offered", zone);
  put_text(event, "army", army->id);
  put_int(event, "points", army->wish.points);
  put_flag(event, "oversized", army->wish.points > army->points);
  return true;
}

static bool run_unask(Step *step) {
  Army *army = named_army(step, "army");
  bool asks_back = army->away && army->here;
  if (asks_back || army->wish.kind != NONE) announce_army(step, "unasked", army);
  if (asks_back) army->here = false;
  army->wish = no_wish;
  return true;
}

// A wish for a game is granted by a suggestion, and one for a break once the game is over.
static Value *granting(Arena *arena, const Game *game, const Army *army) {
  const Wish *wish = &army->wish;
  if (army->away && army->here) return army_command(arena, "back", army);
  if (wish->kind == TO_LEND)
    return reinforce_command(arena, army, &game->zones[wish->zone], wish->points);
  bool between_games = is_free(game, army) && !is_playing(game, army);
  return wish->kind == FOR_BREAK && between_games ? army_command(arena, "away", army) : NULL;
}

Value *list_requests(Arena *arena, const Game *game) {
  Value *requests = value_list(arena);
  EACH_ARMY (army, game) {
    Value *command = granting(arena, game, army);
    if (!command) continue;
    Value *request = push_map(requests);
    put(request, "command", command);
    put_flag(request, "oversized", army->wish.points > army->points);
  }
  return requests;
}

static const char *const askable[] = {"game", "break", NULL};
static const Field ask_fields[] = {
    THE_ARMY,
    {"for", FIELD_CHOICE, "A game, or to step out of the hall.", .choices = askable},
    {"opponent", FIELD_ID, "Whom it would like to play.", .optional = true, .of = "army"},
    {0}};
static const Field offer_fields[] = {THE_ARMY, THE_ZONE, CONTINGENT_SIZE, IF_BATTLE, {0}};

// A referee would rather grant a wish than enter one.
static void offer_wishes(const Offers *offers) {
  const Army *army = offers->army;
  if (!offers->reader->referee) {
    offer(offers, "ask", in_hall(army));
    offer(offers, "offer", offers->outlets.loans > 0);
  }
  offer(offers, "unask", army->wish.kind != NONE || (army->away && army->here));
}

static const Command commands[] = {
    {"ask", "Asks the referees for a game or for a break.", "V16", .actor = "army", .aside = true,
     .fields = ask_fields, .run = run_ask},
    {"offer", "Offers a contingent, for a referee to enter.", "V9", .actor = "army", .aside = true,
     .fields = offer_fields, .run = run_offer},
    {"unask", "Withdraws or declines what a commander has asked or offered.", "V16",
     .actor = "army", .aside = true, .fields = (const Field[]){THE_ARMY, {0}}, .run = run_unask},
    {0}};
static const Term refusals[] = {{"playing", "V16", "The player has a game already."}, {0}};
static const Term events[] = {{"asked", "V16", "A player asks for a game or for a break."},
                              {"offered", "V9", "A commander offers a contingent."},
                              {"unasked", "V16", "A request or an offer has been dropped."},
                              {0}};
const Mechanic vega_wishes = {commands, refusals, events, offer_wishes};
