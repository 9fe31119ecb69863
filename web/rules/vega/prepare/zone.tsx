// Everything about one zone.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { Button } from "../../../lib/ui/button";
import { NumberField, SelectField, Stepper, TextField } from "../../../lib/ui/fields";
import { Glyph } from "../chart/icons";
import { FEATURES } from "../chart/model";
import { term } from "../words";
import { editZone, setter } from "./draft";
import {
  borders,
  moveZone,
  removeZones,
  renumberZone,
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
  /** Its borders are being chosen on the map. */
  linking: boolean;
  onLink(): void;
}

/** Borders and armies name a zone by its number, so one that is taken never reaches the file. */
function TableNumber({ file, zone, index }: Props) {
  const [typed, setTyped] = useState<string>();
  const isFree = (id: string) => id !== "" && !file.zones.some((other) => other.id === id);
  const type = (text: string) => {
    setTyped(text);
    if (isFree(text.trim())) editZone(index, renumberZone, text.trim());
  };
  return (
    <TextField
      label={t("id")}
      hint={typed?.trim() && typed.trim() !== zone.id ? t("numberTaken") : undefined}
      value={typed ?? zone.id}
      onChange={type}
      onBlur={() => setTyped(undefined)}
      maxLength={4}
    />
  );
}

function Borders({ file, zone, index, linking, onLink }: Props) {
  const others = file.zones.filter((other) => other.planet === zone.planet && other !== zone);
  if (others.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{t("adjacent")}</legend>
      <div class="row tight">
        {others.map((other) => (
          <Button
            class="toggle"
            key={other.id}
            aria-pressed={borders(zone, other)}
            label={t("borderWith", { id: other.id })}
            onClick={() => editZone(index, toggleBorder, other.id)}
          >
            {other.id}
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

export function ZonePanel(props: Props) {
  const { file, zone, index } = props;
  const set = setter("zones", index);
  const leave = () => chosenZone.set(undefined);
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
        <div class="pair tight">
          {FEATURES.map((feature) => (
            <Button
              class="toggle"
              key={feature}
              aria-pressed={!!zone.features?.includes(feature)}
              onClick={() => set({ features: toggled(zone.features, feature) })}
            >
              <Glyph name={feature} />
              {term(feature)}
            </Button>
          ))}
        </div>
      </fieldset>
      <div class="pair">
        <SelectField
          label={t("planet")}
          value={zone.planet}
          options={optionsOf(file.planets)}
          onChange={(planet) => editZone(index, moveZone, planet)}
        />
        <SelectField
          label={t("owner")}
          value={zone.owner ?? ""}
          blank={term("nobody")}
          options={optionsOf(file.alliances)}
          onChange={(owner) => set({ owner: owner || undefined })}
        />
      </div>
    </>
  );
}
