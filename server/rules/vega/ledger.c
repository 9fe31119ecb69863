// The accounts of armies, zones and alliances. Stock and PP are public, and a purse is not (V14).
#include "rules.h"

Value *write_line(Value *line, const char *kind, const char *id, int64_t by, int64_t balance,
                  Why why) {
  char account[ID_SIZE + sizeof "alliance:"];
  stpcpy(stpcpy(stpcpy(account, kind), ":"), id);
  put_text(line, "account", account);
  put_int(line, "by", by);
  put_int(line, "balance", balance);
  put_text(line, "cause", why.cause);
  put_text(line, "rule", why.rule);
  return line;
}

// A change of 0 leaves no line: the caller writes on a map that nobody reads.
Value *credit_army(Step *step, Army *army, int64_t by, Why why) {
  if (by == 0) return value_map(step->arena);
  army->px += by;
  Value *line = announce_secret(step, "ledger");
  confide(line, army->id);
  return write_line(line, "army", army->id, by, army->px, why);
}

Value *credit_zone(Step *step, Zone *zone, int64_t by, Why why) {
  if (by == 0) return value_map(step->arena);
  zone->stock += by;
  return write_line(announce(step, "ledger"), "zone", zone->id, by, zone->stock, why);
}

Value *credit_alliance(Step *step, int alliance, int64_t by, Why why) {
  Alliance *account = &((Game *)step->game)->alliances[alliance];
  account->pp += by;
  return write_line(announce(step, "ledger"), "alliance", account->id, by, account->pp, why);
}

bool require_px(Step *step, const Army *army, int64_t px) {
  if (px <= army->px) return true;
  return refuse(step, "not_enough_px", "%s carries %lld PX, not %lld.",
                army_title(step->game, army), (long long)army->px, (long long)px);
}

Holdings count_holdings(const Game *game) {
  Holdings all = {0};
  EACH_ZONE (zone, game) all.stock += zone->stock;
  EACH_ARMY (army, game) all.carried += army->px;
  EACH_ALLIANCE (alliance, game) all.pp += game->alliances[alliance].pp;
  return all;
}

static const Term refusals[] = {{"not_enough_px", NULL, "There are fewer PX than that."}, {0}};
static const Term events[] = {{"ledger", "V15", "A line of a statement. Secret for an army."}, {0}};
const Mechanic vega_ledger = {.refusals = refusals, .events = events};
