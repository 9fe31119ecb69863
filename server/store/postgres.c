#include "postgres.h"

#include <dirent.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "vega/log.h"
#include "vega/text.h"

#define DRAFT_FOLDER CLUSTER_FOLDER ".new"
#define INHERITED_PATH "/proc/self/fd/3"
enum { INHERITED = 3, STOP_PATIENCE_MS = 10000, STEP_MS = 10 };

// `create` syncs the files, all at once.
static const char *const initdb_arguments[] = {"initdb",
                                               "-D",
                                               INHERITED_PATH,
                                               "--username=vega",
                                               "--auth=trust",
                                               "--encoding=UTF8",
                                               "--locale=C",
                                               "--data-checksums",
                                               "--no-instructions",
                                               "--no-sync",
                                               NULL};

// A small WAL, and one sync in place of one for each file, keep recovery short. Statements stay out
// of the log, as they may hold secrets.
static const char *const postgres_arguments[] = {"postgres",
                                                 "-D",
                                                 INHERITED_PATH,
                                                 "-k",
                                                 INHERITED_PATH,
                                                 "--listen_addresses=",
                                                 "--port=5432",
                                                 "--shared_buffers=32MB",
                                                 "--max_wal_size=128MB",
                                                 "--min_wal_size=32MB",
                                                 "--dynamic_shared_memory_type=mmap",
                                                 "--recovery_init_sync_method=syncfs",
                                                 "--log_checkpoints=off",
                                                 "--log_min_error_statement=panic",
                                                 NULL};

static long read_number(int folder, const char *path) {
  char text[32] = "";
  int file = openat(folder, path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  ssize_t size = read(file, text, sizeof text - 1);
  close(file);
  return size > 0 ? strtol(text, NULL, 10) : 0;
}

bool postgres_exists(int data_folder) {
  return faccessat(data_folder, CLUSTER_FOLDER, F_OK, 0) == 0;
}

// PostgreSQL refuses to run as root.
static bool find_account(Postgres *postgres, Problem *problem) {
  postgres->user = geteuid();
  postgres->group = getegid();
  if (postgres->user != 0) return true;
  struct stat folder;
  if (fstatat(postgres->data_folder, CLUSTER_FOLDER, &folder, 0) == 0 && folder.st_uid != 0) {
    postgres->user = folder.st_uid;
    postgres->group = folder.st_gid;
    return true;
  }
  const struct passwd *account = getpwnam("postgres");
  if (!account)
    return problem_set(problem, PROBLEM_UNAVAILABLE,
                       "PostgreSQL cannot run as root, and there is no account named postgres. "
                       "Run vega as an ordinary user.");
  postgres->user = account->pw_uid;
  postgres->group = account->pw_gid;
  return true;
}

// Visits a folder's contents and then the folder, and follows no link.
typedef void (*Visit)(const Postgres *postgres, int parent, const char *name, bool is_folder);
static void walk(const Postgres *postgres, int parent, const char *name, Visit visit) {
  int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  DIR *listing = folder < 0 ? NULL : fdopendir(folder);
  for (const struct dirent *entry; listing && (entry = readdir(listing));)
    if (!text_is(entry->d_name, ".") && !text_is(entry->d_name, ".."))
      walk(postgres, folder, entry->d_name, visit);
  if (listing) closedir(listing);
  visit(postgres, parent, name, folder >= 0);
}

static void erase(const Postgres *postgres, int parent, const char *name, bool is_folder) {
  (void)postgres;
  unlinkat(parent, name, is_folder ? AT_REMOVEDIR : 0);
}

static void hand_over(const Postgres *postgres, int parent, const char *name, bool is_folder) {
  if (fchownat(parent, name, postgres->user, postgres->group, AT_SYMLINK_NOFOLLOW) != 0 ||
      (is_folder && fchmodat(parent, name, 0700, 0) != 0))
    log_error("cannot give %s to PostgreSQL's account: %m", name);
}

// The folder, locked; or -1 while programs run in it.
static int claim(const Postgres *postgres, const char *name) {
  int folder = openat(postgres->data_folder, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0 || flock(folder, LOCK_EX | LOCK_NB) == 0) return folder;
  close(folder);
  return -1;
}

// In the child. Its own session keeps a Ctrl-C from stopping the database before the server.
static bool settle_child(const Postgres *postgres, int folder, int log) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  setsid();
  int nothing = open("/dev/null", O_RDWR), output = log < 0 ? nothing : log;
  if (nothing < 0 || folder < 0) return false;
  if (dup2(nothing, 0) < 0 || dup2(output, 1) < 0 || dup2(output, 2) < 0) return false;
  if (dup2(folder, INHERITED) < 0 || fcntl(INHERITED, F_SETFD, 0) < 0) return false;
  closefrom(INHERITED + 1);
  if (geteuid() == 0 && (setgroups(0, NULL) || setgid(postgres->group) || setuid(postgres->user)))
    return false;
  return chdir("/") == 0;
}

