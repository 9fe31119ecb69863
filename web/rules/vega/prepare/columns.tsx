// Which of a sheet's columns are read, and what stands in where it has none.

import type { VegaTools } from "wire/vega";
import { NumberField, SelectField } from "../../../lib/ui/fields";
import type { RosterColumns } from "../tools";
import { rosterWords as words } from "./roster-words";
import { t } from "./words";

type Role = keyof RosterColumns["read"];

/** What the organiser has said. A column of 0 is none. */
export type Choices = RosterColumns["read"] &
  Pick<VegaTools["roster"], "headings" | "default_points" | "encoding">;

const ROLES: Role[] = ["given", "player", "army", "alliance", "points"];
const ENCODINGS = ["UTF-8", "CP1252", "MACINTOSH", "CP1250", "CP1251", "CP850"];
const SHOWN = 40;

const cut = (text: string) => (text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text);

/** The columns as the server's reader takes them: those chosen, and else those that it found. */
export function columnsAsked(survey: RosterColumns, choices: Choices) {
  const { given, player, army, alliance, points } = { ...survey.read, ...choices };
  const named = (number?: number) => (number === undefined ? undefined : `${number || "none"}`);
  const names = [given, player].filter(Boolean).join("+");
  return {
    player: names || named(player),
    army: named(army),
    alliance: named(alliance),
    points: named(points),
  };
}

export function Columns(props: {
  survey?: RosterColumns;
  choices: Choices;
  /** The sheet is a text file, whose bytes can be read in several ways. */
  encoded: boolean;
  onChange(choices: Choices): void;
}) {
  const { survey, choices, encoded, onChange } = props;
  const choose = (more: Choices) => onChange({ ...choices, ...more });
  const options = (survey?.columns ?? []).map(({ heading, example }, index) => ({
    value: `${index + 1}`,
    label: `${cut(heading) || index + 1} · ${cut(example)}`,
  }));
  const column = (role: Role) => (
    <SelectField
      key={role}
      label={words("columnOf", { column: role === "given" ? words(role) : t(role) })}
      value={`${(choices[role] ?? survey?.read[role]) || ""}`}
      blank={words(role === "alliance" ? "dealThem" : "noColumn")}
      options={options}
      onChange={(number) => choose({ [role]: Number(number) })}
    />
  );
  return (
    <div class="auto-grid roster-columns">
      {survey && ROLES.map(column)}
      <NumberField
        label={words("defaultPoints")}
        min={0}
        value={choices.default_points}
        onChange={(default_points) => choose({ default_points })}
      />
      <NumberField
        label={words("headings")}
        min={0}
        placeholder={`${survey?.headings ?? ""}`}
        value={choices.headings}
        onChange={(headings) => choose({ headings })}
      />
      {encoded && (
        <SelectField
          label={words("encoding")}
          value={choices.encoding ?? ""}
          blank={words("usualEncoding")}
          options={ENCODINGS.map((value) => ({ value, label: value }))}
          onChange={(encoding) => choose({ encoding: encoding || undefined })}
        />
      )}
    </div>
  );
}
