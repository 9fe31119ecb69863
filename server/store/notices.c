// Subscriptions, and the notices that wait for them or have been told.
#include "vega/notices.h"

#include "query.h"
#include "vega/text.h"

const char *const way_names[] = {"mail", "webhook", NULL};

#define COLUMNS "number, campaign, card, way, address, language, topics, code, failure, attempts"
#define WITH_HOLDER(table)                                                                         \
  "select s.*, role, holder from " table " s join cards on cards.campaign = s.campaign"            \
  " and cards.id = s.card"

static Subscription subscription_at(const Store *store, Arena *arena, size_t row) {
  return (Subscription){.number = cell_int(store, row, 0),
                        .campaign = cell_int(store, row, 1),
                        .card = cell_text(store, arena, row, 2),
                        .way = text_index(way_names, cell_text(store, arena, row, 3)),
                        .address = cell_text(store, arena, row, 4),
                        .language = cell_text(store, arena, row, 5),
                        .topics = cell_int(store, row, 6),
                        .code = cell_text(store, arena, row, 7),
                        .failure = cell_text(store, arena, row, 8),
                        .attempts = cell_int(store, row, 9),
                        .holder = cell_viewer(store, arena, row, 10)};
}

size_t store_subscriptions(Store *store, Arena *arena, int64_t campaign, const char *card,
                           Subscription **subscriptions) {
  size_t count = QUERY(store,
                       WITH_HOLDER("(select " COLUMNS " from subscriptions where campaign = $1"
                                   " and card = coalesce($2, card) and address is not null)"),
                       as_int(campaign), as_text(card));
  *subscriptions = arena_array(arena, count, sizeof **subscriptions);
  for (size_t i = 0; i < count; i++) (*subscriptions)[i] = subscription_at(store, arena, i);
  return count;
}

// The row gets a new number, so that a delivery to the old address settles nothing of it.
int64_t store_subscribe(Store *store, const Subscription *wanted, int64_t wall_ms) {
  Parameter campaign = as_int(wanted->campaign), card = as_text(wanted->card);
  Parameter way = as_text(way_names[wanted->way]);
  int64_t full_ms = wall_ms;
  if (QUERY(store,
            "select greetings_full_ms from subscriptions"
            " where campaign = $1 and card = $2 and way = $3 and greetings_full_ms > $4",
            campaign, card, way, as_int(wall_ms)))
    full_ms = cell_int(store, 0, 0);
  if (full_ms > wall_ms + (GREETINGS - 1) * (int64_t)GREETING_EVERY_MS) return 0;
  QUERY(store, "delete from subscriptions where campaign = $1 and card = $2 and way = $3", campaign,
        card, way);
  bool added =
      QUERY(store,
            "insert into subscriptions"
            " (campaign, card, way, address, language, topics, code, greetings_full_ms, seq)"
            " select campaign, id, $3, $4, $5, $6, $7, $8, 0 from cards"
            " where campaign = $1 and id = $2 and not revoked returning number",
            campaign, card, way, as_text(wanted->address), as_text(wanted->language),
            as_int(wanted->topics), as_text(wanted->code), as_int(full_ms + GREETING_EVERY_MS));
  return added ? cell_int(store, 0, 0) : 0;
}

void store_amend_subscription(Store *store, const Subscription *wanted) {
  QUERY(store, "update subscriptions set language = $2, topics = $3, code = $4 where number = $1",
        as_int(wanted->number), as_text(wanted->language), as_int(wanted->topics),
        as_text(wanted->code));
}

void store_unsubscribe(Store *store, int64_t campaign, const char *card, Way way) {
  QUERY(store,
        "with stopped as (update subscriptions set address = null, code = null"
        "  where campaign = $1 and card = $2 and way = $3 returning number)"
        " delete from notices where subscription in (select number from stopped)",
        as_int(campaign), as_text(card), as_text(way_names[way]));
}

void store_greet(Store *store, int64_t subscription, const Value *greeting) {
  Arena *arena = arena_new();
  QUERY(store,
        "insert into notices (subscription, subject, occasion, recurs, sent, body)"
        " values ($1, '', 0, false, false, $2)",
        as_int(subscription), as_bytes(pack_encode(arena, greeting)));
  arena_free(arena);
}

// The campaign's row is locked first, as by all that changes its cards.
bool store_begin_notices(Store *store, int64_t campaign, int64_t seq) {
  script(store, "begin");
  QUERY(store, "select from campaigns where number = $1 for no key update", as_int(campaign));
  if (QUERY(store, "select 1 from subscriptions where campaign = $1 and seq > $2", as_int(campaign),
            as_int(seq)))
    return false;
  QUERY(store, "update subscriptions set seq = $2 where campaign = $1 and seq < $2",
        as_int(campaign), as_int(seq));
  return true;
}

