// This machine on the hall's network: its addresses as they change, and its name there.
#pragma once

#include <uv.h>

#include "announcer.h"
#include "vega/value.h"

enum { URL_SIZE = 200, LAN_INTERFACES = 16, LABEL_SIZE = 64 };

typedef struct {
  struct sockaddr_storage bound; // the listener's address
  Interface interfaces[LAN_INTERFACES];
  size_t count;
  bool enclosed;        // one was left out as a container's or WSL's own
  char first[URL_SIZE]; // the first address that it had

  char name[LABEL_SIZE + sizeof ".local"]; // "" for none
  char name_url[URL_SIZE];
  Announcer *announcer;
  NameState state; // of the last attempt that came to an end
  uint64_t asked_ms;
} Lan;

// From VEGA_NAME.
bool lan_read_name(Lan *lan, Problem *problem);
void lan_start(Lan *lan, const uv_tcp_t *listener);
// Follows the interfaces, and asks again for a name that it lacks.
void lan_tend(Lan *lan, uint64_t now_ms);
void lan_stop(Lan *lan);

// Adds "http://HOST:PORT" for each interface.
void lan_push_addresses(const Lan *lan, Value *list);
// The same where it listens, which is loopback if that is everywhere.
const char *lan_own_address(Arena *arena, const Lan *lan);
// "http://NAME.local:PORT" while that is known to lead here; else NULL.
const char *lan_named(const Lan *lan);
// Also while it is first being tried, so that a start raises no alarm about cards that carry it.
const char *lan_expected_name(const Lan *lan);
