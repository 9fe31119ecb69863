#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli.h"
#include "vega/host.h"
#include "vega/log.h"
#include "vega/net.h"

enum { QR_MARGIN = 2 };
static const int stop_signals[] = {SIGTERM, SIGINT, SIGHUP};

typedef struct {
  uv_loop_t loop;
  uv_signal_t signals[COUNT_OF(stop_signals)];
  Host *host;
  Net *net;
} Server;

static bool is_dark(const Value *rows, int x, int y) {
  int size = (int)value_count(rows);
  return x >= 0 && y >= 0 && x < size && y < size && value_at(rows, y)->text[x] == '1';
}

// Two rows to a line. On a terminal it is black on white, whatever the theme.
static void print_qr(const Value *rows) {
  static const char *const blocks[] = {" ", "▄", "▀", "█"};
  bool colour = isatty(STDOUT_FILENO);
  int end = (int)value_count(rows) + QR_MARGIN;
  for (int y = -QR_MARGIN; rows && y < end; y += 2) {
    fputs(colour ? "  \033[30;107m" : "  ", stdout);
    for (int x = -QR_MARGIN; x < end; x++)
      fputs(blocks[2 * is_dark(rows, x, y) + is_dark(rows, x, y + 1)], stdout);
    puts(colour ? "\033[0m" : "");
  }
}

static void print_organiser(const char *address, const char *new_key) {
  if (new_key)
    printf("\nAs the organiser, open this address. Keep it: its key is not shown again.\n\n"
           "  %s/#%s\n\n",
           address, new_key);
  else if (getenv("VEGA_ORGANISER_KEY"))
    puts("\nThe organiser's key is the one in VEGA_ORGANISER_KEY.\n");
  else
    puts("\nThe organiser's key was printed at the first start. `vega organiser-key` makes a new "
         "one.\n");
}

static void print_welcome(const Invocation *call, const Net *net, const char *new_key) {
  const Value *addresses = net_addresses(call->arena, net);
  const char *first = value_at(addresses, 0)->text;
  puts("\nvega " VEGA_VERSION " is running at\n");
  FOR_EACH (address, addresses) printf("  %s\n", address->value->text);
  if (value_count(addresses) > 1) {
    printf("\nTablets on this network can scan %s\n\n", first);
    print_qr(qr_rows(call->arena, first));
  }
  if (net_needs_url(net))
    puts("\nFrom inside a container or WSL, vega cannot see this computer's address on the hall's\n"
         "network. Give it for the cards on a campaign's Organise page, or start again with\n"
         "VEGA_URL=http://192.168.1.10:8080 or the like.");
  print_organiser(value_at(addresses, value_count(addresses) - 1)->text, new_key);
  if (flag(call, "backup")) printf("Backups go to %s. ", flag(call, "backup"));
  if (call->cluster) printf("The data is in %s. ", data_folder(call));
  puts("Ctrl-C stops the server.\n");
  fflush(stdout);
}

static void stop(Server *server) {
  host_stop(server->host);
  if (server->net) net_stop(server->net);
  for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
    uv_close((uv_handle_t *)&server->signals[i], NULL);
}

static void on_signal(uv_signal_t *handle, int number) {
  log_info("stopping on SIG%s", sigabbrev_np(number));
  stop(handle->data);
}

// A signal that `nohup` has set aside stays ignored.
static void watch_signals(Server *server) {
  for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
    struct sigaction action;
    sigaction(stop_signals[i], NULL, &action);
    uv_signal_init(&server->loop, &server->signals[i]);
    server->signals[i].data = server;
    if (stop_signals[i] != SIGHUP || action.sa_handler != SIG_IGN)
      uv_signal_start(&server->signals[i], on_signal, stop_signals[i]);
  }
}

// A signal that comes before the loop runs is kept for it.
static void hold_signals(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  for (size_t i = 0; i < COUNT_OF(stop_signals); i++) sigaddset(&signals, stop_signals[i]);
  pthread_sigmask(how, &signals, NULL);
}

// NULL if there is a key already.
static const char *make_first_key(const Invocation *call) {
  const char *key =
      getenv("VEGA_ORGANISER_KEY") ? NULL : organiser_key_make(call->arena, call->store, false);
  Problem problem = {0};
  if (call->cluster && !exports_keep_index(data_folder(call), call->store, &problem))
    log_error("%s", problem.detail);
  return key;
}

static bool listen_and_run(Server *server, Invocation *call, Problem *problem) {
  const char *address = flag(call, "listen");
  watch_signals(server);
  server->net = net_start(&server->loop, server->host, address ? address : "0.0.0.0:8080", problem);
  if (server->net) {
    // Only now, so that no key is made by a start that fails before showing it.
    print_welcome(call, server->net, make_first_key(call));
  } else {
    stop(server);
  }
  store_free(call->store);
  call->store = NULL;
  hold_signals(SIG_UNBLOCK);
  log_start_queue();
  uv_run(&server->loop, UV_RUN_DEFAULT);
  if (server->net) net_free(server->net);
  host_free(server->host);
  log_end_queue();
  return server->net;
}

static bool serve(Invocation *call, Problem *problem) {
  const char *organiser_key = getenv("VEGA_ORGANISER_KEY");
  if (organiser_key && !*organiser_key) unsetenv("VEGA_ORGANISER_KEY");
  uint64_t megabytes = 512;
  if (!flag_number(call, "memory", SIZE_MAX >> 20, &megabytes, problem)) return false;
  if (!megabytes) return problem_invalid(problem, "memory", "--memory must be 1 or more.");
  hold_signals(SIG_BLOCK);
  if (!open_database(call, CLUSTER_SERVE, problem)) return false;
  Server server = {0};
  if (uv_loop_init(&server.loop) != 0) abort();
  HostOptions options = {call->database, getenv("VEGA_ORGANISER_KEY"), flag(call, "backup"),
                         call->cluster ? data_folder(call) : NULL, megabytes << 20};
  server.host = host_start(&server.loop, &options, problem);
  bool served = server.host && listen_and_run(&server, call, problem);
  uv_loop_close(&server.loop);
  return served;
}

const Subcommand serve_command = {
    "serve",
    NULL,
    "Runs the tracker.",
    {{"listen", "HOST:PORT", "Where to listen (0.0.0.0:8080)."},
     DATABASE_FLAGS,
     {"backup", "DIR", "Keeps a current export of each campaign there, as on a USB stick."},
     {"memory", "MB", "The most that a campaign's past may take, with work on it (512)."}},
    DATA_NOTE
    "The organiser's key is VEGA_ORGANISER_KEY, or else is printed at the first start.\n"
    "In a container, in WSL or behind a proxy, VEGA_URL is the address that tablets must open.\n"
    "On a private network it answers to VEGA_NAME.local: vega by default, or none.\n"
    "VEGA_PROXY is the address of a proxy whose X-Forwarded-For names each client.\n"
    "Notices need VEGA_SMTP and VEGA_MAIL_FROM, or VEGA_WEBHOOKS: see docs/notices.md.\n",
    serve};
