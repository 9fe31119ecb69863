// The requests that may have to wait their turn: questions about history, and short codes.
#include "routes.h"

static void ask(Exchange *exchange, Reply reply) {
  campaign_ask(exchange->campaign, exchange->route->question, exchange->query, exchange->viewer,
               reply);
}

static void ask_next(Net *net);

static void on_answered(void *context, const Value *answer, const Problem *problem) {
  Net *net = ((Exchange *)context)->net;
  exchange_done(context, answer, problem);
  net->questions_running--;
  ask_next(net);
}

static void ask_next(Net *net) {
  if (net->questions_running >= QUESTIONS_RUNNING || h2o_linklist_is_empty(&net->questions)) return;
  Exchange *exchange = OWNER(net->questions.next, Exchange, waiting);
  link_remove(&exchange->waiting);
  net->questions_running++;
  ask(exchange, (Reply){on_answered, exchange});
}

// Each reads the whole journal on a worker thread, which a referee's correction may need. So the
// others' go one at a time, and players' before the public's.
void handle_question(Exchange *exchange) {
  Net *net = exchange->net;
  if (exchange->viewer.role == ROLE_REFEREE) {
    ask(exchange, exchange_reply(exchange));
    return;
  }
  Link *place = net->questions.next;
  unsigned ahead = 0;
  while (place != &net->questions &&
         OWNER(place, Exchange, waiting)->viewer.role >= exchange->viewer.role) {
    place = place->next;
    ahead++;
  }
  if (ahead >= QUESTIONS_WAITING) {
    exchange_fail(exchange, PROBLEM_TOO_FAST, "Too many questions are waiting. Ask again shortly.");
    return;
  }
  h2o_linklist_insert(place, &exchange->waiting);
  ask_next(net);
}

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
