// Requests that keep a worker busy take turns, unless they are a referee's or the organiser's. Each
// kind of work has its own queue, so that none waits behind a slower kind.
#include "live.h"
#include "routes.h"

static unsigned capacity_of(QueueName name) {
  return name == QUEUE_REPLAYS || name == QUEUE_AIDS ? SLOW_WAITING : QUICK_WAITING;
}

// A page takes less time to read than to hand over, so its worker is given the next ones early.
static bool has_room(Net *net, QueueName name) {
  if (name != QUEUE_PAGES) return net->queues[name].running == 0;
  return net->queues[name].running < PAGES_RUNNING && !broadcast_is_pressing(net);
}

static Line *line_of(const Exchange *exchange) {
  Queue *queue = &exchange->net->queues[exchange->queue];
  return exchange->viewer.role == ROLE_PLAYER ? &queue->players : &queue->public;
}

static void take_turn(Exchange *exchange) {
  exchange->net->queues[exchange->queue].running++;
  if (exchange_gone(exchange))
    exchange_fail(exchange, PROBLEM_UNAVAILABLE, "The connection was closed before the answer.");
  else if (exchange_has_room(exchange))
    exchange_run(exchange, exchange->then);
}

// One from each queue, so that the loop serves others in between.
static void serve_next(uv_idle_t *handle) {
  Net *net = handle->data;
  uv_idle_stop(handle);
  for (QueueName name = 0; name < QUEUES; name++) {
    Queue *queue = &net->queues[name];
    Line *line = queue->players.count ? &queue->players : &queue->public;
    if (!has_room(net, name) || !line->count) continue;
    uv_idle_start(handle, serve_next);
    Exchange *exchange = OWNER(line->waiting.next, Exchange, waiting);
    link_remove(&exchange->waiting);
    line->count--;
    exchange->meter->waiting[exchange->queue]--;
    take_turn(exchange);
  }
}

// Players come before the public, and anybody's first request before another's second.
static bool line_up(Exchange *exchange) {
  Line *line = line_of(exchange);
  bool player = exchange->viewer.role == ROLE_PLAYER;
  uint16_t *own = &exchange->meter->waiting[exchange->queue];
  unsigned ahead = line->count;
  Link *place = &line->waiting;
  for (; ahead > 0 && OWNER(place->prev, Exchange, waiting)->rank > *own; ahead--)
    place = place->prev;
  unsigned capacity = capacity_of(exchange->queue);
  if (ahead >= capacity || *own >= (player ? PLAYER_WAITING : capacity)) return false;
  exchange->rank = (*own)++;
  h2o_linklist_insert(place, &exchange->waiting);
  line->count++;
  return true;
}

void queue_enter(Exchange *exchange, QueueName name, void (*then)(Exchange *)) {
  if (!exchange->meter || name == QUEUE_NONE) {
    exchange_run(exchange, then);
    return;
  }
  const Queue *queue = &exchange->net->queues[name];
  exchange->queue = name;
  exchange->then = then;
  if (has_room(exchange->net, name) && !queue->players.count && !queue->public.count) {
    take_turn(exchange);
  } else if (!line_up(exchange)) {
    exchange->queue = QUEUE_NONE;
    exchange_fail(exchange, PROBLEM_TOO_FAST, "Too many such requests wait. Ask again shortly.");
  }
}

void queues_resume(Net *net) {
  for (const Queue *queue = net->queues; queue < net->queues + QUEUES; queue++)
    if (queue->players.count || queue->public.count) uv_idle_start(&net->usher, serve_next);
}

void queue_leave(Exchange *exchange) {
  if (exchange->queue == QUEUE_NONE) return;
  exchange->net->queues[exchange->queue].running--;
  exchange->queue = QUEUE_NONE;
  queues_resume(exchange->net);
}

void queues_start(Net *net) {
  for (Queue *queue = net->queues; queue < net->queues + QUEUES; queue++) {
    h2o_linklist_init_anchor(&queue->players.waiting);
    h2o_linklist_init_anchor(&queue->public.waiting);
  }
  uv_idle_init(net->loop, &net->usher);
  net->usher.data = net;
}
