#include "vega/log.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "vega/text.h"

enum { TEXT_SIZE = 1024, LINE_SIZE = TEXT_SIZE + 64, QUEUE_SIZE = 64 << 10, END_PATIENCE_S = 2 };

static struct {
  pthread_mutex_t mutex;
  pthread_cond_t called;
  pthread_t thread;
  bool open;
  char lines[QUEUE_SIZE];
  size_t size, dropped;
} queue = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

static size_t format_line(char *line, const char *level, const char *text) {
  char stamp[32];
  time_t now = time(NULL);
  struct tm utc;
  strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&now, &utc));
  return (size_t)snprintf(line, LINE_SIZE, "%s %s %s\n", stamp, level, text);
}

static void put_out(const char *text, size_t size) {
  for (ssize_t written; size; text += written, size -= (size_t)written)
    if ((written = TEMP_FAILURE_RETRY(write(STDERR_FILENO, text, size))) <= 0) return;
}

// Returns 0 once the queue is closed and empty.
static size_t take_lines(char *lines) {
  pthread_mutex_lock(&queue.mutex);
  while (queue.open && !queue.size) pthread_cond_wait(&queue.called, &queue.mutex);
  size_t size = queue.size;
  memcpy(lines, queue.lines, size);
  if (queue.dropped) {
    char text[80];
    snprintf(text, sizeof text, "%zu lines were dropped while nobody read the log", queue.dropped);
    size += format_line(lines + size, "error", text);
  }
  queue.size = queue.dropped = 0;
  pthread_mutex_unlock(&queue.mutex);
  return size;
}

static void *drain(void *unused) {
  char lines[QUEUE_SIZE + LINE_SIZE];
  for (size_t size; (size = take_lines(lines));) put_out(lines, size);
  return unused;
}

void log_start_queue(void) {
  pthread_mutex_lock(&queue.mutex);
  queue.open = pthread_create(&queue.thread, NULL, drain, NULL) == 0;
  pthread_mutex_unlock(&queue.mutex);
}

void log_end_queue(void) {
  pthread_mutex_lock(&queue.mutex);
  bool was_open = queue.open;
  queue.open = false;
  pthread_cond_signal(&queue.called);
  pthread_mutex_unlock(&queue.mutex);
  struct timespec give_up = {time(NULL) + END_PATIENCE_S};
  if (was_open) pthread_timedjoin_np(queue.thread, NULL, &give_up);
}

static bool enqueue(const char *line, size_t size) {
  pthread_mutex_lock(&queue.mutex);
  bool open = queue.open;
  if (open && size > QUEUE_SIZE - queue.size) {
    queue.dropped++;
  } else if (open) {
    memcpy(queue.lines + queue.size, line, size);
    queue.size += size;
    pthread_cond_signal(&queue.called);
  }
  pthread_mutex_unlock(&queue.mutex);
  return open;
}

static void write_line(const char *level, const char *format, va_list arguments) {
  char text[TEXT_SIZE], line[LINE_SIZE];
  text_vformat(text, sizeof text, format, arguments);
  for (char *c = text; *c; c++)
    if ((unsigned char)*c < ' ' || *c == 0x7f) *c = ' ';
  size_t size = format_line(line, level, text);
  if (!enqueue(line, size)) put_out(line, size);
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
