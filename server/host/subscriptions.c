// A holder's choice of notices. An e-mail address gets nothing but a code until that has come back,
// so a slip of the finger tells no stranger a secret.
#include <sodium.h>

#include "notices.h"

const char *const topic_names[] = {"move", "report", "deadline", NULL};

const Field subscription_fields[] = {
    {"address", FIELD_TEXT, "An e-mail address, or a webhook's URL.", .min = 1,
     .max = ADDRESS_LENGTH},
    {"language", FIELD_CHOICE, "That of the notices.", .choices = notice_languages},
    {"topics", FIELD_LIST, "What to be told of.", .min = 1, .max = COUNT_OF(topic_names) - 1,
     .item = &(const Field){.type = FIELD_CHOICE, .choices = topic_names}},
    {"code", FIELD_TEXT, "The one that was sent to a new e-mail address.", .optional = true,
     .max = 20},
    {0}};

typedef struct {
  Job job;
  Subscription wanted; // its `code` is the one typed
  int64_t wall_ms;
} Choice;

static void describe(Value *shown, const Subscription *subscription) {
  put_text(shown, "address", subscription->address);
  put_text(shown, "language", subscription->language);
  Value *topics = put_list(shown, "topics");
  for (int topic = 0; topic_names[topic]; topic++)
    if (subscription->topics >> topic & 1) push_text(topics, topic_names[topic]);
  put_flag(shown, "unconfirmed", subscription->code);
  put_text(shown, "failure", subscription->failure);
}

static size_t read_own(Job *job, Store *store, Subscription **own) {
  const Subscription *wanted = &((Choice *)job)->wanted;
  return store_subscriptions(store, job->arena, wanted->campaign, wanted->card, own);
}

static bool run_listing(Job *job, Store *store) {
  Subscription *own;
  size_t count = read_own(job, store, &own);
  job->answer = value_map(job->arena);
  for (Way way = 0; way < WAYS; way++)
    if (way_is_open(&job->host->outlets, way)) put_map(job->answer, way_names[way]);
  for (size_t i = 0; i < count; i++)
    describe(value_branch(job->answer, way_names[own[i].way]), &own[i]);
  return store_ok(store, &job->problem);
}

static bool begin_anew(Standing *standing, Store *store, Subscription *wanted, Problem *problem) {
  wanted->code = wanted->way == WAY_MAIL
                     ? arena_format(standing->job->arena, "%08u", randombytes_uniform(100000000))
                     : NULL;
  wanted->number = store_subscribe(store, wanted, standing->wall_ms);
  if (!wanted->number)
    return problem_set(problem, PROBLEM_TOO_FAST,
                       "This card has tried too many addresses. Try again in an hour.");
  Value *greeting = notice_new(standing, wanted, wanted->code ? "code" : "greeting");
  put_text(greeting, "code", wanted->code);
  store_greet(store, wanted->number, greeting);
  return true;
}

static bool amend(Store *store, const Subscription *held, Subscription *wanted, Problem *problem) {
  if (held->code && wanted->code && !text_is(held->code, wanted->code))
    return problem_fault(problem, "code", "wrong_code", "That is not the code that was sent.");
  wanted->number = held->number;
  wanted->code = wanted->code ? NULL : held->code;
  store_amend_subscription(store, wanted);
  return true;
}

// What stands at the moment of choosing is on the chooser's screen, and is not sent.
static bool subscribe(Choice *choice, Store *store) {
  Job *job = &choice->job;
  Subscription *wanted = &choice->wanted, *own, *held = NULL;
  for (size_t i = read_own(job, store, &own); i-- > 0;)
    if (own[i].way == wanted->way && text_is(own[i].address, wanted->address) &&
        !text_is(own[i].failure, "gone"))
      held = &own[i];
  Standing standing = {job, choice->wall_ms, NEVER};
  if (!(held ? amend(store, held, wanted, &job->problem)
             : begin_anew(&standing, store, wanted, &job->problem)))
    return false;
  store_set_notices(store, wanted->number, notices_for(&standing, wanted), true);
  return true;
}

// As a change of cards, it cannot cross a revocation, and every server hears of it.
static bool run_choice(Job *job, Store *store) {
  Choice *choice = (Choice *)job;
  const Subscription *wanted = &choice->wanted;
  store_begin_cards(store, wanted->campaign);
  if (!wanted->address) store_unsubscribe(store, wanted->campaign, wanted->card, wanted->way);
  bool chosen = !wanted->address || subscribe(choice, store);
  store_commit(store);
  return store_ok(store, &job->problem) && chosen && run_listing(job, store);
}

static Choice *choice_new(Campaign *campaign, Holder holder, bool (*run)(Job *, Store *)) {
  Choice *choice = job_for(campaign, sizeof *choice, run);
  choice->wanted = (Subscription){
      .campaign = campaign->listing.number, .card = holder.card, .holder = holder.viewer};
  choice->wall_ms = campaign_wall_ms(campaign);
  return choice;
}

void campaign_subscriptions(Campaign *campaign, Holder holder, Reply reply) {
  job_request(&choice_new(campaign, holder, run_listing)->job, LANE_NOTICES, reply,
              READ_PATIENCE_MS);
}

static bool check_address(const Outlets *outlets, Way way, const char *address, Problem *problem) {
  if (!way_is_open(outlets, way))
    return problem_set(problem, PROBLEM_FORBIDDEN, "This server's operator has not set %s.",
                       way == WAY_MAIL ? "VEGA_SMTP" : "VEGA_WEBHOOKS");
  if (address_is_allowed(outlets, way, address)) return true;
  if (way == WAY_MAIL)
    return problem_fault(problem, "address", "bad_mail",
                         "Give one plain address, such as name@example.org.");
  return problem_fault(problem, "address", "bad_webhook",
                       "This server calls only webhooks whose address begins with: %s",
                       outlets->webhooks);
}

static void read_wish(Arena *arena, Subscription *wanted, const Value *wish) {
  wish = value_copy(arena, wish);
  wanted->address = get_text(wish, "address");
  wanted->language = get_text(wish, "language");
  wanted->code = get_text(wish, "code");
  FOR_EACH (topic, get(wish, "topics"))
    wanted->topics |= 1 << text_index(topic_names, topic->value->text);
}

void campaign_subscribe(Campaign *campaign, Holder holder, Way way, const Value *wish,
                        Reply reply) {
  Problem problem = {0};
  if (wish && !check_address(&campaign->host->outlets, way, get_text(wish, "address"), &problem)) {
    reply.done(reply.context, NULL, &problem);
    return;
  }
  Choice *choice = choice_new(campaign, holder, run_choice);
  choice->wanted.way = way;
  read_wish(choice->job.arena, &choice->wanted, wish);
  job_request(&choice->job, LANE_NOTICES, reply, WRITE_PATIENCE_MS);
}
