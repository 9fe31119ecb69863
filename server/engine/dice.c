#include "state.h"

// SplitMix64. Only bots and tests are seeded: a served campaign's dice come from libsodium.
static uint32_t seeded_below(void *source, uint32_t bound) {
  uint64_t mixed = *(uint64_t *)source += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
  return (mixed ^ mixed >> 31) % bound;
}

Dice dice_seeded(uint64_t *seed) {
  return (Dice){seeded_below, seed};
}

static uint32_t highest_below(void *rolled, uint32_t bound) {
  *(bool *)rolled = true;
  return bound - 1;
}

Dice dice_highest(bool *rolled) {
  return (Dice){highest_below, rolled};
}

uint32_t dice_below(Dice dice, uint32_t bound) {
  return bound > 1 ? dice.below(dice.source, bound) : 0;
}
