// V1. Campaign time, its commands, the opening hours and the time zone.
#include "state.h"

enum { MAX_SECONDS = MAX_CAMPAIGN_MS / 1000 };

// Time stops at closing, even before the `pause` that says so has been stored.
static int64_t clock_now_ms(const Frame *frame, int64_t wall_ms) {
  int64_t ran_ms = least(wall_ms, frame->closes_wall_ms) - frame->wall_ms;
  if (!frame->running || ran_ms <= 0) return frame->now_ms;
  return least(frame->now_ms + least(ran_ms, MAX_CAMPAIGN_MS) * frame->speed, MAX_CAMPAIGN_MS);
}

int64_t state_now_ms(const State *state, int64_t wall_ms) {
  return clock_now_ms(&state->frame, wall_ms);
}

void clock_run_to(Frame *frame, int64_t wall_ms) {
  frame->now_ms = clock_now_ms(frame, wall_ms);
  frame->wall_ms = wall_ms;
}

static int64_t outage_open_ms(const Frame *frame, int64_t gap_ms);

Value *clock_show(Arena *arena, const Frame *frame) {
  Value *clock = value_map(arena);
  put_bool(clock, "running", frame->running);
  put_int(clock, "speed", frame->speed);
  put_flag(clock, "closed", frame->closed);
  put(clock, "hours", (Value *)frame->hours);
  put(clock, "dates", (Value *)frame->dates);
  put_text(clock, "time_zone", frame->time_zone);
  Value *outage = put(clock, "outage", value_copy(arena, frame->outage));
  int64_t gap_ms = get_int(outage, "gap_ms", 0);
  if (outage) value_set(outage, "gap_ms", value_int(arena, outage_open_ms(frame, gap_ms)));
  return clock;
}

// Opening hours

static const Field opening_fields[] = {
    {"opens", FIELD_INSTANT, "When play may begin."},
    {"closes", FIELD_INSTANT, "When the clock pauses."},
    {0},
};
const Field opening_field = {.type = FIELD_RECORD, .fields = opening_fields};

static int64_t instant(const Value *opening, const char *edge) {
  int64_t wall_ms = NEVER;
  const char *text = get_text(opening, edge);
  if (text) text_instant(text, &wall_ms);
  return wall_ms;
}

static int64_t next_edge(const Frame *frame, const char *edge, int64_t wall_ms) {
  FOR_EACH (opening, frame->hours)
    if (instant(opening->value, edge) > wall_ms) return instant(opening->value, edge);
  return NEVER;
}

static bool hall_is_open(const Frame *frame, int64_t wall_ms) {
  return next_edge(frame, "closes", wall_ms) < next_edge(frame, "opens", wall_ms);
}

void clock_set_closing(Frame *frame, const Frame *before) {
  bool overdue = before->closes_wall_ms <= frame->wall_ms;
  if (!frame->running)
    frame->closes_wall_ms = NEVER;
  else if (overdue && value_equal(frame->hours, before->hours))
    frame->closes_wall_ms = before->closes_wall_ms;
  else
    frame->closes_wall_ms = next_edge(frame, "closes", frame->wall_ms);
}

static void take_hours(Frame *frame, const Value *hours, const char *place, Value *faults) {
  int64_t last_ms = -1;
  FOR_EACH (opening, hours) {
    int64_t opens = instant(opening->value, "opens"), closes = instant(opening->value, "closes");
    if (opens == NEVER || closes == NEVER) continue;
    if (opens <= last_ms || closes <= opens)
      fault_add(faults, arena_format(faults->arena, "%s[%td]", place, opening - hours->members),
                "bad_hours", "An opening must come after the one before, and close later still.");
    last_ms = closes;
  }
  frame->hours = value_count(hours) ? value_copy(frame->arena, hours) : NULL;
}

int64_t clock_open_ms(const Value *hours, int64_t from_ms, int64_t to_ms) {
  if (!value_count(hours)) return to_ms - from_ms;
  int64_t open_ms = 0;
  FOR_EACH (opening, hours) {
    int64_t opens = most(instant(opening->value, "opens"), from_ms);
    open_ms += most(least(instant(opening->value, "closes"), to_ms) - opens, 0);
  }
  return open_ms;
}

