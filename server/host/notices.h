// What the files for notices share.
#pragma once

#include "internal.h"
#include "vega/notices.h"

// notices.c, on any thread
// What stands in a campaign, worked out once for each way that needs it.
typedef struct {
  const Job *job;
  int64_t wall_ms, next_wall_ms;
  const Value *summonses[WAYS], *roster;
} Standing;
// All that stands for one subscription.
Value *notices_for(Standing *standing, const Subscription *to);
// What any notice says of where it comes from: {kind, campaign, title, reader}.
Value *notice_new(Standing *standing, const Subscription *to, const char *kind);

// letter.c, on any thread
typedef struct {
  const char *site; // or NULL
  const char *from;
  int64_t wall_ms;
} Letterhead;
// A whole e-mail; and a webhook's JSON, for which the delivery loses the notices that do not fit.
const char *letter_mail(Arena *arena, const Delivery *delivery, Letterhead head);
const char *letter_post(Arena *arena, Delivery *delivery, Letterhead head);

// carriers.c, on any thread
bool way_is_open(const Outlets *outlets, Way way);
bool address_is_allowed(const Outlets *outlets, Way way, const char *address);
// Blocks for CARRY_MS at most, or for a moment more once `stopped` is set.
enum { CARRY_MS = 20000 };
Receipt carry(const Outlets *outlets, const Subscription *to, const char *letter,
              const atomic_bool *stopped);
