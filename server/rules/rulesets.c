#include "vega/ruleset.h"

extern const Ruleset vega_ruleset;

const Ruleset *const rulesets[] = {&vega_ruleset, NULL};
