// What one mechanic asks of another, in the rulebook's order.
#pragma once

#include "ruleset.h"

// Reading a command (orders.c). The engine has checked that its ids exist.

// NULL if the field is absent.
Army *named_army(const Step *step, const char *field);
Zone *named_zone(const Step *step, const char *field);
bool concerns_a_battle(const Command *command);
// Adds where the army stands to the refusal just made, and returns false.
bool tell_whereabouts(Step *step, const Army *army);
// Records a draw or a choice for later runs. A rerun keeps the first run's record as it is, so
// that undoing a correction finds it again.
void remember(Step *step, const char *key, Value *value);
// Takes the text of the command's field, if it has one.
void relabel(Step *step, Label *text, const char *field);
// An id for what the command makes, which stays the same whenever a correction runs it again.
const char *lasting_id(Step *step, bool (*taken)(const Game *, const char *));
// Public events about one army or one zone, and one for an army's commander alone.
Value *announce_army(Step *step, const char *type, const Army *army);
Value *announce_zone(Step *step, const char *type, const Zone *zone);
Value *tell_commander(Step *step, const char *type, const Army *army);

static inline bool is_command(const Step *step, const char *name) {
  return text_is(step->declared->name, name);
}
static inline size_t next_event(const Step *step) {
  return value_count(step->events);
}

// Fields that several commands share.
extern const char *const or_space[];
extern const Field an_army, a_zone, a_place, a_feature, an_amount, a_weight, a_score;
// clang-format off
#define THE_ARMY {"army", FIELD_ID, "The army.", .of = "army"}
#define THE_ZONE {"zone", FIELD_ID, "The zone.", .of = "zone"}
#define TAKE {"take", FIELD_BOOL, "Whether it picks up the stock (true).", .optional = true}
#define OUT_OF_TURN {"out_of_turn", FIELD_BOOL, "Lifts the turn check and uses up no move.", \
  .optional = true, .referee_only = true}
#define REASON(is_optional) \
  {"reason", FIELD_TEXT, "Why. Players read it.", .optional = (is_optional), .min = 1, \
  .max = REASON_LENGTH}
#define FEATURES \
  {"features", FIELD_LIST, "Its installations.", .optional = true, .max = 4, .item = &a_feature}
#define BRIEF {"brief", FIELD_TEXT, "Its scenario, in the organiser's words.", .optional = true, \
  .max = BRIEF_LENGTH}
#define OBJECTIVE_TERMS(is_optional) \
  {"title", FIELD_TEXT, "What screens call it.", .optional = (is_optional), .min = 1, \
   .max = NAME_LENGTH}, \
  {"pp", FIELD_INT, "Its reward.", .optional = (is_optional), .min = 1, .max = MAX_AMOUNT}, \
  {"at_ms", FIELD_INT, "When it is awarded, in campaign time.", .optional = (is_optional), \
   .max = MAX_CAMPAIGN_MS}
#define IF_ROUND {"if_round", FIELD_INT, "Stale unless this is the current round's number.", \
  .optional = true, .max = MAX_AMOUNT}
// Of what carries on across rounds: a battle, and the plan that `unplan` drops.
#define NEEDLESS_IF_ROUND {"if_round", FIELD_INT, "Stale in any other round; best left out.", \
  .optional = true, .deprecated = true, .max = MAX_AMOUNT}
#define IF_BATTLE NEEDLESS_IF_ROUND, \
  {"if_battle", FIELD_INT, "Stale unless this is the battle's number.", \
  .optional = true, .max = MAX_AMOUNT}
#define VP(is_optional) {"vp", FIELD_MAP, "The victory points of both sides.", \
  .optional = (is_optional), .of = "alliance", .max = MAX_ALLIANCES, .item = &a_score}
#define BY_ARMY(name, summary, of_each, referees) {name, FIELD_MAP, summary, .optional = true, \
  .referee_only = (referees), .of = "army", .max = MAX_ARMIES, .item = &(of_each)}
