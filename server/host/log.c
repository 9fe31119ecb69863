#include "vega/log.h"

#include <stdio.h>
#include <time.h>

#include "vega/text.h"

static void write_line(const char *level, const char *format, va_list arguments) {
  char text[1024], stamp[32];
  text_vformat(text, sizeof text, format, arguments);
  for (char *c = text; *c; c++)
    if ((unsigned char)*c < ' ' || *c == 0x7f) *c = ' ';
  time_t now = time(NULL);
  struct tm utc;
  strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&now, &utc));
  fprintf(stderr, "%s %s %s\n", stamp, level, text);
}

void log_info(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_line("info", format, arguments);
  va_end(arguments);
}

void log_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_line("error", format, arguments);
  va_end(arguments);
}
