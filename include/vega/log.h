// The server's log: one line an event on standard error, from any thread. Never pass it a key.
#pragma once

#include "vega/arena.h"

// Control characters become spaces, so that nobody's text can forge a line.
void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

// Between these a thread does the writing, so that a paused terminal or a full pipe stops nobody.
// Lines that find its queue full are counted and dropped.
void log_start_queue(void);
void log_end_queue(void);