#define CONCESSION \
  {"objectives", FIELD_INT, "The VP of all objectives (0).", .optional = true, .max = MAX_AMOUNT}, \
  {"scored", FIELD_INT, "The VP that it had scored (0).", .optional = true, .max = MAX_AMOUNT}
#define CONTINGENT_SIZE {"points", FIELD_INT, "The contingent's size.", .min = 1, .max = MAX_POINTS}
#define RECOVERED BY_ARMY("recovered", "The recovery PX of each commander.", an_amount, false)
#define SHARES \
  BY_ARMY("shares", "Fixed amounts of the spoils.", an_amount, true), \
  BY_ARMY("weights", "Proportions in which the rest is split (1 each).", a_weight, true)
// clang-format on

// The ledger (ledger.c). Every change of PX or PP goes through these, which return its line of the
// statement for the caller to add to.
typedef struct {
  const char *cause, *rule;
} Why;
Value *credit_army(Step *step, Army *army, int64_t by, Why why);
Value *credit_zone(Step *step, Zone *zone, int64_t by, Why why);
Value *credit_alliance(Step *step, int alliance, int64_t by, Why why);
// Fills in a line of the account "KIND:ID".
Value *write_line(Value *line, const char *kind, const char *id, int64_t by, int64_t balance,
                  Why why);
// Refuses with `not_enough_px` unless the army has that much.
bool require_px(Step *step, const Army *army, int64_t px);
typedef struct {
  int64_t stock, carried, pp;
} Holdings;
Holdings count_holdings(const Game *game);

// V1 (ranking.c)
int alliance_rank(const Game *game, int alliance);
// Adds ranks, and V18's columns and scores, to a layer that has its alliances and armies.
void show_ranking(Value *layer, const Game *game);

// V2
void plant_collector(Step *step, Zone *zone, int alliance);
// Its parts, for a command that changes more. `claim_zone` takes NONE to remove the collector.
void claim_zone(Step *step, Zone *zone, int alliance);
void restart_hour(Step *step, Zone *zone);
// Surveys them, and tells of any that is newly held whole.
void review_planets(Step *step);
int64_t planet_bonus(const Game *game, const Zone *zone);
void produce(Step *step);
int64_t next_production(const Game *game);

// V3
bool has_turn(const Game *game, const Army *army);
bool out_of_turn(const Step *step);
// Refuses unless the army may move, take, give or ship now.
bool require_initiative(Step *step, Army *army);
// Its two checks, each alone.
bool require_unengaged(Step *step, const Army *army);
bool require_turn(Step *step, Army *army);
// Does nothing unless the army has the turn.
void end_turn_of(Step *step, Army *army);
// Gives the turn to the next army if its holder is engaged or gone, or if nobody has it.
void settle_turn(Step *step);
bool awaits_turn(const Game *game, const Army *army);
int next_in_order(const Game *game);
int64_t turn_ends_ms(const Game *game);
// V16: the earliest time for the server to draw the next round, or NEVER; and the same, but NEVER
// too while turns remain or no army is free.
int64_t next_round_ms(const Game *game);
int64_t round_due_ms(const Game *game);
void postpone_round(Step *step);
// The system's next command for the army whose turn it is, or NULL.
// Whether the army's plan would be carried out, were its turn to come now.
bool plan_stands(const Game *game, const Army *army);
Value *plan_due(Arena *arena, const Game *game);
// After a correction, the commander is asked again and a timer that has run out starts afresh.
void postpone_plan(Step *step);
void postpone_time_out(Step *step);
// To be called as a turn is about to pass.
void lapse_plan(Game *game);
// {type, army}
Value *army_command(Arena *arena, const char *type, const Army *army);

// V4
bool reachable(const Game *game, int from, int to);
bool barred(const Zone *zone, int alliance);
// Writes the places that one move reaches, at most MAX_ZONES + 1, and returns their number.
int list_reach(const Game *game, int from, int *places);
bool require_reach(Step *step, const Army *army, int to);
// The table of V4, for an army that has left its battle, if it had one.
bool enter(Step *step, Army *army, int to, bool take);
// Whether entering the place would open a battle.
bool would_attack(const Game *game, const Army *army, int to);
// By zone, how many armies stand on it.
int *count_armies(Arena *arena, const Game *game);
Value *announce_journey(Step *step, const char *type, const Army *army, int to);
void pick_up(Step *step, Army *army, int64_t px);

