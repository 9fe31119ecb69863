// Answers to NAME.local by multicast DNS, on a thread of Avahi's.
#pragma once

#include <net/if.h>
#include <netinet/in.h>

typedef struct {
  char name[IF_NAMESIZE];
  struct in_addr address;
} Interface;

typedef struct Announcer Announcer;
typedef enum { NAME_ASKED, NAME_OURS, NAME_TAKEN, NAME_FAILED, NAME_UNHEARD } NameState;

// It speaks on these interfaces alone, and gives each one's own address there.
Announcer *announcer_start(const char *name, const Interface *interfaces, size_t count);
// The name is ours only once a question by multicast has been answered. Each call until then asks
// one, and after a few it is NAME_UNHEARD.
NameState announcer_state(Announcer *announcer);
// Tells the network that the name has gone. NULL is stopped harmlessly.
void announcer_stop(Announcer *announcer);
