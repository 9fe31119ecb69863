// Several processes on one data folder. Whoever has the folder's lock owns its cluster: a server
// for as long as it runs, any other command only to bring the cluster up or down. In between those
// are guests, and the last to leave stops it. `folder` is a descriptor, whose closing ends all
// this.
#pragma once

#include <stdbool.h>

// Waits until this process owns the folder, or finds a server that does: then it returns false.
bool folder_take(int folder);
// Others wait while the owner is busy, as it is from `folder_take` until it says otherwise.
void folder_set_busy(int folder, bool busy);
void folder_release(int folder);

void folder_set_guest(int folder, bool guest);
bool folder_has_guests(int folder);
