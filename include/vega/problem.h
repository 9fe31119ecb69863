// Why something was refused, in the terms of an RFC 9457 problem document.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "vega/arena.h"

// The refusals that belong to no game: constant, status, code, meaning.
#define PROBLEM_KINDS(X)                                                                           \
  X(INVALID, 400, "invalid", "The body is malformed, or a type, field, id or number is wrong.")    \
  X(UNAUTHORIZED, 401, "unauthorized", "A valid key is needed.")                                   \
  X(FORBIDDEN, 403, "forbidden", "This key may not do that.")                                      \
  X(NOT_FOUND, 404, "not_found", "There is no such campaign or route.")                            \
  X(KEY_REUSED, 409, "key_reused", "The idempotency key was used for another command.")            \
  X(ALREADY_HERE, 409, "already_here", "The imported campaign is on this server already.")         \
  X(TOO_LARGE, 413, "too_large", "The request is over a size limit.")                              \
  X(TOO_FAST, 429, "too_fast", "The request is over a rate limit.")                                \
  X(UNAVAILABLE, 503, "unavailable", "Commands cannot be stored at the moment.")

#define X(constant, status, code, meaning) PROBLEM_##constant,
typedef enum { PROBLEM_KINDS(X) } ProblemKind;
#undef X

typedef struct Value Value;

typedef struct {
  int status;
  const char *code; // static text, as is `rule`
  const char *rule;
  char field[128];
  char detail[512];
  Value *more;       // further members of the document, in the caller's arena
  const char *cause; // static: which way it is `invalid` or `forbidden`, for a page to put in words
} Problem;

// These return false, so that a function can `return problem_set(...)`.
bool problem_set(Problem *problem, ProblemKind kind, const char *format, ...) PRINTF_LIKE(3);
bool problem_invalid(Problem *problem, const char *field, const char *format, ...) PRINTF_LIKE(3);
// These two give a `cause` as well. Whatever a form can bring about needs one.
bool problem_fault(Problem *problem, const char *field, const char *cause, const char *format, ...)
    PRINTF_LIKE(4);
bool problem_forbidden(Problem *problem, const char *cause, const char *format, ...) PRINTF_LIKE(3);

// For long loops: true, with a problem, once nobody waits for what this thread is doing. A worker
// names the flag that says so, or NULL.
bool work_abandoned(Problem *problem);
void work_watch(const atomic_bool *flag);

// Adds what a reader needs to word the problem: all but the type, title and status.
void problem_put(Value *document, const Problem *problem);
Value *problem_document(Arena *arena, const Problem *problem);
