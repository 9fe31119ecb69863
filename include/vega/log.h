// The server's log: one line an event on standard error, from any thread. Never pass it a key.
#pragma once

#include "vega/arena.h"

// Control characters become spaces, so that nobody's text can forge a line.
void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);
