// What a table is: its name, yield, neighbours, installations, planet and scenario.
import type { ComponentChildren } from "preact";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import {
  LongTextField,
  NumberField,
  SelectField,
  Stepper,
  TextField,
} from "../../../lib/ui/fields";
import { Glyph } from "../chart/icons";
import { type ChartView, FEATURES, inOrder } from "../chart/model";
import { numberOf } from "../chart/names";
import type { Feature } from "../view";
import { term } from "../words/terms";
import type { Bordering } from "./survey";

const t = dictionary("vega.survey.zone-fields", {
  name: "Name",
  yield: "Yield ([PX])",
  recovery: "Recovery ([PX])",
  adjacent: "Neighbouring [tables]",
  borderWith: "Border with [table] {id}",
  link: "On the map",
  linkDone: "Done",
  linkHow: "Choose a lit [table] to open or close its border.",
  features: "Installations",
  planet: "[Planet]",
  brief: "Scenario",
  briefHow: "On the phone of whoever fights there, and on the [table]’s sheet.",
});

export interface ZoneValues {
  name?: string;
  yield?: number;
  recovery?: number;
  features?: Feature[];
  brief?: string;
}

interface Props extends Bordering {
  view: ChartView;
  id: Id;
  zone: ZoneValues & { planet?: Id };
  onChange(values: ZoneValues): void;
  onPlanet(planet: Id): void;
  /** The values that may not be left empty. */
  required?: string[];
  /** The fields that stand before its name, and after its planet. */
  number?: ComponentChildren;
  owner?: ComponentChildren;
}

export function toggled<T>(list: T[] | undefined, item: T): T[] {
  return list?.includes(item) ? list.filter((other) => other !== item) : [...(list ?? []), item];
}

function Borders({ view, id, zone, linking, onLink, onBorder }: Props) {
  const others = inOrder(view.zones).filter((it) => it.planet === zone.planet && it.id !== id);
  if (others.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{t("adjacent")}</legend>
      <div class="row survey-toggles">
        {others.map((other) => (
          <Button
            key={other.id}
            // A file may list a border on either side.
            aria-pressed={
              other.adjacent.includes(id) || !!view.zones[id]?.adjacent.includes(other.id)
            }
            label={t("borderWith", { id: numberOf(view, other.id) })}
            onClick={() => onBorder(other.id)}
          >
            {numberOf(view, other.id)}
          </Button>
        ))}
        <Button
          kind={linking ? "primary" : "quiet"}
          icon={linking ? "check" : "edit"}
          onClick={onLink}
        >
          {t(linking ? "linkDone" : "link")}
        </Button>
      </div>
      {linking && <small>{t("linkHow")}</small>}
    </fieldset>
  );
}

function Installations({ zone, onChange }: Props) {
  return (
    <fieldset class="field">
      <legend>{t("features")}</legend>
      <div class="survey-pair survey-toggles">
        {FEATURES.map((feature) => (
          <Button
            key={feature}
            aria-pressed={!!zone.features?.includes(feature)}
            onClick={() => onChange({ features: toggled(zone.features, feature) })}
          >
            <Glyph name={feature} />
            {term(feature)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function BriefField(props: {
  value?: string;
  onChange(text: string): void;
  rows?: number;
  autofocus?: boolean;
}) {
  return (
    <LongTextField {...props} label={t("brief")} hint={t("briefHow")} value={props.value ?? ""} />
  );
}

export function ZoneFields(props: Props) {
  const { view, zone, onChange, number } = props;
  const about = (name: "name" | "yield" | "recovery" | "planet") => ({
    label: t(name),
    required: props.required?.includes(name),
  });
  return (
    <>
      <div class={number ? "survey-pair survey-numbered" : undefined}>
        {number}
        <TextField
          {...about("name")}
          value={zone.name ?? ""}
          onChange={(name) => onChange({ name })}
        />
      </div>
      <div class="survey-pair">
        <Stepper
          {...about("yield")}
          value={zone.yield}
          onChange={(px) => onChange({ yield: px })}
        />
        <NumberField
          {...about("recovery")}
          min={0}
          placeholder="0"
          value={zone.recovery}
          onChange={(recovery) => onChange({ recovery })}
        />
      </div>
      <Borders {...props} />
      <Installations {...props} />
      <div class="survey-pair">
        <SelectField
          {...about("planet")}
          blank={zone.planet ? undefined : "—"}
          value={zone.planet ?? ""}
          options={inOrder(view.planets).map(({ id, name }) => ({ value: id, label: name }))}
          onChange={props.onPlanet}
        />
        {props.owner}
      </div>
      <BriefField rows={3} value={zone.brief} onChange={(brief) => onChange({ brief })} />
    </>
  );
}
