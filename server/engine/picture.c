// Views and patches. A view is the public layer with one viewer's private layer laid over it, so
// the large part is built and compared once for everybody.
#include "state.h"

// What all viewers share of the way from an earlier picture. Screens that have fallen behind come
// from several, in any order.
typedef struct Comparison Comparison;
struct Comparison {
  Comparison *next;
  uint64_t from; // that picture's serial
  Value *public_patch;
  struct {
    bool made;
    Value *patch;
  } desks[2]; // every referee's, and every veiled one's
};

struct Picture {
  int references;
  uint64_t serial;
  Arena *arena;
  State *state;
  Moment moment;
  Value *public_layer, *referees_layer, *veiled_layer;
  Value *players_layers;
  uint32_t last_player;
  void *common;
  Comparison *comparisons;
};

static Moment moment_of(const State *state, int64_t wall_ms) {
  return (Moment){state_now_ms(state, wall_ms), state->frame.finished, state->frame.disclosed};
}

static Value *public_layer(Arena *arena, const State *state, Moment moment) {
  Value *layer = value_map(arena);
  put_text(layer, "ruleset", state->rules->name);
  put_text(layer, "name", state->frame.name);
  put_bool(layer, "finished", moment.finished);
  put_flag(layer, "disclosed", moment.disclosed);
  put(layer, "clock", clock_show(arena, &state->frame));
  put(layer, "displays", (Value *)state->frame.displays);
  put(layer, "countdowns", timetable_countdowns(arena, &state->frame));
  put(layer, "log", state->log);
  state->rules->show_public(layer, state->game, moment);
  return layer;
}

static Value *private_layer(Arena *arena, const State *state, Moment moment, Viewer viewer) {
  if (viewer.role == ROLE_PUBLIC) return NULL;
  Value *layer = value_map(arena);
  if (viewer.role != ROLE_PLAYER) {
    put_int(layer, "seq", state->seq);
    put(layer, "timetable", timetable_show(arena, &state->frame, viewer));
  }
  if (!viewer.veiled || state->rules->veils)
    state->rules->show_private(layer, state->game, moment, viewer);
  return layer;
}

static bool is_map(const Value *value) {
  return value && value->kind == VALUE_MAP;
}

static Value *overlay(Arena *arena, const Value *under, const Value *over) {
  if (!is_map(under) || !is_map(over)) return (Value *)(over ? over : under);
  Value *both = value_map(arena);
  uint32_t cursor = 0, used = 0;
  FOR_EACH (member, under) {
    const Value *above = used < over->count ? get_near(over, member->key, &cursor) : NULL;
    used += above != NULL;
    put(both, member->key, overlay(arena, member->value, above));
  }
  if (used == over->count) return both;
  FOR_EACH (member, over)
    if (!get_near(under, member->key, &cursor)) put(both, member->key, member->value);
  return both;
}

// The running clock is no change, so `now_ms` is in neither layer and is added last.
static Value *with_time(Arena *arena, const Value *view, Moment moment) {
  Value *time = value_map(arena);
  put_int(put_map(time, "clock"), "now_ms", moment.now_ms);
  return overlay(arena, view, time);
}

static bool lags(const State *state, int64_t wall_ms) {
  const Ruleset *rules = state->rules;
  return rules->next_due && rules->next_due(state->game) <= state_now_ms(state, wall_ms);
}

Value *state_view(Arena *arena, const State *state, int64_t wall_ms, Viewer viewer) {
  State *later = lags(state, wall_ms) ? state_elapsed(arena, state, wall_ms, NULL) : NULL;
  const State *now = later ? later : state;
  Moment moment = moment_of(now, wall_ms);
  Value *layers =
      overlay(arena, public_layer(arena, now, moment), private_layer(arena, now, moment, viewer));
  Value *view = value_copy(arena, with_time(arena, layers, moment));
  state_release(later);
  return view;
}

Value *state_roster(Arena *arena, const State *state) {
  const char *table = state->rules->roster.table, *person = state->rules->roster.person;
  const Value *layer = public_layer(arena, state, moment_of(state, state->frame.wall_ms));
  Value *roster = value_list(arena);
  FOR_EACH (id, state_players(arena, state)) {
    const Value *shown = table ? get(get(layer, table), id->value->text) : NULL;
    Value *player = push_map(roster);
    put(player, "id", id->value);
    if (!put(player, "name", get(shown, "name"))) put(player, "name", id->value);
    if (person) put(player, "person", get(shown, person));
  }
  return value_copy(arena, roster);
}

Picture *picture_take(State *state, int64_t wall_ms) {
  static atomic_uint_fast64_t taken;
  Arena *arena = arena_new();
  Picture *picture = arena_alloc(arena, sizeof *picture);
  *picture = (Picture){1, ++taken, arena, .players_layers = value_map(arena)};
  picture->state =
      lags(state, wall_ms) ? state_elapsed(arena, state, wall_ms, NULL) : state_hold(state);
  picture->moment = moment_of(picture->state, wall_ms);
  picture->moment.common = &picture->common;
  picture->public_layer = public_layer(arena, picture->state, picture->moment);
  return picture;
}

