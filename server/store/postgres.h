// Running PostgreSQL's programs on a private cluster.
//
// They get the cluster's folder as an open descriptor and reach it through /proc/self/fd. Their
// account then needs no right to the folders above it, and the socket's path is always short. The
// descriptor carries a lock, which is free exactly when every one of their processes is gone.
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "vega/problem.h"

#define CLUSTER_FOLDER "postgres"
#define CLUSTER_LOG "postgres.log"

typedef struct {
  int data_folder;
  char programs[PATH_MAX];
  long version, needed; // major: of the programs, and of the cluster if there is one
  uid_t user;
  gid_t group;
  pid_t child; // the postmaster, if this process started it
} Postgres;

bool postgres_exists(int data_folder);
// Finds the account, and the programs: of the version `needed`, or failing that of another.
bool postgres_find(Postgres *postgres, int data_folder, Problem *problem);
bool postgres_find_programs(Postgres *postgres, Problem *problem);
// Moves the stopped cluster, as it is, into a data folder of its own inside this one.
enum { ASIDE_SIZE = 48 };
bool postgres_set_aside(Postgres *postgres, char name[ASIDE_SIZE], Problem *problem);
// Creates the cluster if there is none.
bool postgres_install(Postgres *postgres, Problem *problem);
bool postgres_alive(Postgres *postgres);
// Does not wait for it to accept connections.
void postgres_start(Postgres *postgres);
void postgres_stop(Postgres *postgres);
// Fails with `what`, and the last complaint in the cluster's log.
bool postgres_blame(const Postgres *postgres, const char *what, Problem *problem);
