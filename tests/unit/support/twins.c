#include "twins.h"

enum { PROBES = 4, MAX_TWIN_ROWS = 400 };

static void look(Twins *twins) {
  for (int i = 0; i < 2; i++)
    twins->views[i] = state_view(twins->arena, twins->played[i].state, 0, a_referee);
}

Twins twins_of(const Played *origin, Dice dice) {
  Twins twins = {.arena = arena_new(), .dice = dice};
  twins.told = value_list(twins.arena);
  for (int i = 0; i < 2; i++) {
    Played *twin = &twins.played[i];
    *twin = (Played){arena_new(), state_hold(origin->state), .count = origin->count};
    assert_true(origin->count < MAX_TWIN_ROWS);
    twin->rows = arena_copy(twin->arena, origin->rows, MAX_TWIN_ROWS * sizeof(Row));
  }
  look(&twins);
  return twins;
}

void twins_free(Twins *twins) {
  for (int i = 0; i < 2; i++) played_free(&twins->played[i]);
  arena_free(twins->arena);
}

// The table of V14

static bool differs(const Twins *twins, const char *list, const char *id, const char *field) {
  return !value_equal(get(get(get(twins->views[0], list), id), field),
                      get(get(get(twins->views[1], list), id), field));
}

static bool public_facts_differ(const Twins *twins) {
  const Value *view = twins->views[0];
  bool any = !value_equal(get(view, "round"), get(twins->views[1], "round"));
  FOR_EACH (one, get(view, "alliances")) any |= differs(twins, "alliances", one->key, "pp");
  FOR_EACH (one, get(view, "armies")) any |= differs(twins, "armies", one->key, "at");
  FOR_EACH (one, get(view, "battles")) any |= differs(twins, "battles", one->key, "weather");
  FOR_EACH (one, get(view, "zones")) {
    any |= differs(twins, "zones", one->key, "stock");
    any |= get(one->value, "owner") && differs(twins, "zones", one->key, "yield");
  }
  return any;
}

static const Value *sheet_on(const Twins *twins, int twin, const char *zone) {
  return get(get(get(twins->views[twin], "battles"), zone), "sheet");
}

static bool member_differs(const Value *first, const Value *second, const char *key) {
  return !value_equal(get(first, key), get(second, key));
}

// A veiled referee, here NULL, knows of the sheets all but their recovered PX. A commander also
// knows each side's total, their own share, and the shares that they wrote.
static bool sheets_differ(const Twins *twins, const char *zone, const char *army) {
  const Value *first = sheet_on(twins, 0, zone), *second = sheet_on(twins, 1, zone);
  bool any = member_differs(first, second, "revision") || member_differs(first, second, "status");
  FOR_EACH (side, get(first, "claims")) {
    const Value *one = side->value, *other = get(get(second, "claims"), side->key);
    any |= member_differs(one, other, "vp");
    if (!army) continue;
    any |= member_differs(one, other, "recovered_totals");
    any |= member_differs(get(one, "recovered"), get(other, "recovered"), army);
    any |= text_is(army, twins->author) && member_differs(one, other, "recovered");
  }
  return any;
}

static bool may_see_difference(const Twins *twins, const char *id, const Value *army) {
  const Value *zones = get(twins->views[0], "zones");
  bool may = differs(twins, "armies", id, "px") || differs(twins, "armies", id, "plan");
  may |= sheets_differ(twins, get_text(army, "at"), id);
  may |= get(army, "contingent") && sheets_differ(twins, get_text(army, "contingent"), id);
  if (!text_is(get_text(get(zones, "9"), "owner"), get_text(army, "alliance"))) return may;
  FOR_EACH (zone, zones) may |= differs(twins, "zones", zone->key, "forecast");
  return may;
}

static void note_who_is_told(Twins *twins) {
  FOR_EACH (battle, get(twins->views[1], "battles"))
    twins->veiled_told |= sheets_differ(twins, battle->key, NULL);
  FOR_EACH (army, get(twins->views[0], "armies"))
    if (!value_has_text(twins->told, army->key) &&
        may_see_difference(twins, army->key, army->value))
      push_text(twins->told, army->key);
}

// What is sent

static bool is_told(const Twins *twins, Viewer viewer) {
  if (viewer.veiled) return twins->veiled_told;
  return viewer.role == ROLE_PLAYER && value_has_text(twins->told, viewer.id);
}

static void assert_same_bytes(Arena *arena, Value *const sent[2], const char *what, Viewer to) {
  if (bytes_equal(pack_encode(arena, sent[0]), pack_encode(arena, sent[1]))) return;
  print_error("%s leaks to %s\n", what, to.id ? to.id : "the hall");
  assert_same(sent[0], sent[1]);
  fail_msg("The order of its members differs.");
}

// Each twin's pictures: before a command, after it, and after each that the server adds.
enum { MAX_PICTURES = 40 };
typedef struct {
  Picture *pictures[MAX_PICTURES];
  int count;
} Film;

static void shoot(Film *film, const Played *played) {
  assert_true(film->count < MAX_PICTURES);
  film->pictures[film->count++] = picture_take(played->state, 0);
}

static bool send_and_settle(Played *played, Viewer by, const Value *command, Film *film) {
  shoot(film, played);
  for (; command; command = state_due(played->arena, played->state, 0)) {
    assert_true(played->count < MAX_TWIN_ROWS);
    if (!played_send(played, by, command)) return false;
    shoot(film, played);
    by = (Viewer){ROLE_SYSTEM};
  }
  return true;
}