// The part of an outage in which the clock would have run: to the next closing, even if it was
// started before the opening, and in the openings after that. Negative if the date went back.
static int64_t outage_open_ms(const Frame *frame, int64_t gap_ms) {
  int64_t since_ms = get_int(frame->outage, "since_wall_ms", 0), until_ms = since_ms + gap_ms;
  int64_t closes_ms = next_edge(frame, "closes", since_ms);
  if (until_ms <= closes_ms) return until_ms - since_ms;
  return closes_ms - since_ms + clock_open_ms(frame->hours, closes_ms, until_ms);
}

void clock_setup(Frame *frame, const Value *settings, Value *faults) {
  frame->speed = get_int(settings, "speed", 1);
  take_hours(frame, get(settings, "hours"), "settings.hours", faults);
  time_zone_take(frame, get_text(settings, "time_zone"), "settings.time_zone", faults);
}

// What the system does by itself

Value *outage_command(Arena *arena, int64_t gap_ms) {
  Value *command = command_new(arena, "outage");
  put_int(command, "gap_ms", gap_ms);
  return command;
}

// The date has been put right since the gap was measured.
Value *outage_due(Arena *arena, const Frame *frame, int64_t wall_ms) {
  if (!frame->outage) return NULL;
  int64_t gap_ms = get_int(frame->outage, "gap_ms", 0);
  int64_t passed_ms = wall_ms - get_int(frame->outage, "since_wall_ms", 0);
  bool wrong = gap_ms < 0 ? passed_ms >= 0 : passed_ms < gap_ms - LARGEST_STEP_MS;
  return wrong ? outage_command(arena, passed_ms) : NULL;
}

Value *clock_due(Arena *arena, const Frame *frame, int64_t wall_ms) {
  if (wall_ms >= frame->closes_wall_ms) return command_new(arena, "pause");
  return frame->closed && hall_is_open(frame, wall_ms) ? command_new(arena, "start") : NULL;
}

int64_t clock_next_edge(const Frame *frame, int64_t wall_ms) {
  return frame->closed ? next_edge(frame, "opens", wall_ms) : frame->closes_wall_ms;
}

// Commands

ClockEffect clock_effect(const Value *command) {
  const char *type = get_text(command, "type");
  bool resumes = text_is(type, "resume");
  int64_t seconds = resumes || text_is(type, "advance") ? get_int(command, "seconds", 0) : 0;
  bool born_running = text_is(type, "create") && get_bool(command, "running", false);
  return (ClockEffect){.starts = resumes || born_running || text_is(type, "start"),
                       .stops = text_is(type, "pause") || text_is(type, "outage"),
                       .adds_ms = seconds > 0 ? least(seconds, MAX_SECONDS) * 1000 : 0};
}

static bool run_start(Step *step) {
  if (!step->frame->running) announce(step, "clock_started");
  step->frame->running = true;
  step->frame->closed = false;
  step->frame->outage = NULL;
  return true;
}

// The clock starts again at the next opening only if it was a closing that paused it.
static bool run_pause(Step *step) {
  if (step->frame->running) announce(step, "clock_paused");
  step->frame->running = false;
  step->frame->closed = step->by.role == ROLE_SYSTEM;
  return true;
}

// Only the clock moves here. The game catches up when it is next looked at, as it does when the
// clock runs, so that a correction can later put a command inside the span.
static bool run_advance(Step *step) {
  int64_t adds_ms = clock_effect(step->command).adds_ms;
  if (adds_ms > MAX_CAMPAIGN_MS - step->frame->now_ms)
    return problem_fault(step->problem, "seconds", "too_far",
                         "Campaign time cannot pass ten years.");
  step->frame->now_ms += adds_ms;
  if (adds_ms) put_int(announce(step, "clock_advanced"), "seconds", adds_ms / 1000);
  return true;
}

