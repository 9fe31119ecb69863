#include "internal.h"

void ticket_open(Host *host, Ticket *ticket, Reply reply, int patience_ms) {
  ticket->reply = reply;
  ticket->deadline_ms = uv_now(host->loop) + patience_ms;
  ticket->previous = host->tickets.previous;
  ticket->next = &host->tickets;
  ticket->previous->next = ticket->next->previous = ticket;
}

static void unlink_ticket(Ticket *ticket) {
  ticket->previous->next = ticket->next;
  ticket->next->previous = ticket->previous;
}

void ticket_answer(Ticket *ticket, const Value *answer, const Problem *problem) {
  if (!ticket->reply.done || atomic_exchange(&ticket->answered, true)) return;
  unlink_ticket(ticket);
  ticket->reply.done(ticket->reply.context, problem ? NULL : answer, problem);
}

static bool is_forsaken(const Ticket *ticket) {
  return ticket->reply.gone && ticket->reply.gone(ticket->reply.context);
}

static Ticket *first_overdue(Host *host, uint64_t now_ms) {
  for (Ticket *ticket = host->tickets.next; ticket != &host->tickets; ticket = ticket->next)
    if (ticket->deadline_ms <= now_ms || is_forsaken(ticket)) return ticket;
  return NULL;
}

// A reply may open or answer other tickets, so each search starts afresh.
void tickets_expire(Host *host, uint64_t now_ms) {
  Problem late, forsaken;
  problem_set(&late, PROBLEM_UNAVAILABLE,
              "%s. A command may or may not have been stored: send it again with the same "
              "Idempotency-Key.",
              host->stopping ? "The server is stopping" : "No answer came in time");
  problem_set(&forsaken, PROBLEM_UNAVAILABLE, "The connection was closed before the answer.");
  for (Ticket *ticket; (ticket = first_overdue(host, now_ms));) {
    bool overdue = ticket->deadline_ms <= now_ms;
    host->counters.unavailable += overdue;
    ticket_answer(ticket, NULL, overdue ? &late : &forsaken);
  }
}

void reply_refuse(Reply reply, ProblemKind kind, const char *format, ...) {
  Problem problem;
  char detail[sizeof problem.detail];
  va_list arguments;
  va_start(arguments, format);
  text_vformat(detail, sizeof detail, format, arguments);
  va_end(arguments);
  problem_set(&problem, kind, "%s", detail);
  reply.done(reply.context, NULL, &problem);
}
