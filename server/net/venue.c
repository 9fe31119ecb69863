// What every card carries: the one address by which the hall reaches this server, and the wifi.
#include "routes.h"

static const Field wifi_fields[] = {
    {"name", FIELD_TEXT, "The network's name; empty for no wifi on the cards.", .max = 32},
    {"password", FIELD_TEXT, "None for an open network.", .optional = true, .max = 64},
    {0}};

const Field venue_fields[] = {
    {"address", FIELD_TEXT, "Such as http://192.168.1.10:8080; empty to choose none.",
     .optional = true, .max = URL_SIZE - 1},
    {"wifi", FIELD_RECORD, "For the cards.", .optional = true, .fields = wifi_fields},
    {0}};

static const char *chosen_address(const Net *net) {
  return net->url[0] ? net->url : get_text(host_venue(net->host), "address");
}

static Value *present_addresses(Arena *arena, const Net *net) {
  Value *list = value_list(arena);
  lan_push_addresses(&net->lan, list);
  push_text(list, lan_expected_name(&net->lan));
  return list;
}

// An address that the hall was given and that no longer leads here, or NULL. Of one that never was
// this machine's, such as a proxy's, nothing can be told.
static const char *lost_address(Arena *arena, const Net *net) {
  const char *given = chosen_address(net);
  const Value *venue = host_venue(net->host);
  bool own =
      !given || text_is(given, net->lan.first) || text_is(given, get_text(venue, "own_address"));
  if (!given && net->lan.first[0]) given = net->lan.first;
  return given && own && !value_has_text(present_addresses(arena, net), given) ? given : NULL;
}

Value *net_addresses(Arena *arena, const Net *net) {
  Value *all = value_list(arena), *list = value_list(arena);
  const char *chosen = chosen_address(net), *own = lan_own_address(arena, &net->lan);
  if (net->url[0] || (chosen && !lost_address(arena, net))) push_text(all, chosen);
  if (!net->url[0]) lan_push_addresses(&net->lan, all);
  push_text(all, own);
  FOR_EACH (address, all)
    if (!value_has_text(list, address->value->text)) push_text(list, address->value->text);
  return list;
}

bool net_needs_url(const Net *net) {
  return !chosen_address(net) && net->lan.enclosed && !net->lan.count;
}

Value *venue_describe(Arena *arena, const Net *net) {
  const Value *kept = host_venue(net->host);
  Value *venue = value_map(arena);
  put_text(venue, "address", chosen_address(net));
  put_flag(venue, "fixed", net->url[0]);
  put_text(venue, "lost", lost_address(arena, net));
  lan_push_addresses(&net->lan, put_list(venue, "addresses"));
  put_text(venue, "named", lan_named(&net->lan));
  if (!get(kept, "wifi_name")) return venue;
  Value *wifi = put_map(venue, "wifi");
  put_text(wifi, "name", get_text(kept, "wifi_name"));
  put_text(wifi, "password", get_text(kept, "wifi_password"));
  return venue;
}

void handle_venue(Exchange *exchange) {
  exchange_answer(exchange, venue_describe(exchange->arena, exchange->net));
}

static bool put_address(Value *changes, const Net *net, const char *text, Problem *problem) {
  char url[URL_SIZE];
  if (!url_parse(text, "address", url, problem)) return false;
  if (net->url[0])
    return problem_invalid(problem, "address", "VEGA_URL fixes this server's address.");
  if (url_is_own_machine(url))
    return problem_invalid(
        problem, "address",
        "A tablet would take %s for itself. Give this computer's address on the hall's network.",
        url);
  bool own = value_has_text(present_addresses(changes->arena, net), url);
  put_text(changes, "address", url);
  // Choosing a lost address again does not bring it back.
  if (own) put_text(changes, "own_address", url);
  return true;
}

static void on_changed(void *exchange, const Value *answer, const Problem *problem) {
  if (answer)
    handle_venue(exchange);
  else
    exchange_refuse(exchange, problem);
}

void handle_change_venue(Exchange *exchange) {
  Value *changes = value_map(exchange->arena);
  const Value *wifi = get(exchange->body, "wifi");
  const char *address = get_text(exchange->body, "address");
  Problem problem;
  if (address && !put_address(changes, exchange->net, address, &problem)) {
    exchange_refuse(exchange, &problem);
    return;
  }
  if (wifi) {
    const char *name = get_text(wifi, "name"), *password = get_text(wifi, "password");
    put_text(changes, "wifi_name", name);
    put_text(changes, "wifi_password", *name && password ? password : "");
  }
  host_change_venue(exchange->net->host, changes, (Reply){on_changed, exchange});
}
