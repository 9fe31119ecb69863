// A campaign's past, kept in memory for questions and corrections.
#pragma once

#include "internal.h"

// On the loop. It lasts until `pasts_free`.
Past *past_new(Host *host, int64_t campaign);
void pasts_free(Host *host);
size_t pasts_size(const Host *host);

// The rest is for any worker.
void pasts_let_idle_go(const Host *host);

typedef struct {
  Loan loan;
  State *state; // after the chronicle's last row: the job's own, or a later one
  Past *past;
  bool locked;
} Borrowing;

// The past of the job's campaign. After success, `borrowing` must stay in place until it is
// returned.
bool past_borrow(const Job *job, Store *store, Borrowing *borrowing, Problem *problem);
void past_return(Borrowing *borrowing);
