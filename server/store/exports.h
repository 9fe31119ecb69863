// The data folder's exports, from which a new cluster is filled. `data` is that folder's path.
//
//   exports/ID.vega      each campaign
//   exports/index.json   what no export holds: their order, which are put away, the organiser's key
//   exports/complete     the cluster's control file, as it was when nothing was left to export
//   exports/restoring    there from before a new cluster is made until it is full
#pragma once

#include "vega/store.h"

bool exports_exist(const char *data);
// Brings all of them up to date. False if any could not be, which is logged.
bool exports_refresh(const char *data, Store *store);
// Once the cluster has stopped. Any later start changes its control file, and so undoes this.
void exports_mark_complete(const char *data);
bool exports_complete(const char *data);

bool exports_plan_restore(const char *data, Problem *problem);
bool exports_restore_planned(const char *data);
// It may be repeated. A file that cannot be read is logged and left, and the others are restored.
bool exports_restore(const char *data, Store *store, Problem *problem);
