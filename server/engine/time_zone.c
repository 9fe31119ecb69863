// V1. The event's time zone. Only pages turn instants into times of day, so the server needs no
// more of IANA's database than its names.
#include "state.h"
#include "vega/embedded.h"

// A line "Z NAME …" begins a zone, and "L ZONE NAME" gives it another name.
EMBED(tzdata, "/usr/share/zoneinfo/tzdata.zi");

static bool is_time_zone(const char *name) {
  for (const char *line = tzdata; (line = strchr(line, '\n')) && *++line;) {
    if (*line != 'Z' && *line != 'L') continue;
    const char *word = *line == 'Z' ? line + 2 : strchr(line + 2, ' ') + 1;
    size_t length = strcspn(word, " \n");
    if (strncmp(name, word, length) == 0 && !name[length]) return true;
  }
  return false;
}

void time_zone_take(Frame *frame, const char *name, const char *place, Value *faults) {
  if (name && !is_time_zone(name))
    fault_add(faults, place, "bad_time_zone", "It must be an IANA name, such as Europe/Paris.");
  frame->time_zone = arena_text(frame->arena, name);
}
