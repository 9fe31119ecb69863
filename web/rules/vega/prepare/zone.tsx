// Everything about one zone.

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
import { editStarts, offerUndo, optionsOf, Remove, WholeField } from "./parts";
import { chosenZone } from "./place";
import { t } from "./words";

const LONGEST_NUMBER = 4;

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
  const faultOf = (text: string, id: string) => {
    const number = text.trim();
    if (!number || number.length > LONGEST_NUMBER) return t("numberBad", { id });
    const taken = file.zones.some((other) => other !== zone && other.id === number);
    return taken ? t("numberTaken", { number, id }) : undefined;
  };
  const onChange = (text: string) => editZone(index, renumberZone, text.trim());
  return <WholeField label={t("id")} value={zone.id} {...{ faultOf, onChange }} />;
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
  const move = (planet: string) => {
    editZone(index, moveZone, planet);
    offerUndo(t("moved", { id: zone.id }));
  };
  const hold = (owner: string) =>
    editStarts((next) => Object.assign(next.zones[index] ?? {}, { owner: owner || undefined }));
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
          onChange={move}
        />
        <SelectField
          label={t("owner")}
          value={zone.owner ?? ""}
          blank={term("nobody")}
          options={optionsOf(file.alliances)}
          onChange={hold}
        />
      </div>
    </>
  );
}
