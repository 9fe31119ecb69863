// Where PostgreSQL's programs are.
#include <fcntl.h>
#include <libgen.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "postgres.h"
#include "vega/text.h"

enum { OLDEST = 14, NEWEST = 99 };

// It prints "postgres (PostgreSQL) 17.5". 0 if it does not run.
static long ask_version(const char *programs) {
  char program[PATH_MAX + 16], line[128] = "";
  snprintf(program, sizeof program, "%s/postgres", programs);
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return 0;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t child;
  char *arguments[] = {program, "--version", NULL};
  bool ran = posix_spawn(&child, program, &actions, NULL, arguments, (char *[]){NULL}) == 0;
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (ran) waitpid(child, NULL, 0);
  const char *bracket = read(ends[0], line, sizeof line - 1) > 0 ? strchr(line, ')') : NULL;
  close(ends[0]);
  return bracket ? strtol(bracket + 1, NULL, 10) : 0;
}

static bool take_chosen(Postgres *postgres, const char *chosen, Problem *problem) {
  postgres->version = realpath(chosen, postgres->programs) ? ask_version(postgres->programs) : 0;
  return postgres->version ||
         problem_set(problem, PROBLEM_UNAVAILABLE,
                     "PostgreSQL is not at %.200s, which VEGA_POSTGRES_BIN names, or does not run.",
                     chosen);
}

static bool take(Postgres *postgres, const char *prefix, long version) {
  char program[PATH_MAX + 64];
  snprintf(program, sizeof program, "%s/lib/postgresql/%ld/bin/initdb", prefix, version);
  if (access(program, F_OK) != 0) return false;
  text_set(postgres->programs, sizeof postgres->programs, dirname(program));
  postgres->version = version;
  return true;
}

// Those under vega's own prefix come first: the portable archive brings them.
bool postgres_find_programs(Postgres *postgres, Problem *problem) {
  const char *chosen = getenv("VEGA_POSTGRES_BIN");
  if (chosen) return take_chosen(postgres, chosen, problem);
  char self[PATH_MAX];
  const char *prefixes[] = {realpath("/proc/self/exe", self) ? dirname(dirname(self)) : "", "/usr"};
  for (size_t i = 0; i < COUNT_OF(prefixes); i++)
    if (take(postgres, prefixes[i], postgres->needed)) return true;
  for (size_t i = 0; i < COUNT_OF(prefixes); i++)
    for (long version = NEWEST; version >= OLDEST; version--)
      if (take(postgres, prefixes[i], version)) return true;
  return problem_set(problem, PROBLEM_UNAVAILABLE,
                     "PostgreSQL is not at /usr/lib/postgresql. Install it, name its folder in "
                     "VEGA_POSTGRES_BIN, or use --database.");
}
