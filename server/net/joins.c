// Short codes, whose attempts may have to wait.
#include "routes.h"

static void refuse_guesser(Exchange *exchange) {
  exchange_fail(exchange, PROBLEM_TOO_FAST,
                "Too many wrong codes have come from this address. Check the card, or scan it.");
}

static void on_joined(void *context, const Value *answer, const Problem *problem) {
  Exchange *exchange = context;
  bool wrong = problem && problem->status == 401;
  exchange->net->counters.wrong_keys += wrong;
  if (wrong && exchange->release_ms) {
    refuse_guesser(exchange);
    return;
  }
  if (!wrong && !exchange->release_ms)
    rate_refund(WRONG_CODE_RATE, &exchange->connection->allowance->wrong_codes);
  exchange_done(exchange, answer, problem);
}

static void try_code(Exchange *exchange) {
  host_join(exchange->net->host, get_text(exchange->body, "code"), (Reply){on_joined, exchange});
}

// Refusing every code from a guessing address would lock out the hall that shares it. Its attempts
// are held instead, right and wrong alike, which bounds their rate. An attempt is paid for before
// it is tried, or a thousand could be sent before the first was found wrong.
void handle_join(Exchange *exchange) {
  Allowance *allowance = exchange->connection->allowance;
  uint64_t now_ms = uv_now(exchange->net->loop);
  if (rate_take(WRONG_CODE_RATE, &allowance->wrong_codes, now_ms)) {
    try_code(exchange);
  } else if (allowance->held_joins < HELD_JOINS_PER_ADDRESS) {
    allowance->held_joins++;
    exchange->release_ms = now_ms + JOIN_DELAY_MS;
    link_append(&exchange->net->held_joins, &exchange->waiting);
  } else {
    refuse_guesser(exchange);
  }
}

void joins_release(Net *net, uint64_t now_ms) {
  EACH_LINK (link, &net->held_joins) {
    Exchange *exchange = OWNER(link, Exchange, waiting);
    if (exchange->release_ms > now_ms) return;
    link_remove(link);
    exchange->connection->allowance->held_joins--;
    try_code(exchange);
  }
}
