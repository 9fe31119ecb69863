// Axial hex coordinates.
#pragma once

#include <stdlib.h>

enum { HEX_SIDES = 6, MAX_HEX_COORDINATE = 1000 };

typedef struct {
  int q, r;
} Hex;

static inline int hex_distance(Hex a, Hex b) {
  return (abs(a.q - b.q) + abs(a.r - b.r) + abs(a.q + a.r - b.q - b.r)) / 2;
}

// A sixth of a turn about the origin.
static inline Hex hex_turned(Hex hex) {
  return (Hex){-hex.r, hex.q + hex.r};
}

static inline Hex hex_neighbour(Hex hex, int side) {
  Hex step = {1, 0};
  while (side-- > 0) step = hex_turned(step);
  return (Hex){hex.q + step.q, hex.r + step.r};
}

// The hexes at that distance from the origin, in turn, for `place` below 6 × radius.
static inline Hex hex_on_ring(int radius, int place) {
  if (radius == 0) return (Hex){0, 0};
  Hex hex = {radius - place % radius, place % radius};
  for (int side = place / radius; side > 0; side--) hex = hex_turned(hex);
  return hex;
}
