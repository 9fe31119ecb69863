// "Change the race" shows the race as it stands. The command holds only what is changed, so that it
// undoes nothing that happens while the form is open.
import { merged } from "../../../lib/entry/bind";
import { dictionary } from "../../../lib/i18n";
import { NumberField, SelectField, TextField } from "../../../lib/ui/fields";
import type { OwnFormProps } from "../../common/describe";
import { ColourField } from "../chart/colour-field";
import type { GalaxyView, RaceChange, Trait } from "../view";
import { options, TRAITS, technology, term, trait } from "../words/terms";

const t = dictionary("galaxy.referee.race-form", {
  technologies: "{name}: level",
  research: "Points toward the next",
});

type Props = OwnFormProps<GalaxyView, { type: string } & Partial<RaceChange>>;

export function RaceForm({ Fields, ...props }: Props) {
  const { view, command, onChange } = props;
  const race = view.races[command.race ?? ""];
  const whose = <Fields {...props} only={["race"]} />;
  if (!race) return whose;
  const bind = (name: "name" | "colour" | "talent" | "capital") => ({
    label: term(name),
    value: command[name] ?? race[name] ?? "",
    onChange: (value: string) =>
      onChange(merged(command, { [name]: value === (race[name] ?? "") ? undefined : value })),
  });
  const figure = (kind: "technologies" | "research", name: Trait) => {
    const { [name]: typed, ...others } = command[kind] ?? {};
    const present = race[kind]?.[name];
    // An emptied box is kept as undefined, or the present figure would jump back into it.
    const set = (figure?: number) => {
      const all = figure === present ? others : { ...others, [name]: figure };
      onChange(merged(command, { [kind]: Object.keys(all).length > 0 ? all : undefined }));
    };
    return (
      <NumberField
        key={`${kind} ${name}`}
        label={t(kind, { name: technology(name) })}
        min={0}
        placeholder={`${present}`}
        value={name in (command[kind] ?? {}) ? typed : present}
        onChange={set}
      />
    );
  };
  const talents = TRAITS.map((value) => ({ value, label: trait(value) }));
  return (
    <>
      {whose}
      <TextField required maxLength={80} {...bind("name")} />
      <ColourField {...{ view, race }} {...bind("colour")} />
      <div class="field-pairs">
        <SelectField blank={race.talent ? undefined : "—"} options={talents} {...bind("talent")} />
        <SelectField options={options(view, "sector")} {...bind("capital")} />
        {TRAITS.flatMap((name) => [figure("technologies", name), figure("research", name)])}
      </div>
      <Fields {...props} only={["reason"]} />
    </>
  );
}
