// Notices by e-mail and by webhook. Each card has a subscription for each way. The writer of a
// campaign draws up what is new for them, and any server's couriers deliver it.
#pragma once

#include "vega/host.h"

typedef enum { WAY_MAIL, WAY_WEBHOOK, WAYS } Way;
// NULL-ended, the first two in the order of their enums.
extern const char *const way_names[], *const topic_names[], *const notice_languages[];

enum { ADDRESS_LENGTH = 254 };
// A card may have so many addresses greeted at once, and then one an hour.
enum { GREETINGS = 10, GREETING_EVERY_MS = 3600 * 1000 };

typedef struct {
  int64_t number, campaign;
  const char *card;
  Viewer holder;
  Way way;
  const char *address, *language;
  int64_t topics;      // a bit for each Topic
  const char *code;    // until an e-mail address is confirmed
  const char *failure; // of the last attempt: "unreachable", "refused" or "gone"
  int64_t attempts;    // at what is waiting, the present one included
} Subscription;

// ── In the store ──

// Those that have an address: a campaign's, or with `card` that card's.
size_t store_subscriptions(Store *store, Arena *arena, int64_t campaign, const char *card,
                           Subscription **subscriptions);
// These four belong in a transaction that `store_begin_cards` began.
// Starts afresh at another address, and gives its number. 0 for a revoked card or too many
// greetings.
int64_t store_subscribe(Store *store, const Subscription *subscription, int64_t wall_ms);
// Its language, topics and code.
void store_amend_subscription(Store *store, const Subscription *subscription);
void store_unsubscribe(Store *store, int64_t campaign, const char *card, Way way);
void store_greet(Store *store, int64_t subscription, const Value *greeting);
// These two belong in a transaction. Nothing else can change the campaign's subscriptions during
// it. False if they have been drawn up by a later row than `seq`.
bool store_begin_notices(Store *store, int64_t campaign, int64_t seq);
// `notices` are all that stand, as `state_summonses` gives them. New ones are sent unless `known`.
void store_set_notices(Store *store, int64_t subscription, const Value *notices, bool known);

// What waits for one subscription.
typedef struct {
  Subscription to;
  Value *notices; // oldest first, each with its `serial`
} Delivery;

// Takes one that is due, which no courier is given again before `until_wall_ms`.
bool store_take_delivery(Store *store, Arena *arena, Way way, int64_t wall_ms,
                         int64_t until_wall_ms, Delivery *delivery);

typedef struct {
  const char *failure; // as a Subscription's; after "gone", the address is not tried again
  bool again;          // the notices still wait
  int64_t wait_ms;     // before anything more goes to that address
  bool everywhere;     // or to any address of its way
  char why[300];       // for the log: it holds no address
} Receipt;

void store_settle_delivery(Store *store, const Delivery *delivery, const Receipt *receipt,
                           int64_t wall_ms);

// ── On the loop. Each answers Notices. ──

void campaign_subscriptions(Campaign *campaign, Holder holder, Reply reply);
// `wish` has passed `subscription_fields`. With NULL, it stops.
extern const Field subscription_fields[];
void campaign_subscribe(Campaign *campaign, Holder holder, Way way, const Value *wish, Reply reply);
