// Everything about one zone.

import type { VegaFile } from "wire/vega";
import { Button } from "../../../lib/ui/button";
import { SelectField } from "../../../lib/ui/fields";
import type { ChartView } from "../chart/model";
import type { Bordering } from "../survey/survey";
import { ZoneFields, type ZoneValues } from "../survey/zone-fields";
import { term } from "../words";
import { editZone, setter } from "./draft";
import { moveZone, removeZones, renumberZone, tableName, type Zone } from "./file";
import { editStarts, offerUndo, optionsOf, Remove, WholeField } from "./parts";
import { chosenZone } from "./place";
import { t } from "./words";

const LONGEST_NUMBER = 4;

interface Props extends Bordering {
  file: VegaFile;
  view: ChartView;
  zone: Zone;
  index: number;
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

export function ZonePanel(props: Props) {
  const { file, zone, index } = props;
  const set = (values: ZoneValues) => {
    const { yield: px = 0, recovery, brief } = { ...zone, ...values };
    setter(
      "zones",
      index,
    )({ ...values, yield: px, recovery: recovery || undefined, brief: brief || undefined });
  };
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
      <ZoneFields
        {...props}
        id={zone.id}
        onChange={set}
        onPlanet={move}
        number={<TableNumber {...props} />}
        owner={
          <SelectField
            label={t("owner")}
            value={zone.owner ?? ""}
            blank={term("nobody")}
            options={optionsOf(file.alliances)}
            onChange={hold}
          />
        }
      />
    </>
  );
}
