// The news feed, messages and private areas. The state keeps the latest, and the log keeps all.
#include "ruleset.h"

enum { NEWS_KEPT = 30, MESSAGES_KEPT = 30 };

// Adds an empty entry to a map of the latest `kept`, which is made if need be.
static Value *append(Arena *home, Value **latest, int *count, int kept) {
  if (!*latest || (*latest)->kind != VALUE_MAP) *latest = value_map(home);
  const char *key = arena_format(home, "%d", ++*count);
  value_remove(*latest, arena_format(home, "%d", *count - kept));
  value_set(*latest, key, value_map(home));
  return get(*latest, key);
}

static void copy_texts(Value *to, const Step *step, const char *heading) {
  put_text(to, heading, get_text(step->command, heading));
  put_text(to, "text", get_text(step->command, "text"));
}

static bool run_post_news(Step *step) {
  Game *game = step->game;
  Value *post = append(step->home, &game->news, &game->news_count, NEWS_KEPT);
  put_int(post, "at_ms", step->now_ms);
  copy_texts(post, step, "title");
  copy_texts(announce(step, "news"), step, "title");
  return true;
}

static const Field news_fields[] = {
    {"title", FIELD_TEXT, "Its headline.", .min = 1, .max = NAME_LENGTH},
    {"text", FIELD_TEXT, "Its text.", true, .max = TEXT_LENGTH},
    {0}};

const Command tw_post_news = {
    "post_news",          "Posts to the news feed.", "M3",
    .after_finish = true, .fields = news_fields,     .run = run_post_news};

// Each player's messages have their own numbers, which tell nothing of anybody else's.
static bool run_message(Step *step) {
  Game *game = step->game;
  int index = tw_named(step, A_PLAYER, "player");
  Player *player = &game->players[index];
  Value *kept = append(step->home, &player->messages, &player->message_count, MESSAGES_KEPT);
  put_int(kept, "at_ms", step->now_ms);
  Value *copies[] = {kept, tw_whisper(step, "message", index)};
  for (size_t i = 0; i < COUNT_OF(copies); i++) {
    copy_texts(copies[i], step, "subject");
    put_flag(copies[i], "from_gm", step->by.role != ROLE_PLAYER);
  }
  return true;
}

static const Field message_fields[] = {
    {"player", FIELD_ID, "Who writes to the GM, or to whom the GM writes.", .of = "player"},
    {"subject", FIELD_TEXT, "What it is about.", .min = 1, .max = NAME_LENGTH},
    {"text", FIELD_TEXT, "The message.", .min = 1, .max = TEXT_LENGTH},
    {0}};

const Command tw_message = {"message",
                            "Sends a private message between a player and the GM.",
                            "M3",
                            .actor = "player",
                            .after_finish = true,
                            .aside = true,
                            .fields = message_fields,
                            .run = run_message};

static bool run_write_notes(Step *step) {
  Game *game = step->game;
  const char *text = get_text(step->command, "text");
  game->players[tw_named(step, A_PLAYER, "player")].notes =
      *text ? value_text(step->home, text) : NULL;
  return true;
}

const Command tw_write_notes = {
    "write_notes",
    "Replaces the notes in a player's private area, which the GM can read.",
    "M3",
    .actor = "player",
    .aside = true,
    .fields =
        (const Field[]){THE_PLAYER, {"text", FIELD_TEXT, "The notes.", .max = TEXT_LENGTH}, {0}},
    .run = run_write_notes};
