// Archives on disk, where a file is replaced whole or not at all.
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "vega/archive.h"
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

// Empty if it cannot be read whole.
static Bytes read_all(Arena *arena, const char *path, size_t size) {
  FILE *stream = size > ARCHIVE_MAX_FILE_SIZE ? NULL : fopen(path, "rbe");
  if (!stream) return (Bytes){0};
  unsigned char *data = arena_alloc(arena, size + 1);
  bool whole = fread(data, 1, size, stream) == size;
  fclose(stream);
  return (Bytes){data, whole ? size : 0};
}

bool archive_supersedes(const Archive *archive, const char *path) {
  struct stat file;
  if (stat(path, &file) != 0) return true;
  Arena *arena = arena_new();
  Archive old;
  State *state =
      archive_decode(arena, read_all(arena, path, (size_t)file.st_size), &old, &(Problem){0});
  size_t last = state ? old.journal.count - 1 : SIZE_MAX;
  bool holds = last < archive->journal.count &&
               !memcmp(old.journal.rows[last].hash, archive->journal.rows[last].hash, HASH_SIZE);
  state_release(state);
  arena_free(arena);
  return holds;
}
