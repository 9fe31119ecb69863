// V17 Messages: on their readers' phones until read, and on the wall if they are to everyone. They
// decide nothing, so reading or taking down one that a correction has voided is passed over.
#include "rules.h"

// The desk lists so many. An older one is kept only while somebody has yet to read it.
enum { LISTED_MESSAGES = 50 };

static bool is_public(const Message *message) {
  return message->alliance == NONE && message->army == NONE;
}

static bool is_for(const Game *game, const Message *message, const Army *army) {
  if (message->army != NONE) return message->army == army_index(game, army);
  return !army->retired && (is_public(message) || message->alliance == army->alliance);
}

static Message *find_message(const Game *game, const char *id) {
  EACH_MESSAGE (message, game) {
    if (text_is(message->id, id)) return message;
  }
  return NULL;
}

static bool message_exists(const Game *game, const char *id) {
  return find_message(game, id);
}

static bool is_done_with(const Message *message) {
  return !message->banner && !memcmp(&message->unread, &(Armies){0}, sizeof(Armies));
}

static Message *add_message(Arena *home, Game *game) {
  Message *all = arena_array(home, game->message_count + 1, sizeof *all);
  int count = 0, later = game->message_count;
  bool full = later == MAX_MESSAGES;
  EACH_MESSAGE (message, game) {
    bool old = later-- >= LISTED_MESSAGES;
    if (old && (is_done_with(message) || (full && !message->banner)))
      full = false;
    else
      all[count++] = *message;
  }
  all[count].number = count ? all[count - 1].number + 1 : 1;
  game->messages = all;
  game->message_count = count + 1;
  return &all[count];
}

// Its readers are those of this moment: who changes sides later is told nothing more, nor less.
static void deliver(Step *step, Message *message) {
  const Game *game = step->game;
  Value *event = (is_public(message) ? announce : announce_secret)(step, "message");
  put_flag(event, "private", !is_public(message));
  put_text(event, "text", label(game, message->text));
  put_text(event, "alliance", alliance_id(game, message->alliance));
  put_text(event, "army", id_of(game, ARMY, message->army));
  EACH_ARMY (army, game) {
    if (!is_for(game, message, army)) continue;
    set_member(&message->unread, army_index(game, army), true);
    message->readers++;
    confide(event, army->id);
  }
}

static bool run_message(Step *step) {
  Game *game = step->game;
  int alliance = index_of(game, ALLIANCE, get_text(step->command, "alliance"));
  int army = index_of(game, ARMY, get_text(step->command, "army"));
  if (alliance != NONE && army != NONE)
    return problem_fault(step->problem, "army", "one_audience",
                         "Give either `alliance` or `army`, or neither for everyone.");
  const char *id = lasting_id(step, message_exists);
  Message *message = add_message(step->home, game);
  text_set(message->id, sizeof message->id, id);
  relabel(step, &message->text, "text");
  message->at_ms = step->now_ms;
  message->alliance = alliance;
  message->army = army;
  if (is_public(message))
    EACH_MESSAGE (each, game) each->banner = each == message;
  deliver(step, message);
  return true;
}

static bool run_read(Step *step) {
  const Game *game = step->game;
  Message *message = find_message(game, get_text(step->command, "message"));
  if (message) set_member(&message->unread, army_index(game, named_army(step, "army")), false);
  return true;
}

static bool run_take_down(Step *step) {
  const Game *game = step->game;
  const char *id = get_text(step->command, "message");
  EACH_MESSAGE (message, game) {
    if (!id || text_is(message->id, id)) message->banner = false;
  }
  return true;
}

void show_banner(Value *layer, const Game *game) {
  EACH_MESSAGE (message, game) {
    if (!message->banner) continue;
    Value *shown = value_branch(layer, "banner");
    put_text(shown, "id", message->id);
    put_text(shown, "text", label(game, message->text));
    put_int(shown, "at_ms", message->at_ms);
  }
}

static bool awaits(const Game *game, const Message *message, const Army *army) {
  return army && has_member(&message->unread, army_index(game, army));
}

// `index` counts only what this reader is shown.
static Value *show_message(Value *layer, const Game *game, const Message *message) {
  Value *all = value_branch(layer, "messages"), *shown = put_map(all, message->id);
  put_int(shown, "index", (int64_t)value_count(all) - 1);
  put_text(shown, "text", label(game, message->text));
  put_int(shown, "at_ms", message->at_ms);
  put_text(shown, "alliance", alliance_id(game, message->alliance));
  put_text(shown, "army", id_of(game, ARMY, message->army));
  return shown;
}

static void show_readers(Value *shown, const Game *game, const Message *message) {
  put_int(shown, "readers", message->readers);
  Value *unread = put_list(shown, "unread");
  EACH_ARMY (army, game) {
    if (awaits(game, message, army)) push_text(unread, army->id);
  }
}

void show_messages(Value *layer, const Game *game, Viewer viewer) {
  const Army *army = army_of(game, viewer);
  int later = game->message_count;
  EACH_MESSAGE (message, game) {
    bool listed = --later < LISTED_MESSAGES && viewer.role >= ROLE_REFEREE;
    if (listed && (is_public(message) || knows_secrets(viewer)))
      show_readers(show_message(layer, game, message), game, message);
    else if (awaits(game, message, army))
      show_message(layer, game, message);
  }
}

void forget_messages(Game *game, const Army *reader) {
  int kept = 0;
  EACH_MESSAGE (message, game) {
    if (is_public(message) || awaits(game, message, reader)) game->messages[kept++] = *message;
  }
  game->message_count = kept;
}

static const Field message_fields[] = {
    {"text", FIELD_TEXT, "What it says.", .min = 1, .max = MESSAGE_LENGTH},
    {"alliance", FIELD_ID, "The alliance that it is for (everyone).", .optional = true,
     .of = "alliance"},
    {"army", FIELD_ID, "Or the one army.", .optional = true, .of = "army"},
    {0}};
static const Field read_fields[] = {THE_ARMY, {"message", FIELD_ID, "Its id in the view."}, {0}};
static const Field take_down_fields[] = {
    {"message", FIELD_ID, "Only if this one is up.", .optional = true}, {0}};

static const Command commands[] = {
    {"message", "Writes to everyone, an alliance or one army.", "V17", .after_finish = true,
     .aside = true, .fields = message_fields, .run = run_message},
    {"read", "Marks a message as read.", "V17", .actor = "army", .after_finish = true,
     .aside = true, .inert = true, .fields = read_fields, .run = run_read},
    {"take_down", "Takes the message to everyone off the wall.", "V17", .after_finish = true,
     .aside = true, .fields = take_down_fields, .run = run_take_down},
    {0}};
static const Term events[] = {
    {"message", "V17", "A referee's message. Secret for good, unless it is to everyone."}, {0}};
const Mechanic vega_messages = {commands, .events = events};
