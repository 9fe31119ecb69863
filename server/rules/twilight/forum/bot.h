// One bot drafting its orders for a phase.
#pragma once

#include "forum.h"

typedef struct {
  const Game *game;
  int player;
  Dice dice;
  const Value *legal;
  Value *orders;
  bool moved[MAX_SYSTEMS];
} Bot;

// bot.c
Value *forum_bot_order(Bot *bot, const char *deed); // adds one, for the caller to fill in
const Value *forum_bot_offered(const Bot *bot, const char *deed, const char *list);

// bot_fleets.c
void forum_bot_move(Bot *bot);
void forum_bot_muster(Bot *bot);
