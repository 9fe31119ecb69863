// Prometheus's text format, version 0.0.4.
#include <inttypes.h>

#include "routes.h"
#include "vega/log.h"

enum { LOG_EVERY_MS = 60000 };

static const double latency_bounds[LATENCY_BUCKETS] = {0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
                                                       0.05,   0.1,   0.25,   0.5,   1,    5};

void metrics_time_command(Counters *counters, uint64_t ns) {
  size_t bucket = 0;
  while (bucket < LATENCY_BUCKETS && (double)ns / 1e9 > latency_bounds[bucket]) bucket++;
  counters->latencies[bucket]++;
  counters->latency_ns += ns;
}

// A line for each refusal would let a flood fill the disk.
void metrics_log_refusals(Net *net) {
  const Counters *now = &net->counters, *then = &net->logged;
  if (uv_now(net->loop) < net->next_log_ms) return;
  uint64_t keys = now->wrong_keys - then->wrong_keys, fast = now->throttled - then->throttled;
  uint64_t large = now->oversized - then->oversized, crowd = now->turned_away - then->turned_away;
  if (keys + fast + large + crowd == 0) return;
  log_info("refused: wrong keys %" PRIu64 ", too fast %" PRIu64 ", too large %" PRIu64
           ", connections %" PRIu64,
           keys, fast, large, crowd);
  net->logged = *now;
  net->next_log_ms = uv_now(net->loop) + LOG_EVERY_MS;
}

static void write_heading(FILE *out, const char *name, const char *type, const char *help) {
  fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_metric(FILE *out, const char *name, const char *type, const char *help,
                         double value) {
  write_heading(out, name, type, help);
  fprintf(out, "%s %.15g\n", name, value);
}

static void write_counters(FILE *out, const Counters *counters) {
  size_t resident = 0;
  uv_resident_set_memory(&resident);
  const struct {
    const char *name, *help;
    uint64_t value;
  } table[] = {
      {"process_resident_memory_bytes", "Resident memory.", resident},
      {"vega_connections", "Open connections, watchers included.", counters->connections},
      {"vega_watchers", "Live screens.", counters->watchers},
      {"vega_watchers_stalled", "Live screens that have stopped reading.", counters->stalled},
      {"vega_live_views_total", "Whole views sent to live screens.", counters->views},
      {"vega_live_patches_total", "Patches sent to live screens.", counters->patches},
      {"vega_live_bytes_total", "Bytes of those views and patches.", counters->live_bytes},
      {"vega_throttled_total", "Refusals for going too fast.", counters->throttled},
      {"vega_oversized_total", "Requests over a limit on size.", counters->oversized},
      {"vega_wrong_keys_total", "Wrong keys and short codes.", counters->wrong_keys},
      {"vega_timeouts_total", "Connections closed as idle or too slow.", counters->timeouts},
      {"vega_turned_away_total", "Connections over the limit.", counters->turned_away},
  };
  for (size_t i = 0; i < COUNT_OF(table); i++)
    write_metric(out, table[i].name, strstr(table[i].name, "_total") ? "counter" : "gauge",
                 table[i].help, (double)table[i].value);
}

static void write_answers(FILE *out, const Counters *counters) {
  write_heading(out, "vega_http_answers_total", "counter", "HTTP answers by class of status.");
  for (size_t digit = 1; digit < COUNT_OF(counters->answers); digit++)
    fprintf(out, "vega_http_answers_total{status=\"%zuxx\"} %" PRIu64 "\n", digit,
            counters->answers[digit]);
}

static void write_latencies(FILE *out, const Counters *counters) {
  const char *name = "vega_command_seconds";
  uint64_t total = 0;
  write_heading(out, name, "histogram", "From a command's arrival until it is durable.");
  for (size_t i = 0; i < LATENCY_BUCKETS; i++) {
    total += counters->latencies[i];
    fprintf(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, latency_bounds[i], total);
  }
  total += counters->latencies[LATENCY_BUCKETS];
  fprintf(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, total);
  fprintf(out, "%s_sum %.6f\n", name, (double)counters->latency_ns / 1e9);
  fprintf(out, "%s_count %" PRIu64 "\n", name, total);
}

void handle_metrics(Exchange *exchange) {
  const Net *net = exchange->net;
  char *text;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  if (!out) abort();
  const Value *hosted = host_metrics(exchange->arena, net->host);
  FOR_EACH (metric, hosted)
    write_metric(out, get_text(metric->value, "name"), get_text(metric->value, "type"),
                 get_text(metric->value, "help"), get_real(metric->value, "value", 0));
  write_counters(out, &net->counters);
  write_answers(out, &net->counters);
  write_latencies(out, &net->counters);
  fclose(out);
  Bytes body = {arena_copy(exchange->arena, text, size), size};
  free(text);
  exchange_send(exchange, 200, "text/plain; version=0.0.4; charset=utf-8", body);
}
