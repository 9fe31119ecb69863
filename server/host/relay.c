// Orders that a follower passes to the campaign's writer, and their answers.
#include "internal.h"

static Parcel wrap(Arena *arena, const Order *order, const Value *body) {
  return (Parcel){order->origin, order->serial, .body = pack_encode(arena, body)};
}

// The sender and the key as JSON, a NUL, and the command, which thus gains no level of nesting.
static Parcel wrap_request(const Turn *turn, const Order *order) {
  Arena *arena = turn->job.arena;
  Value *head = value_map(arena);
  put_text(head, "role", role_name(order->by.role));
  put_text(head, "id", order->by.id);
  put_text(head, "key", order->key);
  Bytes line = json_encode(arena, head, false), command = pack_encode(arena, order->command);
  unsigned char *body = arena_alloc(arena, line.size + 1 + command.size);
  memcpy(body, line.data, line.size);
  memcpy(body + line.size + 1, command.data, command.size);
  return (Parcel){order->origin,
                  order->serial,
                  (int64_t)(order->ticket.deadline_ms - turn->started_ms),
                  {body, line.size + 1 + command.size}};
}

static Order *unwrap_request(Arena *arena, const Parcel *parcel) {
  Bytes body = parcel->body;
  size_t size = body.size ? strnlen((const char *)body.data, body.size) : 0;
  if (size == body.size) return NULL;
  Order *order = arena_alloc(arena, sizeof *order);
  const Value *head = json_decode(arena, (Bytes){body.data, size}, &order->problem);
  const char *role = get_text(head, "role");
  order->command =
      pack_decode(arena, (Bytes){body.data + size + 1, body.size - size - 1}, &order->problem);
  order->by.id = get_text(head, "id");
  order->key = get_text(head, "key");
  order->origin = parcel->origin;
  order->serial = parcel->ticket;
  return role && role_named(role, &order->by.role) && order->command && order->key ? order : NULL;
}

static Parcel wrap_answer(Arena *arena, const Order *order) {
  Value *answer = value_map(arena);
  put_int(answer, "outcome", order->outcome);
  put_int(answer, "seq", order->seq);
  if (order->outcome != REFUSED) return wrap(arena, order, answer);
  const Problem *problem = &order->problem;
  put_int(answer, "status", problem->status);
  put_text(answer, "code", problem->code);
  put_text(answer, "rule", problem->rule);
  put_text(answer, "cause", problem->cause);
  put_text(answer, "field", problem->field);
  put_text(answer, "detail", problem->detail);
  put(answer, "more", problem->more);
  return wrap(arena, order, answer);
}

static void unwrap_answer(Arena *arena, Bytes body, Order *order) {
  Problem *problem = &order->problem;
  const Value *answer = pack_decode(arena, body, problem);
  order->outcome = get_int(answer, "outcome", REFUSED);
  order->seq = get_int(answer, "seq", 0);
  if (!get(answer, "status")) return;
  *problem = (Problem){(int)get_int(answer, "status", 0), get_text(answer, "code"),
                       get_text(answer, "rule"), .more = get(answer, "more"),
                       .cause = get_text(answer, "cause")};
  text_set(problem->field, sizeof problem->field, get_text(answer, "field"));
  text_set(problem->detail, sizeof problem->detail, get_text(answer, "detail"));
}

void relay_pass_on(Turn *turn, Store *store) {
  const Job *job = &turn->job;
  if (!turn->orders.count) return;
  int64_t campaign = job->campaign->listing.number;
  Parcel *answers, *requests = arena_array(job->arena, turn->orders.count, sizeof *requests);
  size_t answered = store_answers(store, job->arena, campaign, job->host->id, &answers), count = 0;
  for (Order *order = turn->orders.first; order; order = order->next) {
    for (size_t i = 0; i < answered; i++)
      if (answers[i].ticket == order->serial) unwrap_answer(job->arena, answers[i].body, order);
    if (order->outcome == UNDECIDED) requests[count++] = wrap_request(turn, order);
  }
  if (!store_ok(store, NULL)) return;
  for (Order *order = turn->orders.first; order; order = order->next) order->uncertain = true;
  store_pass(store, campaign, requests, count);
}

Orders relay_collect(Turn *turn, Store *store) {
  const Job *job = &turn->job;
  Parcel *requests;
  size_t count = store_passed(store, job->arena, job->campaign->listing.number, job->host->id,
                              TURN_ORDERS, &requests);
  turn->unfinished |= count == TURN_ORDERS;
  Orders orders = {0};
  for (size_t i = 0; i < count; i++) {
    Order *order = unwrap_request(job->arena, &requests[i]);
    if (order) orders_add(&orders, order);
  }
  return orders;
}

void relay_answer(Turn *turn, Store *store, Orders orders) {
  Arena *arena = turn->job.arena;
  Parcel *answers = arena_array(arena, orders.count, sizeof *answers);
  size_t count = 0;
  for (const Order *order = orders.first; order; order = order->next)
    if (order->outcome != UNDECIDED) answers[count++] = wrap_answer(arena, order);
  store_answer(store, turn->job.campaign->listing.number, answers, count);
}