// V5 to V7
bool can_give_to(const Game *game, const Army *giver, const Army *receiver);
bool converts_for(const Zone *zone, int alliance);
void convert(Step *step, const Zone *zone, int64_t px, const Army *shown);
void convert_all(Step *step);
bool on_spaceport(const Game *game, const Army *army);
bool can_intercept(const Army *army, int shipper);
bool can_ship_to(const Game *game, const Army *sender, const Army *receiver);

// A battle's life (battles.c)
void open_battle(Step *step, Zone *zone, const Army *attacker);
// A public event with the zone and the number of its battle.
Value *announce_battle(Step *step, const char *type, const Zone *zone);
// Gives the battle's number to the step's events from the `first` on.
void file_under_battle(Step *step, size_t first, int64_t number);
// Refuses with `no_battle` unless one is open on the zone, which is NULL for space.
bool require_battle(Step *step, const Zone *zone);
bool require_pending(Step *step, const Zone *zone);
int count_side(const Game *game, const Zone *zone, int alliance);
int count_fighters(const Game *game, const Zone *zone, int alliance);
// Takes an army out of its battle, to a place where V4's table has nothing to do.
void withdraw(Army *army, int to);
// To be called while all the battle's commanders are still in it.
Value *announce_end(Step *step, const Zone *zone, const char *how, int winner);
void close_battle(Game *game, Zone *zone);
// V15 (hand.c)
bool cancel_battle(Step *step, Zone *zone);

// V8
int64_t refuse_until_ms(const Game *game, const Battle *battle);
void close_refusals(Step *step);
int64_t next_refusal_closing(const Game *game);
bool may_refuse_alone(const Game *game, const Army *army);
// The first zone to which an army could retreat, or SPACE.
int first_retreat(const Game *game, const Army *army);
bool require_retreat(Step *step, const Army *army, int to);
// An army leaves an open battle, and `left_behind` goes to its enemies. The battle closes if the
// army was the last of its side.
bool leave_battle(Step *step, Army *army, int to, int64_t left_behind);

// V9
// The zone of the battle that the army stands in, or else of its contingent's; or NULL.
Zone *front_of(const Game *game, const Army *army);
bool said_ready(const Game *game, const Army *army, const Zone *zone);
// Refuses unless the army could lend a contingent to a battle on the zone.
bool require_lender(Step *step, const Army *army, const Zone *zone);
// Does nothing unless its contingent is out.
void recall_contingent(Step *step, Army *army);

// V10
// The side that a lead of the attacker's in VP makes the winner; NONE for a draw.
int winner_by(const Battle *battle, int64_t lead);
// The side that leaves the zone after that.
int leaving_side(const Battle *battle, int winner);
// V19: closes a battle that was not played, as a draw with NONE.
bool award_battle(Step *step, Zone *zone, int winner);
bool require_sides(Step *step, const Zone *zone);
bool require_conceder(Step *step, const Zone *zone, int side);
// `lead` is the objectives' VP less those that the side had scored.
int64_t conceded_margin(const Game *game, const Zone *zone, int side, int64_t lead);
// `recovered` has the PX of each commander.
bool require_recovery(Step *step, const Zone *zone, const Value *recovered);

