// The bots' referee marks every column, once the first round has been drawn.
#include "bot.h"
#include "columns.h"

enum { USUAL_MAX = 10 };

Value *judge(const Bot *bot) {
  const Game *game = bot->game;
  if (game->round.number == 0) return NULL;
  EACH_COLUMN (column, game) {
    Kind kind = holder_kind(column);
    for (int holder = 0; holder < count_holders(game, column); holder++) {
      if (mark_of(game, column, holder) != NONE) continue;
      Value *command = command_new(bot->arena, "award");
      put_text(command, "column", column->id);
      put_text(command, kind_names[kind], id_of(game, kind, holder));
      put_int(command, "mark", dice_below(bot->dice, (column->max ? column->max : USUAL_MAX) + 1));
      return command;
    }
  }
  return NULL;
}