// One that comes while the question is open measures the same gap anew.
static bool run_outage(Step *step) {
  Frame *frame = step->frame;
  if (!frame->running && !frame->outage) return true;
  Value *outage = value_map(frame->arena);
  put_int(outage, "since_wall_ms", get_int(frame->outage, "since_wall_ms", frame->wall_ms));
  put_int(outage, "gap_ms", get_int(step->command, "gap_ms", 0));
  frame->outage = outage;
  if (frame->running) announce(step, "clock_outage");
  frame->running = false;
  return true;
}

// The tables may have played on while the question waited. Nobody knows how long it all lasted if
// the date went back.
static bool require_within_gap(Step *step) {
  const Frame *frame = step->frame;
  int64_t gap_ms = get_int(frame->outage, "gap_ms", 0);
  int64_t stood_ms = frame->wall_ms - get_int(frame->outage, "since_wall_ms", 0);
  int64_t open_ms = outage_open_ms(frame, most(gap_ms, stood_ms));
  int64_t most_s = (least(open_ms, MAX_CAMPAIGN_MS) + 999) / 1000 * frame->speed;
  return gap_ms < 0 || get_int(step->command, "seconds", 0) <= most_s ||
         problem_fault(step->problem, "seconds", "over_gap",
                       "The outage can have held %lld s of play at most: `advance` adds more.",
                       (long long)most_s);
}

static bool run_resume(Step *step) {
  if (!step->frame->outage && !step->past)
    return refuse(step, "stale", "No outage awaits an answer: another referee may have given it.");
  if (step->frame->outage && !step->rerun && !require_within_gap(step)) return false;
  timetable_count_gap(step->frame, clock_effect(step->command).adds_ms);
  return run_advance(step) && run_start(step);
}

static bool run_hours(Step *step) {
  Value *faults = value_list(step->arena);
  take_hours(step->frame, get(step->command, "hours"), "hours", faults);
  if (value_count(faults)) return faults_refuse(faults, step->problem);
  announce(step, "hours_set");
  return true;
}

static bool run_time_zone(Step *step) {
  Value *faults = value_list(step->arena);
  time_zone_take(step->frame, get_text(step->command, "time_zone"), "time_zone", faults);
  return !value_count(faults) || faults_refuse(faults, step->problem);
}

static const Command start = {"start", "Runs the clock.", "V1", .run = run_start};
static const Command pause = {"pause", "Stops the clock.", "V1", .run = run_pause};

static const Field advance_fields[] = {
    {"seconds", FIELD_INT, "How far.", .max = MAX_SECONDS},
    {0},
};
static const Command advance = {"advance", "Moves the clock forward.", "V1",
                                .fields = advance_fields, .run = run_advance};

static const Field hours_fields[] = {
    {"hours", FIELD_LIST, "Every opening, in order; none lifts them.", .max = MAX_OPENINGS,
     .item = &opening_field},
    {0},
};
static const Command hours = {
    "hours",
    "Sets the opening hours: the clock pauses at a closing and runs on at the next opening.", "V1",
    .fields = hours_fields, .run = run_hours};

static const Field time_zone_fields[] = {TIME_ZONE_FIELD, {0}};
static const Command time_zone = {
    "time_zone",
    "Sets the zone in which pages show times of day. No moment moves.",
    "V1",
    .after_finish = true,
    .fields = time_zone_fields,
    .run = run_time_zone};

static const Field outage_fields[] = {
    {"gap_ms", FIELD_INT, "The time unaccounted for.", .min = -MAX_WALL_MS, .max = MAX_WALL_MS},
    {0},
};
static const Command outage = {"outage",
                               "Pauses the clock at the last known moment, after the server was "
                               "down or asleep. Another measures the gap anew.",
                               "V1",
                               .system_only = true,
                               .fields = outage_fields,
                               .run = run_outage};

static const Field resume_fields[] = {
    {"seconds", FIELD_INT, "How much of the gap counts as play.", .max = MAX_SECONDS},
    {0},
};
static const Command resume = {"resume", "Answers an outage's question, and runs the clock.", "V1",
                               .fields = resume_fields, .run = run_resume};

const Command *const clock_commands[] = {&start,     &pause,  &advance, &hours,
                                         &time_zone, &outage, &resume,  NULL};
