// The requests that may have to wait their turn: questions about history, tools, and short codes.
#include "routes.h"

static void ask(Exchange *exchange, Reply reply) {
  const Question *question = exchange->route->question;
  if (question)
    campaign_ask(exchange->campaign, question, exchange->query, exchange->viewer, reply);
  else
    host_tool(exchange->net->host, ruleset_named(get_text(exchange->parameters, "name")),
              get_text(exchange->parameters, "tool"), exchange->body, reply);
}

static void ask_next(Net *net);

static void on_answered(void *context, const Value *answer, const Problem *problem) {
  Net *net = ((Exchange *)context)->net;
  exchange_done(context, answer, problem);
  net->questions_running--;
  ask_next(net);
}

static void ask_next(Net *net) {
  while (net->questions_running < QUESTIONS_RUNNING && !h2o_linklist_is_empty(&net->questions)) {
    Exchange *exchange = OWNER(net->questions.next, Exchange, waiting);
    link_remove(&exchange->waiting);
    exchange->meter->waiting--;
    if (!exchange_has_room(exchange)) continue;
    net->questions_running++;
    ask(exchange, (Reply){on_answered, exchange});
  }
}

// Players come before the public, and anybody's first question before another's second.
static bool goes_before(const Exchange *waiting, const Exchange *newcomer) {
  if (waiting->viewer.role != newcomer->viewer.role)
    return waiting->viewer.role > newcomer->viewer.role;
  return waiting->rank <= newcomer->rank;
}

// Each keeps a worker busy, so all but the referees' and the organiser's go one at a time.
void handle_question(Exchange *exchange) {
  Net *net = exchange->net;
  if (!exchange->meter) {
    ask(exchange, exchange_reply(exchange));
    return;
  }
  exchange->rank = exchange->meter->waiting;
  Link *place = net->questions.next;
  unsigned ahead = 0;
  for (; place != &net->questions && goes_before(OWNER(place, Exchange, waiting), exchange);
       ahead++)
    place = place->next;
  if (ahead >= QUESTIONS_WAITING || exchange->rank >= QUESTIONS_WAITING) {
    exchange_fail(exchange, PROBLEM_TOO_FAST, "Too many questions are waiting. Ask again shortly.");
    return;
  }
  exchange->meter->waiting++;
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