Picture *picture_hold(Picture *picture) {
  picture->references++;
  return picture;
}

void picture_release(Picture *picture) {
  if (!picture || --picture->references > 0) return;
  state_release(picture->state);
  arena_free(picture->arena);
}

static Value *layer_for(Picture *picture, Viewer viewer) {
  if (viewer.role == ROLE_PUBLIC) return NULL;
  bool player = viewer.role == ROLE_PLAYER;
  Value **shared = viewer.veiled ? &picture->veiled_layer : &picture->referees_layer;
  Value *layer =
      player ? get_near(picture->players_layers, viewer.id, &picture->last_player) : *shared;
  if (layer) return layer;
  layer = private_layer(picture->arena, picture->state, picture->moment, viewer);
  if (player) return put(picture->players_layers, viewer.id, layer);
  return *shared = layer;
}

Value *picture_view(Arena *arena, Picture *picture, Viewer viewer) {
  Value *layers = overlay(arena, picture->public_layer, layer_for(picture, viewer));
  return with_time(arena, layers, picture->moment);
}

// One place in the view: both layers before and after, and how the public one changed there.
enum { OLD_PUBLIC, NEW_PUBLIC, OLD_PRIVATE, NEW_PRIVATE, PUBLIC_PATCH, SIDES };
typedef struct {
  const Value *side[SIDES];
} Spot;

static Value *patch_at(Arena *arena, Spot spot);

static void patch_member(Value *patch, Spot spot, const char *key, uint32_t cursors[SIDES]) {
  Spot inner = {0};
  for (int i = OLD_PRIVATE; i < SIDES; i++)
    inner.side[i] = get_near(spot.side[i], key, &cursors[i]);
  if (!inner.side[PUBLIC_PATCH] && value_equal(inner.side[OLD_PRIVATE], inner.side[NEW_PRIVATE]))
    return;
  for (int i = 0; i < OLD_PRIVATE; i++) inner.side[i] = get_near(spot.side[i], key, &cursors[i]);
  put(patch, key, patch_at(patch->arena, inner));
}

static Value *patch_members(Arena *arena, Spot spot) {
  const Value *was = spot.side[OLD_PRIVATE], *is = spot.side[NEW_PRIVATE];
  Value *patch = value_map(arena);
  uint32_t cursors[SIDES] = {0};
  FOR_EACH (member, is) patch_member(patch, spot, member->key, cursors);
  FOR_EACH (member, was)
    if (!get_near(is, member->key, &cursors[NEW_PRIVATE]))
      patch_member(patch, spot, member->key, cursors);
  FOR_EACH (member, spot.side[PUBLIC_PATCH])
    if (!get_near(is, member->key, &cursors[NEW_PRIVATE]) &&
        !get_near(was, member->key, &cursors[OLD_PRIVATE]))
      put(patch, member->key, member->value);
  return value_count(patch) ? patch : NULL;
}

// The difference between two whole views, looking only where the private layers reach.
static Value *patch_at(Arena *arena, Spot spot) {
  const Value *was = spot.side[OLD_PRIVATE], *is = spot.side[NEW_PRIVATE];
  if (!was && !is) return (Value *)spot.side[PUBLIC_PATCH];
  if (is_map(spot.side[OLD_PUBLIC]) && is_map(spot.side[NEW_PUBLIC]) && (!was || is_map(was)) &&
      (!is || is_map(is)))
    return patch_members(arena, spot);
  return patch_diff(arena, overlay(arena, spot.side[OLD_PUBLIC], was),
                    overlay(arena, spot.side[NEW_PUBLIC], is));
}

static Comparison *compare(Picture *before, Picture *after) {
  for (Comparison *known = after->comparisons; known; known = known->next)
    if (known->from == before->serial) return known;
  Comparison made = {after->comparisons, before->serial,
                     patch_diff(after->arena, before->public_layer, after->public_layer)};
  return after->comparisons = arena_copy(after->arena, &made, sizeof made);
}

Value *picture_patch(Arena *arena, Picture *before, Picture *after, Viewer viewer) {
  Comparison *shared = compare(before, after);
  bool desk = viewer.role == ROLE_REFEREE;
  if (desk && shared->desks[viewer.veiled].made) return shared->desks[viewer.veiled].patch;
  if (desk) arena = after->arena;
  Value *patch =
      patch_at(arena, (Spot){{before->public_layer, after->public_layer, layer_for(before, viewer),
                              layer_for(after, viewer), shared->public_patch}});
  if (patch) patch = with_time(arena, patch, after->moment);
  if (desk) {
    shared->desks[viewer.veiled].made = true;
    shared->desks[viewer.veiled].patch = patch;
  }
  return patch;
}
