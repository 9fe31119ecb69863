// The chart's top layer: which places are lit or selected, and what a tap or a key picks.

import type { JSX } from "preact";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import type { Place } from "../view";
import { term } from "../words/terms";
import { CHIP, type Chip, stakeText } from "./arrange";
import { ArmyTag } from "./emblem";
import { type Box, centred } from "./geometry";
import type { Layout } from "./layout";
import { armyName, type ChartArmy, type ChartView, objectiveOn, present, SPACE } from "./model";
import { tableNumber } from "./names";
import { t } from "./words";
import { cellPath } from "./world";

const FINGER = 44;

export interface Picking {
  /** The places that can be picked; the others are dimmed. Without it, all can be. */
  lit?: Place[];
  selected?: Place[];
  onPick?: (place: Place) => void;
  onPickArmy?: (army: Id) => void;
}

const nameOf = (view: ChartView, place: Place) => view.zones[place]?.name ?? term("space");

function describe(view: ChartView, place: Place, all: ChartArmy[]): string {
  const zone = view.zones[place];
  const armies = all.filter((army) => army.at === place);
  const objective = objectiveOn(view, place);
  const facts = zone && [
    t("table", { number: tableNumber(place, zone) }),
    view.alliances[zone.owner ?? ""]?.name ?? t("unclaimed"),
    t("stock", { n: zone.stock }),
    ...(view.battles[place] ? [t("battle")] : []),
    ...(zone.closed ? [t("closed")] : []),
    ...(objective ? [`${objective.title} ${stakeText(objective, false)}`] : []),
  ];
  return [nameOf(view, place), ...(facts ?? []), ...armies.map(({ name }) => name)].join(", ");
}

function button(
  label: string | undefined,
  press: (event: Event) => void,
): JSX.SVGAttributes<SVGGElement> {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press(event);
  };
  return { role: "button", tabindex: 0, "aria-label": label, onClick: press, onKeyDown };
}

export function Places(props: Picking & { view: ChartView; layout: Layout }) {
  const { view, layout, lit, selected, onPick } = props;
  const armies = present(view.armies);
  const target = (place: Place, shape: JSX.Element) => {
    const [chosen, open] = [selected?.includes(place), lit?.includes(place)];
    const state = chosen ? "selected" : lit && (open ? "lit" : "dim");
    const pickable = onPick && open !== false;
    const controls = pickable && {
      ...button(describe(view, place, armies), () => onPick(place)),
      "aria-pressed": chosen,
    };
    return (
      <g key={place} class="chart-place" data-place={place} data-state={state} {...controls}>
        {shape}
      </g>
    );
  };
  return (
    <>
      {layout.worlds.flatMap((world) =>
        world.cells.map((cell) => target(cell.id, <path d={cellPath(world, cell)} />)),
      )}
      {target(SPACE, <rect {...layout.space} rx={12} />)}
    </>
  );
}

const boxOf = ({ x, y, width, scale }: Chip) => centred(width * scale, CHIP.height * scale, x, y);

/** The box around some chips. It grows downward for a finger, away from the zone's plate. */
function around(chips: Chip[]): Box {
  const boxes = chips.map(boxOf);
  const [left, y] = [
    Math.min(...boxes.map((box) => box.x)),
    Math.min(...boxes.map((box) => box.y)),
  ];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const height = Math.max(FINGER, ...boxes.map((box) => box.y + box.height - y));
  const width = Math.max(FINGER, right - left);
  return { x: (left + right - width) / 2, y, width, height };
}

interface ArmiesProps extends Picking {
  view: ChartView;
  chips: Chip[];
  onList: (place: Place) => void;
}

/** Chips are too small for fingers: a place's armies are one target, which opens their list. */
export function Armies({ view, chips, lit, onPick, onPickArmy, onList }: ArmiesProps) {
  const places = [...new Set(chips.map(({ place }) => place))];
  const free = places.filter((place) => !(onPick && lit?.includes(place)));
  const target = (place: Place) => {
    const here = chips.filter((chip) => chip.place === place);
    const armies = here.flatMap((chip) => chip.armies);
    const press = (event: Event) => {
      const pointed =
        (event as PointerEvent).pointerType === "mouse" &&
        (event.target as SVGElement).dataset.pick;
      const army = armies.length === 1 ? armies[0] : pointed;
      if (army) onPickArmy?.(army);
      else onList(place);
    };
    const named = here.filter(({ counted }) => !counted);
    const alone = armies.length === 1 && armyName(view, armies[0] ?? "");
    return (
      <g key={place} class="chart-armies" data-armies={place} {...button(undefined, press)}>
        <title>{alone || t("armiesAt", { place: nameOf(view, place) })}</title>
        <rect {...around(here)} rx={8} />
        {named.map((chip) => (
          <rect key={chip.key} data-pick={chip.armies[0]} {...boxOf(chip)} rx={6 * chip.scale}>
            <title>{armyName(view, chip.armies[0] ?? "")}</title>
          </rect>
        ))}
      </g>
    );
  };
  return <>{free.map(target)}</>;
}

export function ArmyList(props: { view: ChartView; place: Place; onDone: (army?: Id) => void }) {
  const { view, place, onDone } = props;
  const armies = present(view.armies).filter((army) => army.at === place);
  return (
    <Dialog title={t("armiesAt", { place: nameOf(view, place) })} onClose={() => onDone()}>
      {armies.map(({ id, name }) => (
        <Button key={id} onClick={() => onDone(id)}>
          <ArmyTag view={view} id={id} /> {name}
        </Button>
      ))}
    </Dialog>
  );
}
