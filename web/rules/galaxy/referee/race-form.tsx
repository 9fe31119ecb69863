// "Change the race" shows the race as it stands. The command holds only what is changed, so that it
// undoes nothing that happens while the form is open.
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { NumberField, SelectField, TextField } from "../../../lib/ui/fields";
import type { FormProps } from "../../common/describe";
import { engineFields } from "../../common/engine-words";
import { ColourField } from "../chart/colour-field";
import type { GalaxyView, Race, RaceChange, Trait } from "../view";
import { raceOptions, sectorOptions, TRAITS, technology, term, trait } from "../words/terms";

const t = dictionary("galaxy.referee.race-form", {
  technologies: "{name}: level",
  research: "Points toward the next",
});

interface Props {
  view: GalaxyView;
  race: Race;
  change: RaceChange;
  onChange(more: RaceChange): void;
}

function Identity({ view, race, change, onChange }: Props) {
  const bind = (name: "name" | "colour" | "talent" | "capital") => ({
    label: term(name),
    value: change[name] ?? race[name] ?? "",
    onChange: (value: string) =>
      onChange({ [name]: value === (race[name] ?? "") ? undefined : value }),
  });
  const talents = TRAITS.map((value) => ({ value, label: trait(value) }));
  return (
    <>
      <TextField required maxLength={80} {...bind("name")} />
      <ColourField {...{ view, race }} {...bind("colour")} />
      <div class="field-pairs">
        <SelectField blank={race.talent ? undefined : "—"} options={talents} {...bind("talent")} />
        <SelectField options={sectorOptions(view)} {...bind("capital")} />
      </div>
    </>
  );
}

function Technologies({ race, change, onChange }: Props) {
  const field = (kind: "technologies" | "research", name: Trait) => {
    const { [name]: typed, ...others } = change[kind] ?? {};
    const present = race[kind]?.[name];
    // An emptied box is kept as undefined, or the present figure would jump back into it.
    const set = (figure?: number) => {
      const all = figure === present ? others : { ...others, [name]: figure };
      onChange({ [kind]: Object.keys(all).length > 0 ? all : undefined });
    };
    return (
      <NumberField
        key={`${kind} ${name}`}
        label={t(kind, { name: technology(name) })}
        min={0}
        placeholder={`${present}`}
        value={name in (change[kind] ?? {}) ? typed : present}
        onChange={set}
      />
    );
  };
  return (
    <div class="field-pairs">
      {TRAITS.flatMap((name) => [field("technologies", name), field("research", name)])}
    </div>
  );
}

export function RaceForm({ view, command, onChange, omit }: FormProps<GalaxyView>) {
  const change: RaceChange & { type: string; race?: Id; reason?: string } = command;
  const race = view.races[change.race ?? ""];
  const shared = { view, change, onChange: (more: object) => onChange({ ...command, ...more }) };
  return (
    <>
      {!omit?.includes("race") && (
        <SelectField
          required
          blank="—"
          label={term("race")}
          options={raceOptions(view)}
          value={change.race ?? ""}
          onChange={(id) => shared.onChange({ race: id })}
        />
      )}
      {race && <Identity {...shared} race={race} />}
      {race && <Technologies {...shared} race={race} />}
      <TextField
        required
        label={engineFields("reason")}
        maxLength={300}
        value={change.reason ?? ""}
        onChange={(reason) => shared.onChange({ reason })}
      />
    </>
  );
}