static void compare_screens(const Twins *twins, Arena *arena, const Film films[2], Viewer viewer) {
  if (is_told(twins, viewer)) return;
  // Patches show every change, so a whole view is compared only now and then.
  bool whole = dice_below(twins->dice, 8) == 0;
  Value *sent[2];
  for (int i = 0; i < 2; i++) {
    Picture *const *pictures = films[i].pictures;
    sent[i] = value_list(arena);
    for (int n = 1; n < films[i].count; n++)
      push(sent[i], picture_patch(arena, pictures[n - 1], pictures[n], viewer));
    if (whole) push(sent[i], picture_view(arena, pictures[films[i].count - 1], viewer));
  }
  assert_same_bytes(arena, sent, "A view or a patch", viewer);
}

// A referee may count the journal's rows, veiled or not.
static void compare_veiled_desks(const Twins *twins, Arena *arena, const Film films[2]) {
  Viewer veiled = {ROLE_REFEREE, a_referee.id, .veiled = true};
  if (is_told(twins, veiled)) return;
  Value *views[2];
  for (int i = 0; i < 2; i++) {
    views[i] = picture_view(arena, films[i].pictures[films[i].count - 1], veiled);
    assert_non_null(get(views[i], "choices"));
    value_remove(views[i], "seq");
  }
  assert_same_bytes(arena, views, "A veiled view", veiled);
}

// The preview or its error, and the error that the command itself would get.
static Value *answers_to(Arena *arena, const State *state, const Request *request) {
  Value *answers = value_list(arena);
  Problem problem = {0};
  if (!push(answers, state_preview(arena, state, request, &problem)))
    push(answers, problem_document(arena, &problem));
  State *next = state_decide(arena, state, request, &(Row){0}, &problem);
  if (!next) push(answers, problem_document(arena, &problem));
  state_release(next);
  return answers;
}

static void probe(Twins *twins, Arena *arena, const char *army) {
  Viewer viewer = {ROLE_PLAYER, army};
  if (!army || is_told(twins, viewer)) return;
  for (int n = 0; n < PROBES; n++) {
    Request request = {any_order(arena, twins->views[0], army, twins->about, twins->dice), viewer,
                       .dice = twins->dice};
    Value *answers[2];
    for (int i = 0; i < 2; i++) answers[i] = answers_to(arena, twins->played[i].state, &request);
    assert_same_bytes(arena, answers, (const char *)json_encode(arena, request.command, false).data,
                      viewer);
  }
}

static void compare_live(Twins *twins, const Film films[2]) {
  Arena *arena = arena_new();
  const Value *view = twins->views[0], *battles = get(view, "battles");
  compare_screens(twins, arena, films, (Viewer){ROLE_PUBLIC});
  FOR_EACH (army, get(view, "armies"))
    compare_screens(twins, arena, films, (Viewer){ROLE_PLAYER, army->key});
  compare_veiled_desks(twins, arena, films);
  probe(twins, arena, get_text(get(view, "round"), "turn"));
  if (twins->author) probe(twins, arena, twins->opponent);
  if (value_count(battles))
    probe(twins, arena,
          any_key(get(get(battles, any_key(battles, twins->dice)), "armies"), twins->dice));
  arena_free(arena);
}

bool twins_send(Twins *twins, Viewer by, const Value *first, const Value *second) {
  Twins before = *twins;
  Film films[2] = {0};
  bool alike = true;
  for (int i = 0; i < 2; i++) {
    state_hold(before.played[i].state);
    alike &= send_and_settle(&twins->played[i], by, i ? second : first, &films[i]);
  }
  // Only someone who knows the secret can have a command refused for it.
  assert_true(alike || by.role == ROLE_REFEREE || is_told(twins, by));
  look(twins);
  alike = alike && !public_facts_differ(twins);
  if (alike) note_who_is_told(twins);
  if (alike) compare_live(twins, films);
  for (int i = 0; i < 2; i++) {
    while (films[i].count) picture_release(films[i].pictures[--films[i].count]);
    state_release((alike ? &before : twins)->played[i].state);
  }
  if (!alike) *twins = before;
  return alike;
}

static void compare_answers(Twins *twins, Viewer viewer, const char *question,
                            const char *parameters) {
  if (is_told(twins, viewer)) return;
  Value *answers[2];
  for (int i = 0; i < 2; i++) {
    answers[i] = played_ask(&twins->played[i], viewer, question, parameters);
    assert_non_null(answers[i]);
  }
  assert_same_bytes(twins->arena, answers, question, viewer);
}

static void compare_statement(Twins *twins, Viewer viewer, const char *kind, const char *id) {
  compare_answers(twins, viewer, "statement",
                  arena_format(twins->arena, "{'account':'%s:%s'}", kind, id));
}

void twins_compare_histories(Twins *twins) {
  const Value *view = twins->views[0], *armies = get(view, "armies");
  int64_t now_ms = get_int(get(view, "clock"), "now_ms", 0);
  for (int n = 0; n < 3; n++) {
    Viewer viewer = n ? (Viewer){ROLE_PLAYER, any_key(armies, twins->dice)} : (Viewer){ROLE_PUBLIC};
    long long then_ms = now_ms - dice_below(twins->dice, (uint32_t)now_ms / 8 + 1);
    compare_answers(twins, viewer, "log", "{}");
    compare_answers(twins, viewer, "past", arena_format(twins->arena, "{'at_ms':%lld}", then_ms));
    compare_answers(twins, viewer, "timelapse", "{'frames':2}");
    compare_statement(twins, viewer, get(armies, twins->about) ? "army" : "zone", twins->about);
    compare_statement(twins, viewer, n ? "army" : "alliance", n ? viewer.id : "red");
  }
}
