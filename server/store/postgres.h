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
  uid_t user;
  gid_t group;
  pid_t child; // the postmaster, if this process started it
} Postgres;

bool postgres_exists(int data_folder);
// Finds the programs and the account to run them as, and creates the cluster if there is none.
bool postgres_install(Postgres *postgres, int data_folder, Problem *problem);
bool postgres_alive(Postgres *postgres);
// Does not wait for it to accept connections.
void postgres_start(Postgres *postgres);
void postgres_stop(Postgres *postgres);
// Fails with `what`, and the last complaint in the cluster's log.
bool postgres_blame(const Postgres *postgres, const char *what, Problem *problem);
