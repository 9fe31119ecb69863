// The only calls that the server makes to other hosts, and the operator's word on which they may
// be.
#include <curl/curl.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "notices.h"

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
enum { FAREWELL_MS = 3000, LONGEST_LIMIT_S = 24 * 3600 };

bool way_is_open(const Outlets *outlets, Way way) {
  return way == WAY_MAIL ? outlets->smtp : outlets->webhooks;
}

// Nothing in it can end a header or an SMTP command, or name a second mailbox.
static bool is_mailbox(const char *address) {
  size_t local = strspn(address, ALPHANUMERIC ".#$&'*+-/=?^_`{|}~");
  const char *domain = address + local + 1;
  return local && address[local] == '@' && *domain && !domain[strspn(domain, ALPHANUMERIC ".-")];
}

// Steps over spaces to the next word, and gives its length.
static size_t next_word(const char **text) {
  *text += strspn(*text, " ");
  return strcspn(*text, " ");
}

// A prefix holds the whole host, and what follows has no dot or escape by which to leave its path.
static bool is_webhook(const char *prefixes, const char *address) {
  for (size_t size; (size = next_word(&prefixes)); prefixes += size)
    if (strncmp(address, prefixes, size) == 0 &&
        !address[size + strspn(address + size, ALPHANUMERIC "/_-?=&")])
      return true;
  return false;
}

bool address_is_allowed(const Outlets *outlets, Way way, const char *address) {
  return way == WAY_MAIL ? is_mailbox(address) : is_webhook(outlets->webhooks, address);
}

// What follows "scheme://" or "schemes://", or NULL.
static const char *after_scheme(const char *url, const char *scheme) {
  size_t size = strlen(scheme);
  if (strncmp(url, scheme, size) != 0) return NULL;
  url += size + (url[size] == 's');
  return strncmp(url, "://", 3) == 0 ? url + 3 : NULL;
}

static bool are_prefixes(const char *prefixes) {
  for (size_t size; (size = next_word(&prefixes)); prefixes += size) {
    const char *host = after_scheme(prefixes, "http");
    if (!host || *host == '/' || host[strcspn(host, "/ ")] != '/') return false;
  }
  return true;
}

static const char *setting(Arena *arena, const char *name) {
  const char *value = getenv(name);
  return value && *value ? arena_text(arena, value) : NULL;
}

bool outlets_read(Arena *arena, Outlets *outlets, Problem *problem) {
  *outlets = (Outlets){setting(arena, "VEGA_SMTP"), setting(arena, "VEGA_MAIL_FROM"),
                       setting(arena, "VEGA_WEBHOOKS"), setting(arena, "VEGA_URL"),
                       setting(arena, "SSL_CERT_FILE")};
  if (outlets->smtp && !after_scheme(outlets->smtp, "smtp"))
    return problem_invalid(problem, "VEGA_SMTP",
                           "VEGA_SMTP must be such as smtps://USER:PASSWORD@mail.example.");
  if (outlets->smtp && !is_mailbox(outlets->from ?: ""))
    return problem_invalid(problem, "VEGA_MAIL_FROM",
                           "With VEGA_SMTP, VEGA_MAIL_FROM must be one plain address, such as "
                           "vega@example.org.");
  if (outlets->webhooks && !are_prefixes(outlets->webhooks))
    return problem_invalid(problem, "VEGA_WEBHOOKS",
                           "VEGA_WEBHOOKS must list the beginnings of addresses, each with a path, "
                           "such as https://discord.com/api/webhooks/.");
  if ((outlets->smtp || outlets->webhooks) && curl_global_init(CURL_GLOBAL_DEFAULT)) abort();
  return true;
}

typedef struct {
  CURL *curl;
  const atomic_bool *stopped;
  int64_t give_up_ms;
  double retry_s, reset_s;
  bool exhausted, global;
  long status;
} Call;

static int on_progress(void *context, curl_off_t a, curl_off_t b, curl_off_t c, curl_off_t d) {
  (void)a, (void)b, (void)c, (void)d;
  Call *call = context;
  if (!*call->stopped) return 0;
  if (!call->give_up_ms) call->give_up_ms = clock_read().boot_ms + FAREWELL_MS;
  return clock_read().boot_ms > call->give_up_ms;
}

static size_t discard(const char *bytes, size_t size, size_t count, void *context) {
  (void)bytes, (void)context;
  return size * count;
}

static const char *header_value(const char *line, const char *name) {
  return strncasecmp(line, name, strlen(name)) == 0 ? line + strlen(name) : NULL;
}

static size_t on_header(const char *bytes, size_t size, size_t count, void *context) {
  Call *call = context;
  char line[80];
  snprintf(line, sizeof line, "%.*s", (int)(size * count), bytes);
  const char *value;
  if ((value = header_value(line, "retry-after:"))) call->retry_s = strtod(value, NULL);
  if ((value = header_value(line, "x-ratelimit-reset-after:"))) call->reset_s = strtod(value, NULL);
  if ((value = header_value(line, "x-ratelimit-remaining:")))
    call->exhausted = strtod(value, NULL) < 1;
  call->global |= header_value(line, "x-ratelimit-global:") != NULL;
  return size * count;
}

