// The one way by which campaigns and keys reach the loop, whichever process stored them.
#include <stdlib.h>

#include "internal.h"

typedef struct {
  Listing listing;
  State *state; // of a campaign that is new here
  Arena *key_arena;
  Keyring keyring;
  const char *fault;
} Finding;

typedef struct {
  Job job;
  Job *awaiting;
  Finding *findings;
  size_t count;
  Campaign **deleted;
  size_t deleted_count;
  bool has_organiser;
  Digest organiser;
  const Value *venue; // NULL if it could not be read
} Survey;

// Only one that is missing from the list is looked up.
static void find_deleted(Survey *survey, Store *store, const Listing *listings, size_t count) {
  const Host *host = survey->job.host;
  survey->deleted = arena_array(survey->job.arena, host->campaign_count, sizeof(Campaign *));
  for (size_t i = 0; i < host->campaign_count; i++) {
    int64_t number = host->campaigns[i]->listing.number;
    size_t at = 0;
    while (at < count && listings[at].number != number) at++;
    if (at == count && store_deleted(store, number))
      survey->deleted[survey->deleted_count++] = host->campaigns[i];
  }
}

// One that has been deleted and imported again is new.
static const Campaign *known_as(const Survey *survey, const char *id) {
  const Campaign *known = host_find(survey->job.host, id);
  for (size_t i = 0; i < survey->deleted_count; i++)
    if (survey->deleted[i] == known) return NULL;
  return known;
}

static void examine(Survey *survey, Store *store, const Listing *listing) {
  const Host *host = survey->job.host;
  const Campaign *known = known_as(survey, listing->id);
  if (known && known->listing.keys_version == listing->keys_version &&
      known->listing.put_away == listing->put_away)
    return;
  if (value_has_text(host->unreadable, listing->id)) return;
  Finding finding = {*listing, .key_arena = arena_new()};
  finding.keyring = store_keyring(store, finding.key_arena, listing->number);
  Problem problem = {0};
  if (!known) finding.state = store_open(store, listing->number, &problem);
  if (!known && !finding.state) finding.fault = arena_text(survey->job.arena, problem.detail);
  if (store_ok(store, NULL))
    survey->findings[survey->count++] = finding;
  else
    arena_free(finding.key_arena);
}

static bool run_survey(Job *job, Store *store) {
  Survey *survey = (Survey *)job;
  survey->has_organiser = store_organiser(store, &survey->organiser);
  const Value *venue = store_venue(store, job->arena);
  if (store_ok(store, NULL)) survey->venue = venue;
  Listing *listings;
  size_t count = store_list(store, job->arena, &listings);
  find_deleted(survey, store, listings, count);
  survey->findings = arena_array(job->arena, count, sizeof(Finding));
  for (size_t i = 0; i < count; i++) examine(survey, store, &listings[i]);
  return store_ok(store, &job->problem);
}

static Campaign *add_campaign(Host *host, const Finding *finding) {
  Campaign *campaign = campaign_new(host, &finding->listing, finding->state);
  host->campaigns = reallocarray(host->campaigns, host->campaign_count + 1, sizeof(Campaign *));
  if (!host->campaigns) abort();
  host->campaigns[host->campaign_count++] = campaign;
  log_info("campaign %s is open at row %lld: %s", campaign->listing.id,
           (long long)state_seq(campaign->state), state_name(campaign->state));
  if (finding->listing.seen_seq > state_seq(campaign->state))
    log_error("campaign %s once reached row %lld: the database has lost its end",
              campaign->listing.id, (long long)finding->listing.seen_seq);
  return campaign;
}

static void apply(Host *host, const Finding *finding) {
  if (finding->fault) {
    log_error("campaign %s cannot be opened, and is left as it is: %s", finding->listing.id,
              finding->fault);
    push_text(host->unreadable, finding->listing.id);
    arena_free(finding->key_arena);
    return;
  }
  Campaign *campaign =
      finding->state ? add_campaign(host, finding) : host_find(host, finding->listing.id);
  campaign->listing.keys_version = finding->listing.keys_version;
  campaign->listing.put_away = finding->listing.put_away;
  campaign_set_keyring(campaign, finding->key_arena, finding->keyring);
}

static void finish_survey(Job *job) {
  Survey *survey = (Survey *)job;
  Host *host = job->host;
  if (survey->has_organiser && !host->organiser_fixed) {
    host->has_organiser = true;
    host->organiser = survey->organiser;
  }
  if (survey->venue) venue_set(host, survey->venue);
  for (size_t i = 0; i < survey->deleted_count; i++) campaign_retire(survey->deleted[i]);
  for (size_t i = 0; i < survey->count; i++) apply(host, &survey->findings[i]);
  for (Job *waiter = survey->awaiting, *next; waiter; waiter = next) {
    next = waiter->next;
    if (waiter->revokes && !job->ok) {
      waiter->ok = false;
      waiter->problem = job->problem;
    }
    job_conclude(waiter);
  }
  host->surveying = false;
  if (host->survey_wanted) survey_request(host);
}

bool survey_at_start(Host *host, Store *store, Problem *problem) {
  Job *job = job_new(host, sizeof(Survey), run_survey);
  bool ok = run_survey(job, store);
  if (!ok) *problem = job->problem;
  finish_survey(job);
  job_conclude(job);
  return ok;
}

void survey_request(Host *host) {
  host->survey_wanted = host->surveying;
  if (host->surveying) return;
  Survey *survey = job_new(host, sizeof *survey, run_survey);
  survey->job.finish = finish_survey;
  survey->awaiting = host->awaiting_survey;
  host->awaiting_survey = NULL;
  host->surveying = true;
  job_start(&survey->job, LANE_SURVEY);
}

// A survey that is under way may have looked too early, so the job waits for the next.
void survey_then_conclude(Job *job) {
  Host *host = job->host;
  job->next = host->awaiting_survey;
  host->awaiting_survey = job;
  survey_request(host);
}

void host_catch_up(Host *host, Reply reply) {
  Job *job = job_new(host, sizeof *job, NULL);
  job->ok = true;
  job->answer = value_map(job->arena);
  ticket_open(host, &job->ticket, reply, WRITE_PATIENCE_MS);
  if (host_storing(host))
    survey_then_conclude(job);
  else
    job_conclude(job);
}
