// Whom the mail variant waits for. One who goes from step to step of an action is called once.
#include "mail.h"
#include "vega/summons.h"

static bool owes_roll(const Game *game, int roller) {
  const DiceBot *dice = &mail_of(game)->dice;
  for (const RollRequest *one = dice->requests; one < dice->requests + dice->count; one++)
    if (one->open && mail_must_roll(game, one, roller)) return true;
  return false;
}

void mail_summonses(Herald *herald, const Game *game) {
  herald->unit = "round";
  herald->number = game->round;
  EACH_ROLLER (roller, game) {
    Viewer to =
        roller == GM ? (Viewer){ROLE_REFEREE} : (Viewer){ROLE_PLAYER, roller_id(game, roller)};
    if (mail_of(game)->waiting[roller] || owes_roll(game, roller))
      summon(herald, (Summons){SUMMONS_MOVE, to});
  }
}
