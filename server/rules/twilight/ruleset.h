// The shared parts of Twilight's Ruleset.
#pragma once

#include "rules.h"

extern const Term tw_refusals[], tw_events[];
extern const Example tw_examples[];
extern const Tool tw_tools[];
extern const Field tw_file[];
// In step, and NULL-ended.
extern const Variant *const tw_variants[];
extern const char *const tw_variant_names[];

extern const Command tw_generate_board, tw_set_system, tw_set_planet, tw_set_units,
    tw_set_activation, tw_set_values, tw_adjust, tw_set_player, tw_set_table, tw_end_game,
    tw_define_item, tw_deal_items, tw_move_item, tw_show, tw_score_objective, tw_play_item,
    tw_discard_item, tw_give_goods, tw_add_modifier, tw_drop_modifier, tw_post_news, tw_message,
    tw_write_notes;

void *tw_setup(Arena *home, const Value *file, Value *faults);
void *tw_copy(Arena *home, const void *game);
Value *tw_save(Arena *arena, const void *game);
void *tw_load(Arena *home, const Value *saved);
// Gives the game its variant, whose state is blank if nothing is `saved`.
bool tw_load_variant(Arena *home, Game *game, const char *name, const Value *saved);
bool tw_exists(const void *game, const char *kind, const char *id);
bool tw_hides(const void *game, Viewer viewer, const char *kind, const char *id);
Value *tw_players(Arena *arena, const void *game);
void tw_show_public(Value *layer, const void *game, Moment moment);
void tw_show_private(Value *layer, const void *game, Moment moment, Viewer viewer);
void tw_forget(void *game, Viewer viewer);
const char *tw_check(Arena *arena, const void *game);

// The campaign file and the GM's commands describe things with the same fields.
enum { MAX_STAT = 99, MAX_TRAITS = 12 };
// clang-format off
#define SYSTEM_FIELDS \
  {"name", FIELD_TEXT, "Its name.", .optional = true, .max = NAME_LENGTH}, \
  {"wormhole", FIELD_TEXT, "The name of its wormhole, if any.", .optional = true, .max = 10}, \
  {"face_down", FIELD_BOOL, "Nobody knows what it holds.", .optional = true}, \
  {"blocked", FIELD_BOOL, "No ship enters it.", .optional = true}, \
  {"start", FIELD_BOOL, "It is a start position.", .optional = true}, \
  {"centre", FIELD_BOOL, "It holds the throne world.", .optional = true}
#define COORDINATE(name, ...) \
  {name, FIELD_INT, "An axial coordinate.", .min = -MAX_STAT, .max = MAX_STAT, __VA_ARGS__}
#define PLANET_FIELDS \
  {"resources", FIELD_INT, "Its resources.", .optional = true, .max = MAX_STAT}, \
  {"influence", FIELD_INT, "Its influence.", .optional = true, .max = MAX_STAT}, \
  {"owner", FIELD_ID, "Who holds it.", .optional = true, .of = "player", \
   .choices = (const char *const[]){"nobody", NULL}}, \
  {"exhausted", FIELD_BOOL, "It is spent for this round.", .optional = true}, \
  {"station", FIELD_BOOL, "It is a trade station.", .optional = true}
#define ITEM_FIELDS \
  {"name", FIELD_TEXT, "Its name.", .min = 1, .max = NAME_LENGTH}, \
  {"kind", FIELD_CHOICE, "What it is.", .choices = tw_item_kinds}, \
  {"value", FIELD_INT, "A strategy's number, or an objective's VP.", .optional = true, \
   .max = MAX_STAT}, \
  {"text", FIELD_TEXT, "What it does, for the GM to apply.", .optional = true, .max = 1000}, \
  {"traits", FIELD_MAP, "Numbers that a variant reads.", .optional = true, .max = MAX_TRAITS, \
   .item = &(const Field){.type = FIELD_INT, .min = -MAX_STAT, .max = MAX_STAT}}, \
  UNITS_FIELD("units", "A race's starting units.", .optional = true), \
  {"changes", FIELD_RECORD, "The unit values that a race or a technology gives.", \
   .optional = true, .fields = tw_changes_fields}, \
  {"options", FIELD_LIST, "What can be voted for on a bill; by default, for or against.", \
   .optional = true, .min = 2, .max = MAX_OPTIONS, \
   .item = &(const Field){.type = FIELD_TEXT, .min = 1, .max = NAME_LENGTH}}
#define BOARD_FIELDS \
  {"rings", FIELD_INT, "Rings of systems about the centre (3; 4 for over six players).", \
   .optional = true, .min = 2, .max = 5}, \
  {"face_down", FIELD_INT, "How many systems in a hundred lie face down (25).", \
   .optional = true, .max = 100}, \
  {"wormholes", FIELD_INT, "Pairs of wormholes (2).", .optional = true, .max = 4}
// clang-format on

// Each lays the fields that are given over what is there.
void tw_read_system(System *system, const Value *record);
void tw_read_planet(const Game *game, Planet *planet, const Value *record);
void tw_read_item(Arena *home, Item *item, const Value *record);
// Each adds a blank one. There must be room.
System *tw_new_system(Game *game, const char *id);
Planet *tw_new_planet(Game *game, const char *id);
Item *tw_new_item(Game *game, const char *id);
// A campaign file's `systems`, added to the board; and such a list, made from BOARD_FIELDS.
void tw_read_board(Game *game, const Value *systems, Value *faults);
Value *tw_generate(Arena *arena, const Value *wishes, int players, Dice dice);
void tw_shuffle(int *numbers, int count, Dice dice); // fills them with 0 to count - 1
// A built-in file, with its cards in that language; in English with NULL.
Value *tw_built_in(Arena *arena, const char *json, const char *language);
// Takes from `record` the fields of the variant's `set_rules`.
void tw_read_rules(Arena *home, Game *game, const Value *record);

void tw_unchange_values(UnitValues values[UNIT_KINDS]);
extern const Field tw_modifiers_fields[], tw_odds_fields[];
Value *tw_odds_tool(Arena *arena, const Value *input, Dice dice, Problem *problem);
// An entry of a view's `modifiers`, or an event about one.
void tw_put_modifier(Value *map, const Game *game, const Modifier *modifier);
