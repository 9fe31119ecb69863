#include "cli.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *flag(const Invocation *call, const char *name) {
  for (size_t i = 0; call->subcommand->flags[i].name; i++)
    if (text_is(call->subcommand->flags[i].name, name)) return call->values[i];
  return NULL;
}

bool flag_number(const Invocation *call, const char *name, uint64_t max, uint64_t *number,
                 Problem *problem) {
  const char *text = flag(call, name);
  if (!text) return true;
  char *end;
  errno = 0;
  *number = strtoull(text, &end, 10);
  if (isdigit((unsigned char)*text) && !*end && !errno && *number <= max) return true;
  return problem_invalid(problem, name, "--%s takes a whole number from 0 to %llu, not %s.", name,
                         (unsigned long long)max, text);
}

// Stops after `limit` bytes and one more.
static Bytes read_stream(Arena *arena, FILE *file, size_t limit) {
  unsigned char *data = NULL;
  size_t size = 0;
  for (size_t capacity = 1 << 16; size <= limit && !feof(file) && !ferror(file); capacity *= 2) {
    if (capacity > limit) capacity = limit + 1;
    unsigned char *larger = realloc(data, capacity);
    if (!larger) abort();
    data = larger;
    size += fread(data + size, 1, capacity - size, file);
  }
  Bytes contents = {(const unsigned char *)arena_slice(arena, size ? (char *)data : "", size),
                    size};
  free(data);
  return contents;
}

bool read_file(Arena *arena, const char *path, size_t limit, Bytes *contents, Problem *problem) {
  bool piped = text_is(path, "-");
  FILE *file = piped ? stdin : fopen(path, "rb");
  if (file) *contents = read_stream(arena, file, limit);
  bool read = file && !ferror(file);
  if (!read) problem_set(problem, PROBLEM_NOT_FOUND, "Cannot read %s: %s.", path, strerror(errno));
  if (file && !piped) fclose(file);
  if (!read || contents->size <= limit) return read;
  return problem_set(problem, PROBLEM_TOO_LARGE, "%s is over %zu MB.", path, limit >> 20);
}

void print_json(const Value *value, bool indented) {
  Arena *arena = arena_new();
  puts((const char *)json_encode(arena, value, indented).data);
  arena_free(arena);
}

const char *data_folder(const Invocation *call) {
  const char *shared = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
  if (flag(call, "data")) return flag(call, "data");
  if (shared && *shared) return arena_format(call->arena, "%s/vega", shared);
  if (geteuid() == 0 || !home) return "/var/lib/vega";
  return arena_format(call->arena, "%s/.local/share/vega", home);
}

bool open_database(Invocation *call, ClusterUse use, Problem *problem) {
  // A reader that goes away must not end this process before it has stopped its cluster.
  signal(SIGPIPE, SIG_IGN);
  call->database = flag(call, "database");
  if (!call->database && !flag(call, "data")) call->database = getenv("VEGA_DATABASE");
  if (!call->database || !*call->database) {
    call->cluster = cluster_open(data_folder(call), use, problem);
    if (!call->cluster) return false;
    call->database = cluster_database(call->cluster);
  }
  call->store = store_new(call->database);
  call->prepared = store_prepare(call->store, problem);
  return call->prepared;
}

void close_database(Invocation *call) {
  store_free(call->store);
  cluster_close(call->cluster, call->prepared);
}
