// The routes by which a card's holder chooses notices.
#include "vega/notices.h"

#include "routes.h"

static Holder holder_of(const Exchange *exchange) {
  return (Holder){exchange->viewer, exchange->card};
}

void handle_subscriptions(Exchange *exchange) {
  campaign_subscriptions(exchange->campaign, holder_of(exchange), exchange_inquiry(exchange));
}

// With no body, it stops them.
void handle_subscribe(Exchange *exchange) {
  int way = text_index(way_names, get_text(exchange->parameters, "name"));
  if (way < 0)
    exchange_fail(exchange, PROBLEM_NOT_FOUND, "Notices go by mail or by webhook.");
  else
    campaign_subscribe(exchange->campaign, holder_of(exchange), way, exchange->body,
                       exchange_reply(exchange));
}
