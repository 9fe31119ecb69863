// Commands about what the hall is shown, which change nothing in the game.
#include "state.h"

enum { MAX_DISPLAYS = 32 };

static void set_display(Value *display, const Value *command) {
  static const char *const parts[] = {"scene", "theme", "text"};
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    value_set(display, parts[i], value_copy(display->arena, get(command, parts[i])));
}

static bool run_display(Step *step) {
  const char *name = get_text(step->command, "name");
  Value *displays = value_copy(step->frame->arena, step->frame->displays);
  // A display that is named for the first time goes on from what all of them were showing.
  if (!get(displays, name)) put(displays, name, value_copy(displays->arena, get(displays, "*")));
  value_branch(displays, name);
  if (value_count(displays) > MAX_DISPLAYS)
    return problem_fault(step->problem, "name", "too_many", "A campaign has %d displays at most.",
                         MAX_DISPLAYS);
  FOR_EACH (display, displays)
    if (text_is(name, "*") || text_is(name, display->key))
      set_display(display->value, step->command);
  step->frame->displays = displays;
  return true;
}

static bool run_disclose(Step *step) {
  if (!step->frame->finished)
    return refuse(step, "not_finished", "Secrecy can be lifted only once the campaign is over.");
  if (!step->frame->disclosed) announce(step, "disclosed");
  step->frame->disclosed = true;
  return true;
}

static const char *const themes[] = {"dark", "light", NULL};
static const Field display_fields[] = {
    {"name", FIELD_ID, "The display, or * for all of them."},
    {"scene", FIELD_ID, "What it shows.", .optional = true},
    {"theme", FIELD_CHOICE, "Its colours.", .optional = true, .choices = themes},
    {"text", FIELD_TEXT, "The announcement.", .optional = true, .max = 500},
    {0},
};
static const Command display = {
    "display",     "Switches a projector's scene.", .after_finish = true,
    .aside = true, .fields = display_fields,        .run = run_display};

static const Command disclose = {"disclose", "Lifts all secrecy, after the end.",
                                 .after_finish = true, .run = run_disclose};

const Command *const hall_commands[] = {&display, &disclose, NULL};
