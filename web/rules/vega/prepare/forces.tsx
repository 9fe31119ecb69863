// Alliances and armies, typed or taken from a roster.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { Heading } from "../../../lib/organiser/frame";
import { WorkDialog } from "../../../lib/organiser/work-dialog";
import { Button } from "../../../lib/ui/button";
import { NumberField, SelectField, TextField } from "../../../lib/ui/fields";
import { term } from "../words";
import { edit, setter } from "./draft";
import {
  type Alliance,
  type Army,
  newId,
  removeAlliance,
  sizesOf,
  smallestOf,
  tableName,
} from "./file";
import { editStarts, Hidden, optionsOf, Remove, strength } from "./parts";
import { DraftEmblem } from "./pictures/emblem";
import { RosterDialog } from "./roster";
import { t } from "./words";

const COLUMNS = ["player", "army", "alliance", "points", "at"] as const;

/** One that has armies or tables first asks what becomes of them. */
function RemoveAlliance({ file, alliance: { id, name } }: { file: VegaFile; alliance: Alliance }) {
  const [heir, setHeir] = useState<string>();
  const remove = (next: VegaFile) => removeAlliance(next, id, heir || undefined);
  const armies = file.armies.filter(({ alliance }) => alliance === id).length;
  const tables = file.zones.filter(({ owner }) => owner === id).length;
  if (armies + tables === 0) return <Remove {...{ name, remove }} />;
  const title = t("remove", { name });
  return (
    <>
      <Button kind="quiet" icon="trash" label={title} onClick={() => setHeir("")} />
      {heir !== undefined && (
        <WorkDialog
          title={title}
          action={t(heir ? "removeAlliance" : "removeAll")}
          kind="warn"
          work={async () => editStarts(remove, t("removed", { name }))}
          onClose={() => setHeir(undefined)}
        >
          <p>{t("allianceHas", { armies, tables })}</p>
          <SelectField
            label={t("heir")}
            value={heir}
            blank={t("noHeir")}
            options={optionsOf(file.alliances.filter((other) => other.id !== id))}
            onChange={setHeir}
          />
        </WorkDialog>
      )}
    </>
  );
}

function AllianceCard(props: { file: VegaFile; alliance: Alliance; index: number }) {
  const { file, alliance, index } = props;
  const set = setter("alliances", index);
  return (
    <li class="card alliance-card">
      <input
        type="color"
        aria-label={t("colourOf", { name: alliance.name })}
        value={alliance.colour}
        onInput={(event) => set({ colour: event.currentTarget.value })}
      />
      <TextField
        label={<Hidden text={t("allianceName", { n: index + 1 })} />}
        value={alliance.name}
        onChange={(name) => set({ name })}
      />
      <RemoveAlliance {...{ file, alliance }} />
      <p class="muted">
        <DraftEmblem of={{ ...alliance, index }} /> {strength(file.armies, alliance)}
      </p>
    </li>
  );
}

function ArmyRow({ file, army, index }: { file: VegaFile; army: Army; index: number }) {
  const set = setter("armies", index);
  const label = (column: (typeof COLUMNS)[number]) => <Hidden text={`${t(column)} ${index + 1}`} />;
  const starts = file.zones
    .filter(({ owner }) => owner === army.alliance)
    .map(({ id }) => ({ value: id, label: tableName(id) }));
  return (
    <li class="army-row">
      <TextField
        label={label("player")}
        placeholder={t("player")}
        value={army.commander}
        onChange={(commander) => set({ commander })}
      />
      <TextField label={label("army")} value={army.name} onChange={(name) => set({ name })} />
      <SelectField
        label={label("alliance")}
        value={army.alliance}
        options={optionsOf(file.alliances)}
        onChange={(alliance) =>
          editStarts((next) => Object.assign(next.armies[index] ?? {}, { alliance }))
        }
      />
      <NumberField
        label={label("points")}
        min={0}
        value={army.points}
        onChange={(points = 0) => set({ points })}
      />
      <SelectField
        label={label("at")}
        value={army.at === "space" ? "" : (army.at ?? "")}
        blank={term("space")}
        options={starts}
        onChange={(at) => set({ at: at || undefined })}
      />
      <Remove name={army.name} remove={(next) => next.armies.splice(index, 1)} />
    </li>
  );
}

function addAlliance(file: VegaFile, colours: string[]): void {
  const colour =
    colours.find((one) => !file.alliances.some((other) => other.colour === one)) ?? "#8895a7";
  const name = `${t("alliance")} ${file.alliances.length + 1}`;
  file.alliances.push({ id: newId("alliance"), name, colour });
}

function addArmy({ armies, alliances }: VegaFile): void {
  const alliance = smallestOf(
    alliances.map(({ id }) => id),
    armies,
  );
  const name = `${t("army")} ${armies.length + 1}`;
  const points = armies.at(-1)?.points ?? 1500;
  armies.push({ id: newId("army"), name, commander: "", alliance, points });
}

export function ForcesStep({ file, colours }: { file: VegaFile; colours: string[] }) {
  const [importing, setImporting] = useState(false);
  return (
    <div class="sheet">
      <Heading title={t("forcesSize", sizesOf(file))} how={t("forcesHow")}>
        <Button kind="primary" icon="upload" onClick={() => setImporting(true)}>
          {t("roster")}
        </Button>
      </Heading>
      <section class="stack tight">
        <Heading as="h2" title={t("alliances")}>
          <Button icon="plus" onClick={() => edit((next) => addAlliance(next, colours))}>
            {t("addAlliance")}
          </Button>
        </Heading>
        <ul class="plain-list tiles">
          {file.alliances.map((alliance, index) => (
            <AllianceCard key={alliance.id} {...{ file, alliance, index }} />
          ))}
        </ul>
      </section>
      <section class="stack tight">
        <h2>{t("armies")}</h2>
        <div class="army-row army-head muted" aria-hidden="true">
          {COLUMNS.map((column) => (
            <span key={column}>{t(column)}</span>
          ))}
        </div>
        <ul class="plain-list stack tight">
          {file.armies.map((army, index) => (
            <ArmyRow key={army.id} {...{ file, army, index }} />
          ))}
        </ul>
        <div class="row">
          <Button icon="plus" disabled={file.alliances.length === 0} onClick={() => edit(addArmy)}>
            {t("addArmy")}
          </Button>
        </div>
      </section>
      {importing && <RosterDialog file={file} onClose={() => setImporting(false)} />}
    </div>
  );
}
