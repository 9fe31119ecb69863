#include "sharing.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { STEP_MS = 10 };

// Read locks on the folder's bytes: any number of processes can hold one, and each dies with its
// holder. A process always sets its own mark before it looks for another's.
typedef enum { MARK_BUSY, MARK_GUEST } Mark;

static void set_mark(int folder, Mark mark, bool set) {
  struct flock lock = {.l_type = set ? F_RDLCK : F_UNLCK, .l_start = mark, .l_len = 1};
  fcntl(folder, F_OFD_SETLK, &lock);
}

static bool marked_by_another(int folder, Mark mark) {
  struct flock lock = {.l_type = F_WRLCK, .l_start = mark, .l_len = 1};
  return fcntl(folder, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool folder_take(int folder) {
  // The pauses differ, so that two who keep meeting soon part.
  for (;; usleep(STEP_MS * 1000 + getpid() % 1000)) {
    if (marked_by_another(folder, MARK_BUSY)) continue;
    set_mark(folder, MARK_BUSY, true);
    bool alone = !marked_by_another(folder, MARK_BUSY);
    if (alone && flock(folder, LOCK_EX | LOCK_NB) == 0) return true;
    set_mark(folder, MARK_BUSY, false);
    if (alone) return false;
  }
}

void folder_set_busy(int folder, bool busy) {
  set_mark(folder, MARK_BUSY, busy);
}

void folder_release(int folder) {
  flock(folder, LOCK_UN);
  set_mark(folder, MARK_BUSY, false);
}

void folder_set_guest(int folder, bool guest) {
  set_mark(folder, MARK_GUEST, guest);
}

bool folder_has_guests(int folder) {
  return marked_by_another(folder, MARK_GUEST);
}
