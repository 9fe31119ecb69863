// Everything about one zone.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { Button } from "../../../lib/ui/button";
import { NumberField, SelectField, Stepper, TextField } from "../../../lib/ui/fields";
import { Glyph } from "../chart/icons";
import { term } from "../words";
import { editor } from "./draft";
import {
  borders,
  FEATURES,
  moveZone,
  removeZones,
  renumberZone,
  settleStarts,
  tableName,
  toggleBorder,
  toggled,
  type Zone,
} from "./file";
import { optionsOf, Remove } from "./parts";
import { chosenZone } from "./place";
import { t } from "./words";

interface Props {
  file: VegaFile;
  zone: Zone;
  index: number;
}

function Toggle(props: {
  on?: boolean;
  label?: string;
  onClick(): void;
  children: ComponentChildren;
}) {
  const { on = false, ...rest } = props;
  return <Button class="toggle" aria-pressed={on} {...rest} />;
}

/** Borders and armies name a zone by its number, so one that is taken never reaches the file. */
function TableNumber({ file, zone, index }: Props) {
  const [typed, setTyped] = useState<string>();
  const isFree = (id: string) => id !== "" && !file.zones.some((other) => other.id === id);
  const type = (text: string) => {
    setTyped(text);
    if (isFree(text.trim()))
      editor("zones", index)((item, next) => renumberZone(next, item, text.trim()));
  };
  return (
    <TextField
      label={t("number")}
      hint={typed?.trim() && typed.trim() !== zone.id ? t("numberTaken") : undefined}
      value={typed ?? zone.id}
      onChange={type}
      onBlur={() => setTyped(undefined)}
      maxLength={4}
    />
  );
}

function Borders({
  file,
  zone,
  index,
  linking,
  onLink,
}: Props & { linking: boolean; onLink(): void }) {
  const others = file.zones.filter((other) => other.planet === zone.planet && other !== zone);
  if (others.length === 0) return null;
  const toggle = ({ id }: Zone) =>
    editor("zones", index)((item, next) => toggleBorder(next, item, id));
  return (
    <fieldset class="field">
      <legend>{t("borders")}</legend>
      <div class="row toggles">
        {others.map((other) => (
          <Toggle
            key={other.id}
            on={borders(zone, other)}
            label={t("borderWith", { id: other.id })}
            onClick={() => toggle(other)}
          >
            {other.id}
          </Toggle>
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

export function ZonePanel(props: Props & { linking: boolean; onLink(): void }) {
  const { file, zone, index } = props;
  const change = editor("zones", index);
  const set = (fields: Partial<Zone>) => change((item) => Object.assign(item, fields));
  const leave = () => chosenZone.set(undefined);
  const own = (owner: string) =>
    change((item, next) => {
      item.owner = owner || undefined;
      settleStarts(next);
    });
  const remove = (next: VegaFile) => {
    removeZones(next, ({ id }) => id === zone.id);
    leave();
  };
  return (
    <>
      <div class="row zone-head">
        <Button kind="quiet" icon="back" label={t("allPlanets")} onClick={leave} />
        <h1>{tableName(zone.id)}</h1>
        <Remove name={tableName(zone.id)} remove={remove} />
      </div>
      <div class="pair narrow-first">
        <TableNumber {...props} />
        <TextField label={t("name")} value={zone.name} onChange={(name) => set({ name })} />
      </div>
      <div class="pair">
        <Stepper label={t("yield")} value={zone.yield} onChange={(px = 0) => set({ yield: px })} />
        <NumberField
          label={t("recovery")}
          min={0}
          placeholder="0"
          value={zone.recovery}
          onChange={(px) => set({ recovery: px || undefined })}
        />
      </div>
      <Borders {...props} />
      <fieldset class="field">
        <legend>{t("features")}</legend>
        <div class="pair toggles">
          {FEATURES.map((feature) => (
            <Toggle
              key={feature}
              on={zone.features?.includes(feature)}
              onClick={() => set({ features: toggled(zone.features, feature) })}
            >
              <Glyph name={feature} />
              {term(feature)}
            </Toggle>
          ))}
        </div>
      </fieldset>
      <div class="pair">
        <SelectField
          label={t("planet")}
          value={zone.planet}
          options={optionsOf(file.planets)}
          onChange={(planet) => change((item, next) => moveZone(next, item, planet))}
        />
        <SelectField
          label={t("owner")}
          value={zone.owner ?? ""}
          blank={term("nobody")}
          options={optionsOf(file.alliances)}
          onChange={own}
        />
      </div>
    </>
  );
}
