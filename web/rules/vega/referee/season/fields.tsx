// The fields of a season's commands that their schemas cannot draw.
import { SelectField } from "../../../../lib/ui/fields";
import { dotted } from "../../labels";
import { GameFields, StoryField } from "../../season/fields";
import { fixtureOf, gameDay, gamesIn, playsIn, scoreOf, venueOf } from "../../season/model";
import { field } from "../../words/commands";
import type { Editor } from "../commands/editor";
import { t } from "./words";

/** They speak of the first player by name, so they wait for that choice. */
export const ReportFields = (props: Editor<"report_game">) =>
  props.command.army && <GameFields {...props} />;

export function WhichGame(props: Editor<"confirm_game" | "drop_game" | "story">) {
  const { view, command, onChange } = props;
  const { type, army = "" } = command;
  const options = gamesIn(view)
    .filter(
      (game) =>
        game.id === command.game || (playsIn(game, army) && (type === "story" || game.awaits)),
    )
    .reverse()
    .map((game) => ({
      value: game.id,
      label: dotted(gameDay(game), fixtureOf(view, game), scoreOf(game), venueOf(view, game)),
    }));
  const choose = (game: string) => {
    const told = type === "story" && { text: view.games?.[game]?.stories?.[army] ?? "" };
    onChange({ ...command, game, ...told });
  };
  return (
    <SelectField
      required
      label={t("which")}
      blank={field("choose")}
      {...{ options, value: command.game ?? "", onChange: choose }}
    />
  );
}

/** An empty text is sent too: it removes the story. */
export const StoryText = ({ command, onChange }: Editor<"story">) => (
  <StoryField value={command.text} onChange={(text) => onChange({ ...command, text })} />
);
