// The map as the projector will draw it, beside its planets or the zone that is chosen.

import type { VegaFile } from "wire/vega";
import { Heading } from "../../../lib/organiser/frame";
import { useWork } from "../../../lib/organiser/work";
import { useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { TextField } from "../../../lib/ui/fields";
import { ProblemNotice } from "../../../lib/ui/notice";
import { type Bordering, Survey } from "../survey/survey";
import { edit, editZone, setter } from "./draft";
import { addZone, newId, type Planet, removePlanet, sizesOf, toggleBorder } from "./file";
import { Hidden, offerUndo, Remove } from "./parts";
import { Board, PlaceButton } from "./pictures/board";
import { useChartView, useDrawn } from "./pictures/drawn";
import { lightened } from "./pictures/file";
import { boardOf, chosenZone } from "./place";
import { askServer } from "./tools";
import { t } from "./words";
import { ZonePanel } from "./zone";

function PlanetRow({ file, planet, index }: { file: VegaFile; planet: Planet; index: number }) {
  const placing = useStore(boardOf);
  const add = () => {
    edit((next) => addZone(next, planet.id));
    chosenZone.set(file.zones.length);
  };
  return (
    <li class="planet-row">
      <TextField
        label={<Hidden text={t("planetName", { n: index + 1 })} />}
        value={planet.name}
        onChange={(name) => setter("planets", index)({ name })}
      />
      <Button icon="plus" label={t("addZoneTo", { name: planet.name })} onClick={add}>
        {t("table")}
      </Button>
      <Remove name={planet.name} remove={(next) => removePlanet(next, planet.id)} />
      {planet.picture && planet.id !== placing && <PlaceButton {...{ file, planet }} />}
    </li>
  );
}

function addPlanet(file: VegaFile): void {
  const id = newId("planet");
  file.planets.push({ id, name: t("newPlanet", { n: file.planets.length + 1 }) });
  addZone(file, id);
}

function Overview({ file }: { file: VegaFile }) {
  const { run, busy, problem } = useWork();
  const deal = async () => {
    const dealt = await askServer("POST /rulesets/vega/tools/deal_yields", {
      body: { file: lightened(file) },
    });
    // Only the yields are taken: the draft may have been edited while the answer was on its way.
    const yields = new Map(dealt.file.zones.map((zone) => [zone.id, zone.yield]));
    edit(({ zones }) => {
      for (const zone of zones) zone.yield = yields.get(zone.id) ?? zone.yield;
    });
    offerUndo(t("dealt"));
  };
  const px = file.zones.reduce((sum, zone) => sum + zone.yield, 0);
  return (
    <>
      <Heading title={t("mapSize", sizesOf(file))} how={t("mapHow")} />
      <div class="stack tight">
        <Button icon="dice" disabled={busy || file.zones.length === 0} onClick={() => run(deal)}>
          {t("deal")}
        </Button>
        <small class="muted">{t("dealHow", { px })}</small>
        <ProblemNotice problem={problem} />
      </div>
      <div class="stack tight">
        <h2 class="eyebrow">{t("planets")}</h2>
        <ul class="plain-list stack tight">
          {file.planets.map((planet, index) => (
            <PlanetRow key={planet.id} {...{ file, planet, index }} />
          ))}
        </ul>
        <Button icon="plus" onClick={() => edit(addPlanet)}>
          {t("addPlanet")}
        </Button>
      </div>
    </>
  );
}

export function MapStep({ file }: { file: VegaFile }) {
  const index = useStore(chosenZone) ?? -1;
  const zone = file.zones[index];
  const view = useChartView(file);
  const placing = useStore(boardOf);
  const planet = file.planets.find(({ id }) => id === placing);
  const picture = useDrawn(file, planet?.picture);
  const panel = (bordering: Bordering) => (
    <div class="card stack survey-panel" key={index}>
      {zone ? (
        <ZonePanel {...{ file, view, zone, index }} {...bordering} />
      ) : (
        <Overview file={file} />
      )}
    </div>
  );
  return (
    <div class="map-step">
      {planet && picture ? (
        <Board key={planet.id} planet={planet.id} {...{ file, view, picture, zone }}>
          {panel}
        </Board>
      ) : (
        <Survey
          view={view}
          chosen={zone?.id}
          onChoose={(id) => chosenZone.set(file.zones.findIndex((other) => other.id === id))}
          onBorder={(id) => editZone(index, toggleBorder, id)}
        >
          {panel}
        </Survey>
      )}
    </div>
  );
}
