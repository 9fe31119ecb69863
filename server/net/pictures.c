// The route by which pages get a campaign's pictures.
#include "routes.h"

static const char *digest_asked(const Exchange *exchange) {
  return get_text(exchange->parameters, "digest");
}

// The policy keeps it a picture even for a browser that opens its address as a page.
static void on_fetched(void *context, const Value *answer, const Problem *problem) {
  Exchange *exchange = context;
  if (!answer) {
    exchange_refuse(exchange, problem);
    return;
  }
  Bytes bytes;
  const char *type = campaign_picture(exchange->campaign, digest_asked(exchange), &bytes);
  if (!type) {
    exchange_fail(exchange, PROBLEM_NOT_FOUND, "This campaign shows no such picture.");
    return;
  }
  exchange_set_header(exchange, "cache-control", "public, max-age=31536000, immutable");
  exchange_set_header(exchange, "content-security-policy", "default-src 'none'; sandbox");
  exchange_send(exchange, 200, type, bytes);
}

void handle_picture(Exchange *exchange) {
  campaign_fetch_picture(exchange->campaign, digest_asked(exchange),
                         (Reply){on_fetched, exchange, exchange_gone});
}
