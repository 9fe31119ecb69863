// What the host's files share. Unless a comment says otherwise, it is touched on the loop alone.
#pragma once

#include "jobs.h"
#include "vega/log.h"
#include "vega/text.h"

// V1. The machine slept or was off, or its clock jumped, and the journal does not say so yet.
typedef struct {
  bool pending;
  int64_t since_wall_ms, gap_ms;
  uint64_t noticed_ms;
} Outage;

// A command on its way to the journal. Every one has an idempotency key, the sender's or ours, so
// that the journal can tell what became of it.
typedef struct Order Order;
struct Order {
  Order *next;
  Arena *arena;
  Ticket ticket;
  Viewer by;
  const Value *command;
  const char *key;
  int64_t origin, serial; // which server took it in, and its number there
  bool uncertain;         // it may be in the journal

  // Written by the turn that holds it.
  enum { UNDECIDED, STORED, REPLAYED, REFUSED } outcome;
  int64_t seq;
  Problem problem;
};

typedef struct {
  Order *first, *last;
  size_t count;
} Orders;

// One round of a campaign's work, of which there is only ever one under way. As the writer it
// decides and stores all that has arrived; as a follower it passes that on and reads the journal.
enum { TURN_ORDERS = 256 };
typedef struct {
  Job job; // its `state` becomes the latest durable one
  Orders orders;
  uint64_t started_ms;
  int64_t wall_ms;
  Outage outage;
  bool beat, nudged, bot_may_move;
  bool leading; // before: the state is known to be the journal's last; after: this is the writer

  bool lost; // it broke off, and may have been committed
  bool store_failed;
  bool unfinished; // there is more to do at once
  int64_t bot_wait_ms;
  size_t written;
  const Value *departed; // the players whom what was written removes
  Problem own_refusal;   // of a command by the system or a bot
} Turn;

typedef struct {
  bool writing, put_away;
  int64_t seq, keys_version; // what the file holds; `seq` is -1 before the first
  uint64_t written_ms, rest_until_ms;
  Stamp stamp;
  char error[512];
} Backup;

typedef struct Past Past;
typedef struct Hung Hung;

// By what a campaign's notices were last drawn up, and when time alone calls for it again.
typedef struct {
  int64_t seq, keys_version, next_wall_ms;
  bool under_way;
} Review;

struct Campaign {
  Host *host;
  Past *past;            // never changes
  Hung *_Atomic gallery; // for any thread: see gallery.c
  Arena *arena;
  Listing listing; // only `keys_version` and `put_away` change, and only between surveys
  State *state;
  void *attachment;
  Arena *key_arena;
  Keyring keyring;

  Orders queue;
  Turn *turn;
  bool leading, wanted, beat, nudged;
  uint64_t again_ms, bot_ms; // by the loop's clock; `again_ms` is 0 if no turn is planned
  int64_t next_wall_ms;
  Outage outage;
  int64_t snapshot_seq, complained_seq;
  Backup backup, export; // in the backup folder, and in the data folder
  Review review;
  bool deleted;
  Campaign *next_deleted;
};

typedef struct {
  int64_t wall_ms, boot_ms;
} Reading;

typedef struct {
  bool pinging, failing;
} Writer;

typedef struct {
  int64_t stored, replayed, refused, unavailable, commits, outages, backup_failures;
} Counters;

typedef struct Listener Listener;
typedef struct Courier Courier;

// The operator's settings for notices, of which any may be NULL.
typedef struct {
  const char *smtp, *from, *webhooks, *site, *authorities;
} Outlets;

struct Host {
  // These never change, so any thread may read them.
  Arena *arena;
  const char *database, *backup_folder, *data_folder;
  Outlets outlets;
  int64_t id;
  size_t memory; // the bound on each campaign's past
  Workers *workers;

  atomic_int peers;
  Past *_Atomic pasts; // the latest first
  uv_loop_t *loop;
  uv_timer_t alarm;
  uint64_t alarm_ms, tick_ms, trim_ms;
  unsigned ticks;
  Reading clock;
  HostHooks hooks;
  Listener *listener;
  Courier *couriers;
  Ticket tickets; // the head of a ring
  Writer writers[WRITERS];
  int64_t serial;
  Counters counters;
  bool stopping;