static CURLcode perform(Call *call, Receipt *receipt) {
  CURLcode result = curl_easy_perform(call->curl);
  curl_easy_getinfo(call->curl, CURLINFO_RESPONSE_CODE, &call->status);
  if (result || call->status >= 300)
    snprintf(receipt->why, sizeof receipt->why, "%s (status %ld)",
             result ? curl_easy_strerror(result) : "Refused", call->status);
  return result;
}

// A password travels only under TLS. Statuses from 550 on say that trying again is of no use.
static Receipt send_mail(Call *call, const Outlets *outlets, const char *to, const char *letter) {
  struct curl_slist *recipients = curl_slist_append(NULL, to);
  FILE *text = fmemopen((void *)letter, strlen(letter), "r");
  if (!recipients || !text) abort();
  curl_easy_setopt(call->curl, CURLOPT_URL, outlets->smtp);
  if (strchr(outlets->smtp, '@'))
    curl_easy_setopt(call->curl, CURLOPT_USE_SSL, (long)CURLUSESSL_ALL);
  curl_easy_setopt(call->curl, CURLOPT_MAIL_FROM, outlets->from);
  curl_easy_setopt(call->curl, CURLOPT_MAIL_RCPT, recipients);
  curl_easy_setopt(call->curl, CURLOPT_UPLOAD, 1L);
  curl_easy_setopt(call->curl, CURLOPT_READDATA, text);
  Receipt receipt = {0};
  if (perform(call, &receipt)) {
    receipt.again = call->status < 550;
    receipt.failure = receipt.again ? "unreachable" : "refused";
  }
  fclose(text);
  curl_slist_free_all(recipients);
  return receipt;
}

static int64_t limit_ms(double seconds) {
  return seconds > 0 ? (int64_t)(1000 * (seconds < LONGEST_LIMIT_S ? seconds : LONGEST_LIMIT_S)) + 1
                     : 0;
}

// Discord bans a server that goes on calling a webhook that is deleted, or whose limit is spent.
static void judge_post(const Call *call, Receipt *receipt) {
  long status = call->status;
  receipt->wait_ms = limit_ms(call->exhausted ? call->reset_s : 0);
  if (status >= 200 && status < 300) return;
  receipt->again = status < 200 || status == 408 || status == 429 || status >= 500;
  receipt->failure = receipt->again ? "unreachable" : "refused";
  if (status == 401 || status == 403 || status == 404 || status == 410) receipt->failure = "gone";
  if (receipt->again && call->retry_s > 0) receipt->wait_ms = limit_ms(call->retry_s);
  receipt->everywhere = status == 429 && call->global;
}

// Without `wait`, Discord reports no message that it fails to save. No redirection is followed.
static Receipt send_post(Call *call, const char *to, const char *letter) {
  char url[ADDRESS_LENGTH + sizeof "?wait=true"];
  snprintf(url, sizeof url, "%s%cwait=true", to, strchr(to, '?') ? '&' : '?');
  struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
  curl_easy_setopt(call->curl, CURLOPT_URL, url);
  curl_easy_setopt(call->curl, CURLOPT_USERAGENT, "vega/" VEGA_VERSION);
  curl_easy_setopt(call->curl, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(call->curl, CURLOPT_POSTFIELDS, letter);
  curl_easy_setopt(call->curl, CURLOPT_HEADERFUNCTION, on_header);
  curl_easy_setopt(call->curl, CURLOPT_HEADERDATA, call);
  Receipt receipt = {0};
  perform(call, &receipt);
  judge_post(call, &receipt);
  curl_slist_free_all(headers);
  return receipt;
}

Receipt carry(const Outlets *outlets, const Subscription *to, const char *letter,
              const atomic_bool *stopped) {
  Call call = {curl_easy_init(), stopped};
  if (!call.curl) abort();
  curl_easy_setopt(call.curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(call.curl, CURLOPT_TIMEOUT_MS, (long)CARRY_MS);
  curl_easy_setopt(call.curl, CURLOPT_WRITEFUNCTION, discard);
  curl_easy_setopt(call.curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(call.curl, CURLOPT_XFERINFOFUNCTION, on_progress);
  curl_easy_setopt(call.curl, CURLOPT_XFERINFODATA, &call);
  if (outlets->authorities) curl_easy_setopt(call.curl, CURLOPT_CAINFO, outlets->authorities);
  Receipt receipt = to->way == WAY_MAIL ? send_mail(&call, outlets, to->address, letter)
                                        : send_post(&call, to->address, letter);
  curl_easy_cleanup(call.curl);
  return receipt;
}
