// Archives on disk, where a file is replaced whole or not at all.
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "vega/archive.h"
#include "vega/log.h"
#include "vega/text.h"

static bool write_all(int descriptor, Bytes file) {
  for (size_t done = 0; done < file.size;) {
    ssize_t written = write(descriptor, file.data + done, file.size - done);
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) done += (size_t)written;
  }
  return fsync(descriptor) == 0;
}

static bool replace(const char *path, Bytes file, Problem *problem) {
  char draft[PATH_MAX + 16];
  snprintf(draft, sizeof draft, "%s.part", path);
  int descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600);
  bool written = descriptor >= 0 && write_all(descriptor, file) && rename(draft, path) == 0;
  if (!written) {
    problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot write %s: %m.", path);
    unlink(draft);
  }
  if (descriptor >= 0) close(descriptor);
  return written;
}

// The folder's lock keeps two servers out of one draft. Some file systems can neither lock nor sync
// a folder, and the file is written all the same.
bool archive_write(const char *path, Bytes file, Problem *problem) {
  struct stat old;
  if (lstat(path, &old) == 0 && !S_ISREG(old.st_mode))
    return problem_set(problem, PROBLEM_INVALID, "Cannot write %s: it is not a plain file.", path);
  char copy[PATH_MAX];
  text_set(copy, sizeof copy, path);
  int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return replace(path, file, problem);
  flock(folder, LOCK_EX);
  bool written = replace(path, file, problem);
  fsync(folder);
  close(folder);
  return written;
}

Bytes archive_read(Arena *arena, const char *path) {
  struct stat file;
  bool fits = stat(path, &file) == 0 && file.st_size <= ARCHIVE_MAX_FILE_SIZE;
  size_t size = fits ? (size_t)file.st_size : 0;
  unsigned char *data = arena_alloc(arena, size + 1);
  FILE *stream = size ? fopen(path, "rbe") : NULL;
  bool whole = stream && fread(data, 1, size, stream) == size;
  if (stream) fclose(stream);
  return (Bytes){data, whole ? size : 0};
}

// False if the file may hold a row which `archive` lacks.
static bool supersedes(Arena *arena, const Archive *archive, Bytes file) {
  Archive old;
  State *state = archive_decode(arena, file, &old, &(Problem){0});
  size_t last = state ? old.journal.count - 1 : SIZE_MAX;
  state_release(state);
  return last < archive->journal.count &&
         !memcmp(old.journal.rows[last].hash, archive->journal.rows[last].hash, HASH_SIZE);
}

static bool set_aside(Arena *arena, const char *path, Problem *problem) {
  int stem = (int)(strlen(path) - strlen(".vega"));
  const char *aside =
      arena_format(arena, "%.*s.kept-%06x.vega", stem, path, randombytes_uniform(1 << 24));
  if (rename(path, aside) != 0)
    return problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot set %s aside: %m.", path);
  log_error("%s was not an earlier copy of this journal, and is kept as %s", path, aside);
  return true;
}

// The file may come from a laptop that got further, or from before an older one was restored.
static bool keep(Arena *arena, const char *path, const Archive *archive, bool familiar,
                 Problem *problem) {
  Bytes file = archive_encode(arena, archive);
  if (!familiar && access(path, F_OK) == 0) {
    Bytes old = archive_read(arena, path);
    if (bytes_equal(old, file)) return true;
    if (!supersedes(arena, archive, old) && !set_aside(arena, path, problem)) return false;
  }
  return archive_write(path, file, problem);
}

static Stamp stamp_of(const char *folder, const char *id) {
  char path[PATH_MAX];
  struct stat file;
  snprintf(path, sizeof path, "%s/%s.vega", folder, id);
  if (stat(path, &file) != 0) return (Stamp){0};
  return (Stamp){file.st_dev, file.st_ino, file.st_size,
                 file.st_mtim.tv_sec * 1000000000 + file.st_mtim.tv_nsec};
}

bool archive_intact(const char *folder, const char *id, const Stamp *stamp) {
  Stamp now = stamp_of(folder, id);
  return stamp->size && memcmp(&now, stamp, sizeof now) == 0;
}

bool archive_keep(const char *folder, const Archive *archive, Stamp *stamp, Problem *problem) {
  Arena *arena = arena_new();
  const char *id = archive->listing.id, *path = arena_format(arena, "%s/%s.vega", folder, id);
  bool kept = keep(arena, path, archive, archive_intact(folder, id, stamp), problem);
  if (kept) *stamp = stamp_of(folder, id);
  arena_free(arena);
  return kept;
}
