// The built-in campaign files.
#include "ruleset.h"
#include "vega/embedded.h"

EMBED(vega_iii_json, "server/rules/vega/vega-iii.json");

const Example vega_examples[] = {{"vega-iii", vega_iii_json}, {0}};
