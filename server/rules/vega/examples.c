// The built-in campaign files.
#include "ruleset.h"
#include "vega/embedded.h"

EMBED(vega_iii_json, "server/rules/vega/vega-iii.json");
EMBED(morvane_json, "server/rules/vega/morvane.json");
// tests/example draws these.
EMBED(morvane_map, "server/rules/vega/morvane.jpg");
EMBED(morvane_tower, "server/rules/vega/morvane-tower.png");
EMBED(morvane_sail, "server/rules/vega/morvane-sail.png");
EMBED(morvane_oak, "server/rules/vega/morvane-oak.png");

static const ExamplePicture morvane_pictures[] = {EXAMPLE_PICTURE("map", morvane_map),
                                                  EXAMPLE_PICTURE("tower", morvane_tower),
                                                  EXAMPLE_PICTURE("sail", morvane_sail),
                                                  EXAMPLE_PICTURE("oak", morvane_oak),
                                                  {0}};

// The first is the one that is meant wherever none is named.
const Example vega_examples[] = {
    {"vega-iii", vega_iii_json}, {"morvane", morvane_json, morvane_pictures}, {0}};