// V10's sheets (sheets.c, sheet_figures.c). `which` is LATEST or RIVAL.
// The side's own sheet, or NONE.
int sheet_of(const Game *game, const Zone *zone, int side);
bool can_answer_sheet(const Game *game, const Army *army, const Zone *zone);
// A battle's commanders in the campaign file's order, and what its sheets credit to each side.
typedef struct {
  const Game *game;
  const Zone *zone;
  Army **commanders;
  int count;
  int64_t totals[SHEETS][2]; // the attacker's, then the defender's
} Table;
#define EACH_COMMANDER(army, table)                                                                \
  for (Army **army##_at = (table)->commanders, *(army);                                            \
       army##_at < (table)->commanders + (table)->count && ((army) = *army##_at); army##_at++)
// By zone.
Table *all_tables(Arena *arena, const Game *game);
Table table_at(Arena *arena, const Game *game, const Zone *zone);
int sheet_status(const Table *table);
int64_t side_total(const Table *table, int which, int side);
int64_t written_share(const Table *table, int which, const Army *army);
void write_share(const Table *table, int which, Army *army, int64_t px);
// What a result by that sheet credits to the commander, and to all of them.
int64_t due_share(const Table *table, int which, const Army *army);
Value *due_shares(Arena *arena, const Table *table, int which);
bool sees_share(const Table *table, int which, const Army *reader, const Army *army);
// 0 for one that the reader does not see.
int64_t seen_share(const Table *table, int which, const Army *reader, const Army *army);
// The sum of the side's shares that the reader does not see, which its total tells anyway.
int64_t unseen_total(const Table *table, int which, const Army *reader, int side);
// For a giving up, the VP that make the same margin.
int64_t sheet_score(const Game *game, const Zone *zone, const Sheet *sheet, int side);
Value *sheet_vp(Arena *arena, const Game *game, const Zone *zone, const Sheet *sheet);
int sheet_winner(const Game *game, const Zone *zone, const Sheet *sheet);
// Adds to `fields` those of the `result` or `concede` that confirms the sheet, but its recovered
// PX.
Value *put_confirmation(Value *fields, const Table *table, int which);
const char *confirmed_by(const Sheet *sheet);
// The system's command for a battle that its agreed sheet closes, or NULL (sheet_closing.c).
Value *closing_due(Arena *arena, const Game *game);
// The `result` or `concede` that its latest sheet asks for.
Value *confirmation(Arena *arena, const Game *game, const Zone *zone);
bool needs_no_referee(Arena *arena, const Table *table, const Army *reader);
bool closes_once_agreed(Arena *arena, const Table *table, const Army *reader);
void postpone_closing(Step *step);
// A side's split of the spoils (sheet_splits.c): it takes the command's `weights`, if any.
bool write_split(Step *step, const Table *table, const Army *author);
// By army; NULL if the side, which may be NONE, has written none.
Value *split_weights(Arena *arena, const Table *table, int side);
// Leaves of the splits only those of the reader's side. The reader may be NULL.
void forget_splits(Game *game, const Army *reader);
// An army that changes sides leaves what it wrote to a commander of the side that it wrote for.
void hand_over_sheets(Game *game, const Army *army);
// Leaves of the recovered PX only what the reader, who may be NULL, is shown.
void forget_shares(const Game *game, const Army *reader);

// V11
typedef struct {
  Zone *zone;
  int winner;       // NONE after a draw
  int64_t taken;    // from the losers
  bool stock;       // whether the zone's stock is part of them
  bool contingents; // whether their senders share
} Spoils;
bool split_spoils(Step *step, Spoils spoils);

// V12, V13
// The side of the zone's battle that holds such a centre, or NONE.
int side_among(const Zone *zone, Alliances holders);
bool can_use_comms(const Game *game, const Army *army);
bool roll_weather(Step *step);
void fix_weather(const Game *game, Zone *zone);

// V14
bool knows_px(const Army *reader, const Army *army);
bool knows_forecast(const Game *game, const Army *reader, const Zone *zone);

// Whose private layer is being made.
typedef struct {
  Value *layer;
  const Game *game;
  const Army *army; // a commander's own, or NULL
  bool referee, sees_all;
  const Table *tables; // NULL for a commander, who needs two at most
  void **outlooks;     // made as they are wanted
} Audience;
bool sees_px(const Audience *reader, const Army *army);
bool sees_plan(const Audience *reader, const Army *army);
Value *show_sheets(const Audience *reader, const Zone *zone);
Value *show_splits(const Audience *reader, const Zone *zone);
// Layers share these (outlooks.c).
Value *moves_of(const Audience *reader, const Army *army);
Value *enemies_of(const Audience *reader, const Army *army);
Value *opponents_of(const Audience *reader, const Army *army);
// What is open to one commander, and to a referee for every army and battle (choices.c).
void show_me(Value *me, const Audience *reader, bool finished);
void show_choices(Value *choices, const Audience *reader, bool finished);

// How many places an army could move to, and how many receivers it could give and ship to.
typedef struct {
  size_t moves, gifts, shipments;
  size_t loans; // and, for a commander, how many battles it could lend a contingent to
} Outlets;
struct Offers {
  Value *open;
  const Game *game;
  const Audience *reader;
  const Army *army;
  Outlets outlets;
  bool acts;  // it has the turn, or a referee could act for it out of turn
  bool laden; // or may be, where its PX are hidden from the reader
};
void offer(const Offers *offers, const char *command, bool worth_it);

// V15's changes, spelled out (changes.c)
// Adds the command's reason to the event, and returns that.
Value *give_reason(Step *step, Value *event);
// Adds `set` and `was`: the members in which `after`, which has all those of `before`, differs.
void spell_out(Step *step, Value *event, const Value *before, const Value *after);

// V15's map (zones.c). Refuses with `unreachable` if the place is a closed table.
bool require_open(Step *step, int place);

// V15's comings and goings (presence.c)
// Refuses with `retired` or `away`.
bool require_in_hall(Step *step, const Army *army);
// Ends all that an army has under way, as its player leaves. It must be in no battle.
void leave_hall(Step *step, Army *army);
bool change_alliance(Step *step, Army *army, int alliance);

// V16's games and waits (records.c)
void start_wait(Step *step, Army *army);
void end_wait(Step *step, Army *army);
// To be called while all the battle's commanders are still in it.
void record_game(Step *step, const Zone *zone);
// V19: a game off the map.
void record_meeting(const Game *game, Army *army, Army *other);
void note_who_plays(Step *step);
// To be called once `settings.truce` has changed.
void note_truce(Step *step);
int times_met(const Game *game, const Army *army, const Army *other);
// Those who wait for a game, longest first.
typedef struct {
  const Army **armies;
  int count;
} Queue;
Queue waiting_queue(Arena *arena, const Game *game);
bool queues_before(const Army *army, const Army *other);
// One player's day so far, and the whole hall's.
Value *player_figures(Arena *arena, const Game *game, const Army *army, int64_t now_ms);
Value *hall_figures(Arena *arena, const Game *game, int64_t now_ms);

// V16's wishes (wishes.c)
void lapse_wishes(Game *game);
// For a referee, those that a command would grant.
Value *list_requests(Arena *arena, const Game *game);

// V16's advice to the desk (suggestions.c): a list of {command, armies, met?, from_ms?}.
Value *suggest_games(Arena *arena, const Game *game);
// Until when it is better for the army to wait for a fresh opponent than to make do.
int64_t patience_ends_ms(const Game *game, const Army *army);
// The most often that the army has met one of its enemies among the zone's commanders.
int most_met_on(const Game *game, const Army *army, const Zone *zone);
Value *reinforce_command(Arena *arena, const Army *army, const Zone *zone, int64_t points);

// V16 in views (view_hall.c)
void show_hall(Value *layer, const Game *game, Moment moment);

// V17 (messages.c, calls.c, objectives.c)
void show_banner(Value *layer, const Game *game);
void show_messages(Value *layer, const Game *game, Viewer viewer);
// Leaves only those that the reader, who may be NULL, is shown.
void forget_messages(Game *game, const Army *reader);
void show_calls(const Audience *reader);
void offer_calls(Value *open, const Audience *reader, const Army *army);
// A blank one, last in the list until `sort_objectives`.
Objective *add_objective(Arena *home, Game *game, const char *id);
void sort_objectives(Game *game);
void award_objectives(Step *step);
int64_t next_objective(const Game *game);
void show_objectives(Value *layer, const Game *game);

// V18 (rewards.c)
// For a game between two alliances. The zone is NULL off the map, and the winner NONE for a draw.
void reward_game(Step *step, const Zone *zone, int side, int other, int winner);
// To be called as a round ends, before the next has its number.
void reward_zones(Step *step);

// V15 (settings.c)
extern const Field a_loss_step, weather_brief_fields[];
// clang-format off
#define PACE_SETTINGS \
  {"round_every_s", FIELD_INT, "Seconds from one round to the server's next draw; 0 for never (0).", \
   .optional = true, .max = MAX_PERIOD_S}, \
  {"battle_s", FIELD_INT, "A game's length, in seconds; 0 for none (0).", \
   .optional = true, .max = MAX_PERIOD_S}
#define GAME_SETTINGS \
  {"period_s", FIELD_INT, "The collectors' hour, in seconds (3600).", \
   .optional = true, .min = 1, .max = MAX_PERIOD_S}, \
  {"planet_bonus", FIELD_INT, "What each zone of a planet held whole adds (2).", \
   .optional = true, .max = MAX_YIELD}, \
  {"player_orders", FIELD_BOOL, "Whether players may give orders from their devices (true).", \
   .optional = true}, \
  {"turn_s", FIELD_INT, "The turn timer, in seconds; 0 for none (0).", \
   .optional = true, .max = MAX_PERIOD_S}, \
  PACE_SETTINGS, \
  {"wait_s", FIELD_INT, "The wait that the desk calls out, in seconds; 0 for none (0).", \
   .optional = true, .max = MAX_PERIOD_S}, \
  {"refuse_s", FIELD_INT, "How long defenders may refuse a battle by themselves (900).", \
   .optional = true, .max = MAX_PERIOD_S}, \
  {"sheets_close", FIELD_BOOL, "Whether an agreed sheet closes its battle by itself (false).", \
   .optional = true}, \
  {"truce", FIELD_BOOL, "Whether moves that would open a battle are refused (false).", \
   .optional = true}, \
  {"win_pp", FIELD_INT, "The PP for a game won (0).", .optional = true, .max = MAX_YIELD}, \
  {"draw_pp", FIELD_INT, "The PP of each side for a game drawn (0).", \
   .optional = true, .max = MAX_YIELD}, \
  {"zone_pp", FIELD_INT, "The PP for each zone held as a round ends (0).", \
   .optional = true, .max = MAX_YIELD}, \
  {"words", FIELD_RECORD, "The club's own words, by language: all of them, or `{}` for none.", \
   .optional = true, .fields = words_fields}, \
  {"losses", FIELD_LIST, "The loss table, by rising margin; the last step has no bound.", \
   .optional = true, .min = 1, .max = MAX_LOSSES, .item = &a_loss_step}, \
  {"weather_briefs", FIELD_RECORD, "What each kind of weather does, in the organiser's words.", \
   .optional = true, .fields = weather_brief_fields}
// clang-format on
extern const Settings default_settings;
// Takes what `given` names. Returns what is wrong with its loss table, or NULL.
const char *settings_read(Arena *home, Game *game, const Value *given);
Value *settings_value(Arena *arena, const Game *game);
// The same, less the settings that release 1.0.0 did not have, while they are at their defaults.
Value *settings_saved(Arena *arena, const Game *game);

// words.c
extern const Field words_fields[];
void words_read(Arena *home, Game *game, const Value *given);
// NULL for none.
Value *words_value(Arena *arena, const Game *game, Label words);
void words_spell_out(Step *step, Value *event, Label before);

// What views and the saved state write alike.
Value *order_list(Arena *arena, const Game *game);
Value *neighbour_list(Arena *arena, const Game *game, const Zone *zone);
Value *feature_list(Arena *arena, unsigned features);
unsigned feature_set(const Value *list);
// True for a state on which the rules could not even run (invariants.c).
bool misshapen(const Game *game);
