// The steps of an exchange, on the loop or off it. Its sender pays for the time of either.
#include "exchange.h"

static void charge(Meter *meter, Rate rate, uint64_t ns) {
  if (meter) rate_charge(rate, &meter->bucket, COST_FACTOR * ns / 1000);
}

Rate exchange_rate(const Exchange *exchange) {
  return exchange->viewer.role == ROLE_PLAYER ? PLAYER_RATE : ANONYMOUS_RATE;
}

void exchange_run(Exchange *exchange, void (*step)(Exchange *)) {
  Meter *meter = exchange->meter;
  Rate rate = exchange_rate(exchange);
  uint64_t began_ns = uv_hrtime();
  step(exchange);
  charge(meter, rate, uv_hrtime() - began_ns);
}

static void work(uv_work_t *request) {
  Exchange *exchange = OWNER(request, Exchange, aside.request);
  uint64_t began_ns = uv_hrtime();
  exchange->aside.work(exchange);
  exchange->aside.took_ns = uv_hrtime() - began_ns;
}

static void after_work(uv_work_t *request, int status) {
  (void)status;
  Exchange *exchange = OWNER(request, Exchange, aside.request);
  charge(exchange->meter, exchange_rate(exchange), exchange->aside.took_ns);
  exchange_run(exchange, exchange->then);
}

void exchange_aside(Exchange *exchange, void (*step)(Exchange *), void (*then)(Exchange *)) {
  exchange->aside.work = step;
  exchange->then = then;
  uv_queue_work(exchange->net->loop, &exchange->aside.request, work, after_work);
}
