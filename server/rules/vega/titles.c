// What tells two armies of one name apart: their players, or failing that a number.
#include "ruleset.h"
#include "spreadsheet.h"

#include <stdlib.h>

typedef struct {
  Army *army;
  const char *title, *plain;
} Entry;

static int by_title(const void *left, const void *right) {
  const Entry *a = left, *b = right;
  int order = strcmp(a->plain, b->plain);
  return order ? order : (int)(a->army - b->army);
}

// Calls `extend` for each title that another shares, with its place among those from 1.
static void part_namesakes(Arena *arena, const Game *game, Entry *entries,
                           const char *(*extend)(Arena *, const Game *, const Entry *, int)) {
  int count = game->army_count;
  for (int i = 0; i < count; i++) entries[i].plain = plain_name(arena, entries[i].title);
  qsort(entries, count, sizeof *entries, by_title);
  for (int first = 0, end = 1; first < count; first = end++) {
    while (end < count && text_is(entries[end].plain, entries[first].plain)) end++;
    for (int i = first; i < end && end - first > 1; i++)
      entries[i].title = extend(arena, game, &entries[i], i - first + 1);
  }
}

static const char *with_player(Arena *arena, const Game *game, const Entry *entry, int place) {
  (void)place;
  const char *player = label(game, entry->army->commander);
  return *player ? arena_format(arena, "%s (%s)", entry->title, player) : entry->title;
}

static const char *with_number(Arena *arena, const Game *game, const Entry *entry, int place) {
  (void)game;
  return arena_format(arena, "%s #%d", entry->title, place);
}

void title_armies(Arena *home, Game *game) {
  Arena *arena = arena_new();
  Entry *entries = arena_array(arena, game->army_count, sizeof *entries);
  EACH_ARMY (army, game)
    entries[army_index(game, army)] = (Entry){army, arena_text(arena, label(game, army->name))};
  part_namesakes(arena, game, entries, with_player);
  part_namesakes(arena, game, entries, with_number);
  for (const Entry *entry = entries; entry < entries + game->army_count; entry++) {
    Army *army = entry->army;
    if (text_is(entry->title, label(game, army->name)))
      army->title = army->name;
    else if (!text_is(entry->title, army_title(game, army)))
      army->title = game_label(home, game, entry->title);
  }
  arena_free(arena);
}
