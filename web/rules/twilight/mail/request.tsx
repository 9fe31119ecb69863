import { CheckField } from "../../../lib/ui/fields";
import type { Props } from "../desk/forms";
import { toggled } from "../lists";
import { CommandButton } from "../panels/command-button";
import { GM } from "../view";
import { playerName } from "../words/names";
import type { AtMail } from "./seat";
import type { MailView } from "./view";
import { mailFields } from "./words/commands";

export function RequestButton({ table }: AtMail) {
  if (!table.view.legal?.request_roll) return null;
  return (
    <CommandButton table={table} icon="dice" command={{ type: "request_roll", players: [] }} />
  );
}

export function RequestForm({ Fields, ...props }: Props<"request_roll", MailView>) {
  const { view, command, onChange } = props;
  const effect = command.effect || view.legal?.request_roll?.effects ? ["effect"] : [];
  return (
    <>
      <fieldset class="field">
        <legend>{mailFields("players")}</legend>
        {[...view.seats, GM].map((id) => (
          <CheckField
            key={id}
            label={playerName(view, id)}
            value={!!command.players?.includes(id)}
            onChange={() => onChange({ ...command, players: toggled(command.players, id) })}
          />
        ))}
      </fieldset>
      <Fields {...props} only={["reason", "dice", "hits_on", ...effect]} />
    </>
  );
}
