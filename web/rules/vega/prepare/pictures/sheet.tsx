// The picture with its pins and borders, for a finger, a mouse or the arrow keys.

import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useSize } from "../../../../lib/ui/size";
import { tint } from "../../../common/colour";
import type { ChartView } from "../../chart/model";
import { numberOf } from "../../chart/names";
import type { Zone } from "../file";
import type { Drawn } from "./drawn";
import { SCALE, type Spot } from "./file";

const t = dictionary("vega.prepare.pictures.sheet", {
  picture: "The picture. Arrow keys move the cross, and Enter taps there.",
});

/** In pixels: how far a tap may wander, and the room for a pin at the picture's edge. */
const SLOP = 5;
const MARGIN = 24;
/** In square pixels for each pin. With less, names would hide the picture. */
const NAME_ROOM = 14_000;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const within = (n: number) => Math.max(0, Math.min(SCALE, Math.round(n)));
const at = ({ x, y }: Spot) => ({ left: `${(100 * x) / SCALE}%`, top: `${(100 * y) / SCALE}%` });

/** Shift takes long strides. */
const onArrows = (from: Spot, go: (to: Spot) => void) => (event: KeyboardEvent) => {
  const [way, stride] = [ARROWS[event.key], event.shiftKey ? 50 : 10];
  if (!way || event.altKey) return;
  event.preventDefault();
  go({ x: within(from.x + way[0] * stride), y: within(from.y + way[1] * stride) });
};

interface Props {
  view: ChartView;
  picture: Drawn;
  zones: (Zone & Spot)[];
  chosen?: Id;
  zoom: number;
  /** A drag draws a border, and moves nothing. */
  linking: boolean;
  onPoint(spot: Spot, byKeys: boolean): void;
  onPick(id: Id): void;
  onMove(id: Id, spot: Spot): void;
  onLink(id: Id, other: Id): void;
}

type Drag = Spot & { id: Id };

/** The file is edited once, when the pin is let go. */
function useDrag(spotOf: (event: MouseEvent) => Spot, { linking, onPick, onMove, onLink }: Props) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ x: number; y: number; held: boolean; moved?: boolean }>();
  const drop = (id: Id, event: PointerEvent) => {
    if (!linking) return onMove(id, spotOf(event));
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const other = under?.closest<HTMLElement>("[data-pin]")?.dataset.pin;
    if (other) onLink(id, other);
  };
  const release = () => {
    if (press.current) press.current.held = false;
    setDrag(undefined);
  };
  const handlers = (id: Id) => ({
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      if (event.button !== 0) return;
      press.current = { x: event.clientX, y: event.clientY, held: true };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const from = press.current;
      if (!from?.held) return;
      from.moved ||= Math.hypot(event.clientX - from.x, event.clientY - from.y) > SLOP;
      if (from.moved) setDrag({ id, ...spotOf(event) });
    },
    onPointerUp(event: PointerEvent) {
      if (press.current?.held && press.current.moved) drop(id, event);
      release();
    },
    onPointerCancel: release,
    onClick(event: MouseEvent) {
      if (event.detail === 0 || !press.current?.moved) onPick(id);
    },
  });
  return { drag, handlers };
}

/** What is in the middle stays there as the zoom changes. */
function useMiddle(zoom: number) {
  const ref = useRef<HTMLDivElement>(null);
  const middle = useRef({ x: 0.5, y: 0.5 });
  useLayoutEffect(() => {
    const [box, { x, y }] = [ref.current, middle.current];
    box?.scrollTo(
      x * box.scrollWidth - box.clientWidth / 2,
      y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [zoom]);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLDivElement }) => {
    middle.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
  };
  return { ref, onScroll };
}

function Borders({ zones, chosen, drag }: Pick<Props, "zones" | "chosen"> & { drag?: Drag }) {
  const byId = new Map(zones.map((zone) => [zone.id, zone]));
  const lines = zones.flatMap((from) => {
    const ends: Drag[] = (from.adjacent ?? []).flatMap((id) => byId.get(id) ?? []);
    return (drag?.id === from.id ? [...ends, drag] : ends).map((to) => ({
      d: `M${from.x} ${from.y}L${to.x} ${to.y}`,
      lit: from.id === chosen || to.id === chosen || to === drag,
    }));
  });
  const path = (some: typeof lines) => some.map(({ d }) => d).join("");
  return (
    <svg viewBox={`0 0 ${SCALE} ${SCALE}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="border-shade" d={path(lines)} />
      <path class="border-line" d={path(lines)} />
      <path class="border-lit" d={path(lines.filter(({ lit }) => lit))} />
    </svg>
  );
}

export function Sheet(props: Props) {
  const { view, picture, chosen, zoom, linking, onPoint, onMove } = props;
  const [frame, room] = useSize<HTMLDivElement>();
  const ground = useRef<HTMLButtonElement>(null);
  const [cross, setCross] = useState<Spot>({ x: SCALE / 2, y: SCALE / 2 });
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const box = ground.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const [x, y] = [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
    return { x: within(x * SCALE), y: within(y * SCALE) };
  };
  const scrolling = useMiddle(zoom);
  const { drag, handlers } = useDrag(spotOf, props);
  const zones = props.zones.map((zone) =>
    drag?.id === zone.id && !linking ? { ...zone, ...drag } : zone,
  );
  const fits = (side: "width" | "height") => Math.max(0, room[side] - 2 * MARGIN) / picture[side];
  const scale = zoom * Math.min(fits("width"), fits("height"));
  const size = (side: "width" | "height") => `${Math.floor(picture[side] * scale)}px`;
  const named = scale ** 2 * picture.width * picture.height > NAME_ROOM * zones.length;
  const tap = (event: MouseEvent) =>
    onPoint(event.detail === 0 ? cross : spotOf(event), event.detail === 0);
  return (
    <div class="board-frame" ref={frame}>
      <div class="board-scroll" {...scrolling}>
        <div class="board-margin" style={{ padding: `${MARGIN}px` }}>
          <div
            class={named ? "board-sheet board-named" : "board-sheet"}
            style={{ width: size("width"), height: size("height") }}
          >
            <button
              ref={ground}
              type="button"
              class="board-ground"
              aria-label={t("picture")}
              onClick={tap}
              onKeyDown={onArrows(cross, setCross)}
            >
              <img src={picture.url} alt="" draggable={false} />
              <span class="board-cross" style={at(cross)} />
            </button>
            <Borders {...{ zones, chosen }} drag={linking ? drag : undefined} />
            {zones.map((zone) => (
              <Fragment key={zone.id}>
                <button
                  type="button"
                  class={zone.owner ? "board-pin tinted" : "board-pin"}
                  style={{
                    ...at(zone),
                    ...(zone.owner && tint(view.alliances[zone.owner]?.colour)),
                  }}
                  data-pin={zone.id}
                  aria-label={`${numberOf(view, zone.id)} ${zone.name}`}
                  aria-pressed={zone.id === chosen}
                  onKeyDown={onArrows(zone, (spot) => onMove(zone.id, spot))}
                  {...handlers(zone.id)}
                >
                  <span>{numberOf(view, zone.id)}</span>
                </button>
                <span class="board-name" style={at(zone)} aria-hidden="true">
                  {zone.name}
                </span>
              </Fragment>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
