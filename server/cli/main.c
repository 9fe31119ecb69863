// Finds the subcommand, reads its flags, and reports how it went.
#include <getopt.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli.h"

static const Subcommand *const subcommands[] = {
    &serve_command,  &example_command,  &roster_command,        &simulate_command,
    &odds_command,   &practice_command, &list_command,          &verify_command,
    &export_command, &import_command,   &organiser_key_command,
};

static void print_overview(FILE *out) {
  fputs("vega: a live tracker for map campaigns.\n\nUsage: vega COMMAND [OPTIONS]\n\n", out);
  for (size_t i = 0; i < COUNT_OF(subcommands); i++)
    fprintf(out, "  %-15s%s\n", subcommands[i]->name, subcommands[i]->summary);
  fputs("\n`vega COMMAND --help` lists a command's options, and `vega --version` gives the "
        "version.\n",
        out);
}

static void print_help(const Subcommand *subcommand) {
  const char *operand = subcommand->operand;
  printf("Usage: vega %s%s%s%s\n\n%s\n", subcommand->name, operand ? " " : "",
         operand ? operand : "", subcommand->flags[0].name ? " [OPTIONS]" : "",
         subcommand->summary);
  for (const Flag *option = subcommand->flags; option->name; option++) {
    char usage[64];
    snprintf(usage, sizeof usage, "--%s %s", option->name, option->value ? option->value : "");
    printf("%s  %-21s%s\n", option == subcommand->flags ? "\n" : "", usage, option->help);
  }
  if (subcommand->notes) printf("\n%s", subcommand->notes);
}

static int misuse(const Subcommand *subcommand, const char *complaint, const char *subject) {
  fprintf(stderr, "vega %s: %s %s. See `vega %s --help`.\n", subcommand->name, complaint, subject,
          subcommand->name);
  return EXIT_USAGE;
}

enum { PROCEED = -1, FIRST_FLAG = 256 };

static int read_operand(Invocation *call, int count, char **words) {
  const char *wanted = call->subcommand->operand;
  if (count > (wanted ? 1 : 0)) return misuse(call->subcommand, "did not expect", words[count - 1]);
  if (!count && wanted && wanted[0] != '[') return misuse(call->subcommand, "needs", wanted);
  call->operand = count ? words[0] : NULL;
  return PROCEED;
}

// Returns PROCEED, or the status to exit with.
static int read_arguments(Invocation *call, int count, char **words) {
  const Subcommand *subcommand = call->subcommand;
  struct option options[MAX_FLAGS + 1] = {{"help", no_argument, NULL, 'h'}};
  for (int i = 0; subcommand->flags[i].name; i++)
    options[i + 1] = (struct option){subcommand->flags[i].name, subcommand->flags[i].value != NULL,
                                     NULL, FIRST_FLAG + i};
  for (int found; (found = getopt_long(count, words, ":h", options, NULL)) != -1;) {
    if (found == 'h') {
      print_help(subcommand);
      return EXIT_SUCCESS;
    }
    if (found == ':' || (found >= FIRST_FLAG && optarg && !*optarg))
      return misuse(subcommand, "needs a value for", words[optind - 1 - !*words[optind - 1]]);
    char letter[] = {'-', (char)optopt, '\0'};
    bool is_letter = optopt > 0 && optopt < FIRST_FLAG;
    if (found < FIRST_FLAG)
      return misuse(subcommand, "has no option", is_letter ? letter : words[optind - 1]);
    call->values[found - FIRST_FLAG] = optarg ? optarg : "";
  }
  if (flag(call, "data") && flag(call, "database"))
    return misuse(subcommand, "takes either --data or --database,", "not both");
  return read_operand(call, count - optind, words + optind);
}

static void report(const Problem *problem) {
  if (problem->detail[0]) fprintf(stderr, "vega: %s\n", problem->detail);
  FOR_EACH (fault, get(problem->more, "faults"))
    fprintf(stderr, "  %s: %s\n", get_text(fault->value, "place"),
            get_text(fault->value, "detail"));
}

static int run(const Subcommand *subcommand, int count, char **words) {
  Invocation call = {.subcommand = subcommand};
  int status = read_arguments(&call, count, words);
  if (status != PROCEED) return status;
  call.arena = arena_new();
  Problem problem = {0};
  bool done = subcommand->run(&call, &problem);
  if (done && (fflush(stdout) != 0 || ferror(stdout)))
    done = problem_set(&problem, PROBLEM_UNAVAILABLE, "The output could not be written.");
  if (!done) report(&problem);
  close_database(&call);
  arena_free(call.arena);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const Subcommand *subcommand_named(const char *name) {
  for (size_t i = 0; i < COUNT_OF(subcommands); i++)
    if (text_is(subcommands[i]->name, name)) return subcommands[i];
  return NULL;
}

int main(int count, char **words) {
  if (sodium_init() < 0) abort();
  // A write past the limit on a file's size then fails, as on a full disk.
  signal(SIGXFSZ, SIG_IGN);
  const char *first = count > 1 ? words[1] : NULL;
  const Subcommand *subcommand = subcommand_named(first);
  if (subcommand) return run(subcommand, count - 1, words + 1);
  if (text_is(first, "--version") || text_is(first, "-V")) {
    puts("vega " VEGA_VERSION);
    return EXIT_SUCCESS;
  }
  if (text_is(first, "--help") || text_is(first, "-h") || text_is(first, "help")) {
    subcommand = subcommand_named(words[2]);
    subcommand ? print_help(subcommand) : print_overview(stdout);
    return EXIT_SUCCESS;
  }
  if (first) fprintf(stderr, "vega: there is no command %s.\n\n", first);
  print_overview(stderr);
  return EXIT_USAGE;
}
