// A planet's picture in place of the chart, to put its zones on it and draw their borders.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Choice } from "../../../../lib/ui/fields";
import type { ChartView } from "../../chart/model";
import { numberOf } from "../../chart/names";
import type { Bordering } from "../../survey/survey";
import { edit } from "../draft";
import { type Named, toggleBorder, type Zone } from "../file";
import { Hidden, offerUndo } from "../parts";
import { boardOf, chosenZone, step } from "../place";
import type { Drawn } from "./drawn";
import { addZoneAt, guessBorders, isPlaced, type Spot, zonesOn } from "./file";
import { Sheet } from "./sheet";
import "./pictures.css";

const t = dictionary("vega.prepare.pictures.board", {
  open: "Place [the tables]",
  openOf: "Place [the tables]: {name}",
  tool: "What a tap does",
  place: "Place",
  add: "Add",
  borders: "Borders",
  closer: "Zoom in",
  further: "Zoom out",
  done: "Done",
  placeHow: "Tap where “{name}” goes.",
  moveHow: "Drag [a table] to move it, or choose it to edit it.",
  addHow: "Tap the picture to add [a table] there.",
  bordersHow: "Choose [a table] and then its neighbours, or drag from one to another.",
  linkHow: "Tap the neighbours of “{name}” to open or close each border.",
  guess: "Guess the borders",
  guessed: "The borders now join [the nearest tables]. Mend those that are wrong.",
  waiting: "To place: {n}",
});

const TOOLS = ["place", "add", "borders"] as const;
type Tool = (typeof TOOLS)[number];
const MOST_ZOOM = 4;

export function PlaceButton({ file, planet }: { file: VegaFile; planet: Named }) {
  const open = () => {
    chosenZone.set(undefined);
    boardOf.set(planet.id);
    step.set("map");
  };
  const kind = zonesOn(file, planet.id).every(isPlaced) ? "plain" : "primary";
  return (
    <Button kind={kind} icon="map" label={t("openOf", { name: planet.name })} onClick={open}>
      {t("open")}
    </Button>
  );
}

const onZone = (id: Id, change: (file: VegaFile, zone: Zone) => void) =>
  edit((file) => {
    const zone = file.zones.find((each) => each.id === id);
    if (zone) change(file, zone);
  });
const move = (id: Id, spot: Spot) => onZone(id, (_, zone) => Object.assign(zone, spot));
const link = (id: Id, other: Id) => onZone(id, (file, zone) => toggleBorder(file, zone, other));

/** With a mouse in one hand, the other can name each zone as it is added. */
function offerToName(): void {
  if (!matchMedia("(pointer: fine)").matches) return;
  setTimeout(() => {
    const name = document.querySelectorAll<HTMLInputElement>(".survey-numbered input")[1];
    name?.focus();
    name?.select();
  });
}

function instruction(tool: Tool, zone?: Zone): string {
  if (tool === "add") return t("addHow");
  if (tool === "borders") return zone ? t("linkHow", { name: zone.name }) : t("bordersHow");
  return zone ? t("placeHow", { name: zone.name }) : t("moveHow");
}

interface Props {
  file: VegaFile;
  view: ChartView;
  planet: Id;
  picture: Drawn;
  zone?: Zone;
  children(bordering: Bordering): ComponentChildren;
}

export function Board({ file, view, planet, picture, zone, children }: Props) {
  const [tool, setTool] = useState<Tool>("place");
  const [zoom, setZoom] = useState(1);
  const zones = zonesOn(file, planet);
  const waiting = zones.filter((each) => !isPlaced(each));
  const chosen = zone?.planet === planet ? zone : undefined;
  const target = tool === "place" ? (chosen ?? waiting[0]) : chosen;
  const [linking, shape] = [tool === "borders", picture.width / picture.height];
  const choose = (id?: Id) => chosenZone.set(file.zones.findIndex((each) => each.id === id));
  const pick = (id: Id) => {
    if (linking && chosen && id !== chosen.id) link(chosen.id, id);
    else choose(id === chosen?.id ? undefined : id);
  };
  const point = (spot: Spot, byKeys: boolean) => {
    if (tool === "add") {
      edit((next) => addZoneAt(next, planet, spot, shape));
      chosenZone.set(file.zones.length);
      if (!byKeys) offerToName();
      return;
    }
    if (target && !linking) move(target.id, spot);
    choose(undefined);
  };
  const guess = () => {
    edit((next) => guessBorders(next, planet, shape));
    setTool("borders");
    offerUndo(t("guessed"));
  };
  const switchTo = (next: Tool) => {
    choose(undefined);
    setTool(next);
  };
  const zoomer = (name: "closer" | "further", to: number) => (
    <Button
      icon={to > zoom ? "plus" : "minus"}
      label={t(name)}
      disabled={to < 1 || to > MOST_ZOOM}
      onClick={() => setZoom(to)}
    />
  );
  return (
    <div class="survey board-survey">
      <div class="board">
        <div class="row board-tools">
          <Choice
            label={<Hidden text={t("tool")} />}
            value={tool}
            options={TOOLS.map((value) => ({ value, label: t(value) }))}
            onChange={switchTo}
          />
          <p class="board-how" role="status">
            {instruction(tool, target)}
          </p>
          <span class="row board-end">
            {zoomer("further", zoom - 1)}
            {zoomer("closer", zoom + 1)}
            <Button kind="primary" icon="check" onClick={() => boardOf.set(undefined)}>
              {t("done")}
            </Button>
          </span>
        </div>
        <Sheet
          {...{ view, picture, zoom, linking }}
          zones={zones.filter(isPlaced)}
          chosen={chosen?.id}
          onPoint={point}
          onPick={pick}
          onMove={move}
          onLink={link}
        />
        <div class="line board-tray">
          {(linking || waiting.length === 0) && <Button onClick={guess}>{t("guess")}</Button>}
          {waiting.length > 0 && <span class="muted">{t("waiting", { n: waiting.length })}</span>}
          {waiting.map(({ id, name }) => (
            <Button
              key={id}
              aria-pressed={id === target?.id}
              label={`${numberOf(view, id)} ${name}`}
              onClick={() => {
                setTool("place");
                choose(id);
              }}
            >
              {numberOf(view, id)}
            </Button>
          ))}
        </div>
      </div>
      {children({
        linking,
        onLink: () => setTool(linking ? "place" : "borders"),
        onBorder: (other) => zone && link(zone.id, other),
      })}
    </div>
  );
}