static pid_t spawn(const Postgres *postgres, int folder, const char *const *arguments) {
  char program[PATH_MAX + 16];
  snprintf(program, sizeof program, "%s/%s", postgres->programs, arguments[0]);
  int log =
      openat(postgres->data_folder, CLUSTER_LOG, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  const char *command[COUNT_OF(postgres_arguments)] = {program};
  for (size_t i = 1; arguments[i]; i++) command[i] = arguments[i];
  // GMT is the one zone that needs no file of the system's.
  char *environment[] = {"PATH=/usr/bin:/bin", "LC_ALL=C", "TZ=GMT", NULL};
  pid_t child = fork();
  if (child == 0) {
    if (settle_child(postgres, folder, log)) execve(program, (char *const *)command, environment);
    dprintf(STDERR_FILENO, "error: account %u cannot run %s: %m\n", postgres->user, program);
    _exit(127);
  }
  if (log >= 0) close(log);
  close(folder);
  return child;
}

// An initdb that outlived a killed server ends by itself within seconds.
static void clear_draft(const Postgres *postgres) {
  int draft = openat(postgres->data_folder, DRAFT_FOLDER, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (draft < 0) return;
  flock(draft, LOCK_EX);
  close(draft);
  walk(postgres, postgres->data_folder, DRAFT_FOLDER, erase);
}

// Under another name until it is whole, so that a crash meanwhile leaves no half cluster.
static bool create(Postgres *postgres, Problem *problem) {
  int data = postgres->data_folder, status = -1;
  clear_draft(postgres);
  if (mkdirat(data, DRAFT_FOLDER, 0700) != 0)
    return problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot write in the data folder: %m.");
  hand_over(postgres, data, DRAFT_FOLDER, true);
  struct stat draft;
  if (fstatat(data, DRAFT_FOLDER, &draft, 0) == 0 && draft.st_mode & 077)
    return problem_set(
        problem, PROBLEM_UNAVAILABLE,
        "The data folder is on a disk with no Unix permissions, such as a USB "
        "stick, where PostgreSQL cannot work. Leave out --data, and give the stick to "
        "--backup.");
  pid_t child = spawn(postgres, claim(postgres, DRAFT_FOLDER), initdb_arguments);
  if (child > 0) waitpid(child, &status, 0);
  if (status == 0 && syncfs(data) == 0 && renameat(data, DRAFT_FOLDER, data, CLUSTER_FOLDER) == 0 &&
      fsync(data) == 0)
    return true;
  return postgres_blame(postgres, "The database could not be created", problem);
}

bool postgres_find(Postgres *postgres, int data_folder, Problem *problem) {
  postgres->data_folder = data_folder;
  postgres->needed = read_number(data_folder, CLUSTER_FOLDER "/PG_VERSION");
  return postgres_find_programs(postgres, problem) && find_account(postgres, problem);
}

bool postgres_set_aside(Postgres *postgres, char name[ASIDE_SIZE], Problem *problem) {
  int data = postgres->data_folder;
  snprintf(name, ASIDE_SIZE, "old-%ld", postgres->needed);
  for (int again = 2; faccessat(data, name, F_OK, 0) == 0; again++)
    snprintf(name, ASIDE_SIZE, "old-%ld-%d", postgres->needed, again);
  char place[ASIDE_SIZE + sizeof CLUSTER_FOLDER];
  snprintf(place, sizeof place, "%s/" CLUSTER_FOLDER, name);
  if (mkdirat(data, name, 0700) != 0 || renameat(data, CLUSTER_FOLDER, data, place) != 0)
    return problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot write in the data folder: %m.");
  hand_over(postgres, data, name, true);
  return true;
}

bool postgres_install(Postgres *postgres, Problem *problem) {
  int data_folder = postgres->data_folder;
  struct stat folder;
  if (fstatat(data_folder, CLUSTER_FOLDER, &folder, 0) != 0) return create(postgres, problem);
  // A folder that root has copied.
  if (folder.st_uid == 0 && geteuid() == 0) walk(postgres, data_folder, CLUSTER_FOLDER, hand_over);
  return true;
}

bool postgres_alive(Postgres *postgres) {
  int folder = claim(postgres, CLUSTER_FOLDER);
  if (folder < 0) return postgres_exists(postgres->data_folder);
  close(folder);
  if (postgres->child > 0) waitpid(postgres->child, NULL, 0);
  postgres->child = 0;
  return false;
}

void postgres_start(Postgres *postgres) {
  int folder = claim(postgres, CLUSTER_FOLDER);
  if (folder < 0) return;
  // These name a process that is gone, whose number may be another's after a reboot.
  unlinkat(folder, "postmaster.pid", 0);
  unlinkat(folder, ".s.PGSQL.5432.lock", 0);
  postgres->child = spawn(postgres, folder, postgres_arguments);
}

static bool stop_with(Postgres *postgres, int signal) {
  bool sent = false;
  for (int waited = 0; waited < STOP_PATIENCE_MS; waited += STEP_MS) {
    if (!postgres_alive(postgres)) return true;
    long postmaster = read_number(postgres->data_folder, CLUSTER_FOLDER "/postmaster.pid");
    if (!sent && postmaster > 1) sent = kill((pid_t)postmaster, signal) == 0;
    usleep(STEP_MS * 1000);
  }
  return false;
}

// A fast shutdown, or failing that an immediate one.
void postgres_stop(Postgres *postgres) {
  if (!stop_with(postgres, SIGINT)) stop_with(postgres, SIGQUIT);
}

// Connections that were turned away meanwhile are an effect, not the cause.
static bool is_complaint(const char *line) {
  return (strstr(line, "FATAL") || strstr(line, "PANIC") || strstr(line, "error:")) &&
         !strstr(line, "the database system is");
}

bool postgres_blame(const Postgres *postgres, const char *what, Problem *problem) {
  char line[300], complaint[sizeof line] = "no reason was given";
  int descriptor = openat(postgres->data_folder, CLUSTER_LOG, O_RDONLY | O_CLOEXEC);
  FILE *log = descriptor < 0 ? NULL : fdopen(descriptor, "r");
  while (log && fgets(line, sizeof line, log))
    if (is_complaint(line)) text_set(complaint, sizeof complaint, strtok(line, "\n"));
  if (log) fclose(log);
  return problem_set(problem, PROBLEM_UNAVAILABLE,
                     "%s (see " CLUSTER_LOG " in the data folder): %s", what, complaint);
}
