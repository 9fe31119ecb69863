// V14. Two campaigns that differ only in a secret send the same bytes to everyone not entitled to
// it. Bots play on in both until the secret has changed a public fact.
#include "../support/twins.h"

enum { TRIALS = 3, BETWEEN_TRIALS = 55, ATTEMPTS = 120, STEPS = 24 };

// Makes the twins differ. False if this moment of the campaign has no room for such a secret.
typedef bool (*Secret)(Twins *twins);

#define COMMAND(...) quoted(twins->arena, __VA_ARGS__)

static bool split(Twins *twins, const Value *first, const Value *second) {
  return twins_send(twins, a_referee, first, second);
}

static bool both(Twins *twins, const Value *command) {
  return split(twins, command, command);
}

static const Value *part(const Twins *twins, const char *list) {
  return get(twins->views[0], list);
}

static const char *any_army(Twins *twins) {
  return twins->about = any_key(part(twins, "armies"), twins->dice);
}

static Value *grant(Twins *twins, const char *army, int px) {
  return COMMAND("{'type':'adjust','army':'%s','by':%d,'reason':'for %d'}", army, px, px);
}

static bool a_yield(Twins *twins) {
  twins->about = any_key(part(twins, "zones"), twins->dice);
  return split(twins, NULL,
               COMMAND("{'type':'set_zone','zone':'%s','yield':%d,'reason':'x'}", twins->about,
                       dice_below(twins->dice, 2) ? 0 : 9)) &&
         !get(get(part(twins, "zones"), twins->about), "owner");
}

static bool a_purse(Twins *twins) {
  return split(twins, NULL, grant(twins, any_army(twins), 1 + (int)dice_below(twins->dice, 9)));
}

// NULL if the army is in no battle.
static const Value *battle_of(const Twins *twins, const char *army, const char **zone) {
  *zone = get_text(get(part(twins, "armies"), army), "at");
  return get(part(twins, "battles"), *zone);
}

static bool a_purse_in_battle(Twins *twins) {
  const char *zone, *army = any_army(twins);
  return battle_of(twins, army, &zone) && split(twins, NULL, grant(twins, army, 7));
}

static bool a_plan(Twins *twins) {
  const char *to = any_key(part(twins, "zones"), twins->dice);
  return split(twins, NULL, COMMAND("{'type':'plan','army':'%s','to':'%s'}", any_army(twins), to));
}

// Referees know who has sent one, even under the veil.
static bool a_plan_in_a_season(Twins *twins) {
  twins->veiled_told = true;
  return a_plan(twins);
}

static bool a_forecast(Twins *twins) {
  twins->about = "9";
  return split(twins, COMMAND("{'type':'round'}"),
               COMMAND("{'type':'round','weather':{'7':'acid_rain','9':'em_storm'}}"));
}

static Value *transfer(Twins *twins, const char *type, const char *to, int px, const char *more) {
  return COMMAND("{'type':'%s','army':'%s','to':'%s','px':%d,'out_of_turn':true%s}", type,
                 twins->about, to, px, more);
}

static bool place(Twins *twins, const char *army, const char *to) {
  return both(twins, COMMAND("{'type':'place','army':'%s','to':'%s','reason':'x'}", army, to));
}

static bool a_gift(Twins *twins) {
  const char *to = any_army(twins), *giver = any_army(twins);
  return place(twins, to, "space") && place(twins, giver, "space") &&
         both(twins, grant(twins, giver, 5)) &&
         split(twins, NULL, transfer(twins, "give", to, 3, ""));
}

static bool to_the_spaceport(Twins *twins, const char *army) {
  return place(twins, army, "19") && both(twins, grant(twins, army, 9));
}

static bool a_shipment(Twins *twins) {
  const char *to = any_army(twins);
  return to_the_spaceport(twins, any_army(twins)) &&
         split(twins, NULL, transfer(twins, "ship", to, 4, ""));
}

// The receiver is told what it has missed.
static bool an_intercepted_amount(Twins *twins) {
  const char *to = any_army(twins);
  push_text(twins->told, to);
  return to_the_spaceport(twins, any_army(twins)) &&
         split(twins, transfer(twins, "ship", to, 2, ",'roll':1"),
               transfer(twins, "ship", to, 6, ",'roll':1"));
}

static Value *score(Twins *twins, const char *type, int vp, const char *more) {
  const char *zone;
  const Value *battle = battle_of(twins, twins->about, &zone);
  return COMMAND("{'type':'%s','zone':'%s','vp':{'%s':%d,'%s':0}%s}", type, zone,
                 get_text(battle, "attacker"), vp, get_text(battle, "defender"), more);
}

static bool a_sheet(Twins *twins) {
  const char *zone, *army = any_army(twins);
  const char *author = arena_format(twins->arena, ",'army':'%s'", army);
  return battle_of(twins, army, &zone) && split(twins, NULL, score(twins, "submit", 300, author));
}

// Its own side is told of it.
static bool a_split(Twins *twins) {
  const char *zone, *army = any_army(twins);
  const Value *battle = battle_of(twins, army, &zone);
  const char *side = get_text(get(part(twins, "armies"), army), "alliance");
  FOR_EACH (ally, part(twins, "armies"))
    if (text_is(get_text(ally->value, "alliance"), side)) push_text(twins->told, ally->key);
  twins->veiled_told = true;
  return battle && split(twins, NULL,
                         COMMAND("{'type':'submit','army':'%s','zone':'%s','weights':{'%s':3}}",
                                 army, zone, army));
}

