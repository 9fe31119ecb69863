import { CheckField, NumberField, SelectField, TextField } from "../../../lib/ui/fields";
import type { FormProps } from "../../common/describe";
import { engineFields } from "../../common/engine-words";
import { toggled } from "../lists";
import { CommandButton } from "../panels/command-button";
import { GM } from "../view";
import { kindName, playerName } from "../words/names";
import type { AtMail } from "./seat";
import type { MailView } from "./view";
import { mailCommands, mailFields } from "./words/commands";

export function RequestButton({ table }: AtMail) {
  if (!table.view.legal?.request_roll) return null;
  return (
    <CommandButton
      table={table}
      icon="dice"
      label={mailCommands("request_roll")}
      command={{ type: "request_roll", players: [] }}
    />
  );
}

export function RequestForm(props: FormProps<MailView>) {
  const { view, command } = props;
  const change = (fields: object) => props.onChange({ ...command, ...fields });
  const players = (command.players ?? []) as string[];
  const effects = view.legal?.request_roll?.effects ?? [];
  const number = (name: "dice" | "hits_on") => (
    <NumberField
      label={mailFields(name)}
      min={1}
      value={command[name] as number}
      onChange={(n) => change({ [name]: n })}
    />
  );
  return (
    <>
      <fieldset class="field">
        <legend>{mailFields("players")}</legend>
        {[...view.seats, GM].map((id) => (
          <CheckField
            key={id}
            label={playerName(view, id)}
            value={players.includes(id)}
            onChange={() => change({ players: toggled(players, id) })}
          />
        ))}
      </fieldset>
      <TextField
        label={engineFields("reason")}
        required
        value={`${command.reason ?? ""}`}
        onChange={(reason) => change({ reason })}
      />
      <div class="columns narrow">
        {number("dice")}
        {number("hits_on")}
      </div>
      {effects.length > 0 && (
        <SelectField
          label={mailFields("effect")}
          blank="—"
          options={effects.map((value) => ({
            value,
            label: kindName(value === "card" ? "action_card" : value),
          }))}
          value={`${command.effect ?? ""}`}
          onChange={(effect) => change({ effect: effect || undefined })}
        />
      )}
    </>
  );
}