#define STANDING "(select unnest($2::text[]) as subject, unnest($3::bigint[]) as occasion)"
// A greeting has the empty subject, and never lapses.
#define OWN " where subscription = $1 and subject <> ''"
#define STANDS "((subject, occasion) in " STANDING ")"

// What still waits gets its latest wording.
void store_set_notices(Store *store, int64_t subscription, const Value *notices, bool known) {
  Arena *arena = arena_new();
  size_t count = value_count(notices);
  Column subjects = column_new(arena, OF_TEXT, count), bodies = column_new(arena, OF_BYTEA, count);
  Column occasions = column_new(arena, OF_BIGINT, count),
         recurs = column_new(arena, OF_BIGINT, count);
  FOR_EACH (notice, notices) {
    column_add(&subjects, as_text(get_text(notice->value, "subject")));
    column_add(&occasions, as_int(get_int(notice->value, "occasion", 0)));
    column_add(&recurs, as_int(get_bool(notice->value, "recurs", false)));
    column_add(&bodies, as_bytes(pack_encode(arena, notice->value)));
  }
  Parameter all[] = {as_int(subscription), as_array(&subjects), as_array(&occasions),
                     as_array(&recurs),    as_array(&bodies),   as_int(known)};
  query(store,
        "delete from notices" OWN " and not " STANDS " and (recurs or exists (select from " STANDING
        " s where s.subject = notices.subject and s.occasion > notices.occasion))",
        all, 3);
  query(store, "update notices set stands = not stands" OWN " and stands <> " STANDS, all, 3);
  query(store,
        "insert into notices (subscription, subject, occasion, recurs, body, sent)"
        " select $1::bigint, unnest($2::text[]), unnest($3::bigint[]), unnest($4::bigint[]) <> 0,"
        " unnest($5::bytea[]), $6::bigint <> 0 on conflict (subscription, subject)"
        " do update set body = excluded.body where notices.stands and not notices.sent",
        all, COUNT_OF(all));
  arena_free(arena);
}

bool store_take_delivery(Store *store, Arena *arena, Way way, int64_t wall_ms,
                         int64_t until_wall_ms, Delivery *delivery) {
  if (!QUERY(store,
             "with taken as (update subscriptions set due_wall_ms = $3, attempts = attempts + 1"
             " where number = (select number from subscriptions"
             "  where number in (select subscription from notices where stands and not sent)"
             "  and way = $1 and due_wall_ms <= $2 and address is not null"
             "  and failure is distinct from 'gone'"
             "  order by due_wall_ms limit 1 for no key update skip locked)"
             " returning " COLUMNS ") " WITH_HOLDER("taken"),
             as_text(way_names[way]), as_int(wall_ms), as_int(until_wall_ms)))
    return false;
  *delivery = (Delivery){subscription_at(store, arena, 0), value_list(arena)};
  size_t count = QUERY(store,
                       "select number, body from notices"
                       " where subscription = $1 and stands and not sent order by number",
                       as_int(delivery->to.number));
  for (size_t i = 0; i < count; i++) {
    Value *notice = unpack(arena, cell_bytes(store, arena, i, 1));
    if (notice) put_int(push(delivery->notices, notice), "serial", cell_int(store, i, 0));
  }
  return !store->failed;
}

void store_settle_delivery(Store *store, const Delivery *delivery, const Receipt *receipt,
                           int64_t wall_ms) {
  const Subscription *to = &delivery->to;
  Column serials = column_new(delivery->notices->arena, OF_BIGINT, value_count(delivery->notices));
  FOR_EACH (notice, receipt->again ? NULL : delivery->notices)
    column_add(&serials, as_int(get_int(notice->value, "serial", 0)));
  Parameter due = as_int(wall_ms + receipt->wait_ms);
  script(store, "begin");
  QUERY(store,
        "update subscriptions set due_wall_ms = $2, failure = $3, attempts = $4 where number = $1",
        as_int(to->number), due, as_text(receipt->failure),
        as_int(receipt->again ? to->attempts : 0));
  QUERY(store, "update notices set sent = true where number = any ($1::bigint[])",
        as_array(&serials));
  store_commit(store);
  if (receipt->wait_ms)
    QUERY(store,
          "update subscriptions set due_wall_ms = $3 where number in (select number"
          " from subscriptions where way = $1 and address = coalesce($2, address)"
          " and due_wall_ms < $3 for no key update skip locked)",
          as_text(way_names[to->way]), as_text(receipt->everywhere ? NULL : to->address), due);
}