// An army in a battle writes a sheet that credits it and an ally, who has lent a contingent.
static bool two_sheets(Twins *twins, const int own[2], const int allied[2]) {
  const char *zone, *ally = any_army(twins), *author = any_army(twins);
  const Value *battle = battle_of(twins, author, &zone), *armies = part(twins, "armies");
  const char *side = get_text(get(armies, author), "alliance");
  if (!battle || ally == author) return false;
  FOR_EACH (army, get(battle, "armies"))
    if (!text_is(get_text(get(armies, army->key), "alliance"), side)) twins->opponent = army->key;
  twins->author = author;
  Value *sheets[2];
  for (int i = 0; i < 2; i++)
    sheets[i] = score(twins, "submit", 300,
                      arena_format(twins->arena, ",'army':'%s','recovered':{'%s':%d,'%s':%d}",
                                   author, author, own[i], ally, allied[i]));
  return both(twins,
              COMMAND("{'type':'reinforce','army':'%s','zone':'%s','points':1}", ally, zone)) &&
         both(twins, COMMAND("{'type':'set_zone','zone':'%s','recovery':12,'reason':'x'}", zone)) &&
         split(twins, sheets[0], sheets[1]);
}

static bool a_share_on_a_sheet(Twins *twins) {
  return two_sheets(twins, (int[]){1, 5}, (int[]){6, 2});
}

static bool a_total_on_a_sheet(Twins *twins) {
  return two_sheets(twins, (int[]){0, 5}, (int[]){0, 2});
}

static bool a_gain_in_battle(Twins *twins) {
  const char *zone, *army = any_army(twins);
  const char *gain = arena_format(twins->arena, ",'recovered':{'%s':4}", army);
  return battle_of(twins, army, &zone) &&
         split(twins, score(twins, "result", 100, ""), score(twins, "result", 100, gain));
}

static Value *amend_grant(Twins *twins, int px) {
  Value *amend =
      COMMAND("{'type':'amend','seq':%zu,'reason':'it was %d'}", twins->played[0].count - 1, px);
  put(amend, "command", grant(twins, twins->about, px));
  return amend;
}

static bool a_corrected_purse(Twins *twins) {
  return both(twins, grant(twins, any_army(twins), 1)) &&
         split(twins, amend_grant(twins, 2), amend_grant(twins, 8));
}

static BotMove bots_move(const Played *played, Dice dice) {
  BotMove move = state_bot(played->arena, played->state, 0, dice);
  if (move.command) return move;
  return (BotMove){quoted(played->arena, "{'type':'advance','seconds':%lld}",
                          (long long)(move.wait_ms + 999) / 1000),
                   a_referee};
}

// Returns for how many commands, up to `most`, the secret stayed one.
static int play_on(Twins *twins, int most) {
  int steps = 0;
  for (; steps < most; steps++) {
    BotMove move = bots_move(&twins->played[0], twins->dice);
    if (!twins_send(twins, move.by, move.command, move.command)) break;
  }
  twins_compare_histories(twins);
  return steps;
}

// A secret that comes out at once shows little, so others are tried until STEPS have been played.
static int try_secret(const Played *origin, Secret secret, Dice dice) {
  int steps = 0;
  for (int attempt = 0; attempt < ATTEMPTS && steps < STEPS; attempt++) {
    Twins twins = twins_of(origin, dice);
    if (secret(&twins)) steps += play_on(&twins, STEPS - steps);
    twins_free(&twins);
  }
  return steps;
}

static void is_kept(void **state) {
  Secret secret = *(Secret *)*state;
  int steps = 0;
  for (uint64_t trial = 0; trial < TRIALS; trial++) {
    // Yields are all known within two rounds.
    size_t start = secret == a_yield ? 8 * trial : BETWEEN_TRIALS * (trial + 1);
    Played origin = (secret == a_plan_in_a_season ? season_played_for : played_for)(trial, start);
    steps += try_secret(&origin, secret, dice_seeded(&(uint64_t){trial}));
    played_free(&origin);
  }
  assert_in_range(steps, STEPS, TRIALS * STEPS);
}

#define SECRET(secret)                                                                             \
  {                                                                                                \
    #secret "_is_kept", is_kept, .initial_state = &(Secret) {                                      \
      secret                                                                                       \
    }                                                                                              \
  }

int main(void) {
  const struct CMUnitTest tests[] = {
      SECRET(a_yield),
      SECRET(a_purse),
      SECRET(a_purse_in_battle),
      SECRET(a_plan),
      SECRET(a_plan_in_a_season),
      SECRET(a_forecast),
      SECRET(a_gift),
      SECRET(a_shipment),
      SECRET(an_intercepted_amount),
      SECRET(a_sheet),
      SECRET(a_split),
      SECRET(a_gain_in_battle),
      SECRET(a_corrected_purse),
      SECRET(a_share_on_a_sheet),
      SECRET(a_total_on_a_sheet),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
