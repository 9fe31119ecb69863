// In quotes, this would find the header of that name in the folder vega beside this file.
#include <vega/ruleset.h>

extern const Ruleset vega_ruleset, galaxy_ruleset, twilight_ruleset;

const Ruleset *const rulesets[] = {&vega_ruleset, &galaxy_ruleset, &twilight_ruleset, NULL};