  // A survey may read these, since only the end of one changes them.
  Campaign **campaigns;
  size_t campaign_count;
  Campaign *deleted; // jobs and sockets may point to these, so they stay until the server ends
  Value *unreadable; // ids of the campaigns that could not be opened
  bool organiser_fixed, has_organiser;
  Digest organiser;
  Value *venue; // in an arena of its own

  bool surveying, survey_wanted;
  Job *awaiting_survey;
};

// host.c
void host_wake_by(Host *host, uint64_t when_ms);
void host_note_writer(Host *host, LaneName lane, const Problem *failure);

// clock.c
enum { LONGEST_ABSENCE_MS = 10 * 60 * 1000 };
Reading clock_read(void);
// The only source of wall time: it marks an outage before anybody can use a clock that has jumped.
int64_t host_wall_ms(Host *host);
void outage_check_downtime(Campaign *campaign);
void outage_merge(Outage *into, Outage other);

// campaign.c
Campaign *campaign_new(Host *host, const Listing *listing, State *state);
void campaign_free(Campaign *campaign);
// Does what is due now, and sets the alarm for what comes next.
void campaign_tend(Campaign *campaign);
void orders_add(Orders *orders, Order *order);
LaneName writer_of(const Campaign *campaign);
Value *campaign_summary(Arena *arena, const Listing *listing, const State *state);

// turn.c and relay.c, on a writer's thread
bool turn_run(Job *job, Store *store);
void relay_pass_on(Turn *turn, Store *store);
Orders relay_collect(Turn *turn, Store *store);
void relay_answer(Turn *turn, Store *store, Orders orders);

// survey.c
bool survey_at_start(Host *host, Store *store, Problem *problem);
void survey_request(Host *host);
void survey_then_conclude(Job *job);

// founding.c, on a worker
// Stores a new campaign, and answers Created. It gets an id unless `listing` has one.
bool campaign_found(Job *job, Store *store, const Value *file, Listing listing);

// deletion.c
// Takes a campaign that some server has deleted out of this one. Only at the end of a survey.
void campaign_retire(Campaign *campaign);

// gallery.c
void gallery_free(Campaign *campaign);

// venue.c
void venue_set(Host *host, const Value *venue);

// listener.c
Listener *listener_start(Host *host);
void listener_free(Listener *listener);

// carriers.c, notices.c and couriers.c
// From the environment.
bool outlets_read(Arena *arena, Outlets *outlets, Problem *problem);
void notices_tend(Campaign *campaign);
Courier *couriers_start(const Host *host);
void couriers_free(Courier *couriers);

// secrets.c, on any thread
extern const Dice real_dice;
Digest digest_of(const char *secret);
bool digest_equal(const Digest *a, const Digest *b);
// False if it cannot be a code.
bool code_digest(const char *typed, Digest *digest);
const char *new_id(Arena *arena, size_t size);
const char *new_key(Arena *arena);
const char *new_code(Arena *arena);

// cards.c
// Makes a card with its first key, and returns the IssuedCard. On any thread.
Value *card_mint(Arena *arena, Viewer holder, int64_t wall_ms, Card *card, Key *key);
// The cards of players whom a correction removes are revoked, as another may later get the same id.
// On the writer's thread, which appends the correction between the last two: all is one commit.
Value *players_departed(Arena *arena, const State *before, const State *after);
void cards_begin_ending(const Campaign *campaign, Store *store, const Value *departed);
bool cards_end(const Campaign *campaign, Store *store, const Value *departed);
// On the loop, so that they stop working with the correction's answer, and not a survey later.
void cards_note_ended(Campaign *campaign, const Value *departed);
// Takes the arena over.
void campaign_set_keyring(Campaign *campaign, Arena *arena, Keyring keyring);

// questions.c, on any thread
Viewer viewer_copy(Arena *arena, Viewer viewer);

// memory.c
void memory_start(void);
void memory_tend(Host *host);

// backup.c
void backup_tend(Campaign *campaign);
// Blocks. For a server that is stopping.
void backup_finally(Host *host);
