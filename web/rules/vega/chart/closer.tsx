// On a small screen, a picture's zones are too small for a finger. The chart then outgrows its
// window, which scrolls, and a button brings the whole of it back.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { useSize } from "../../../lib/ui/size";
import type { Size } from "./geometry";
import type { Plan } from "./layout";
import type { ChartView } from "./model";
import { extentOf, grainOf } from "./sheet";
import { t } from "./words";
import "./closer.css";

/** In pixels: the width of a zone that needs no closer look, the most that it gets, and the depth of space. */
const [AMPLE, WIDEST, BAND] = [100, 170, 50];

/** The size at which the picture fills the window both ways, if that is worth scrolling for. */
function closeSize([plan, other]: Plan[], room: Size): Size | undefined {
  if (!plan?.picture || other) return undefined;
  const { width, height } = extentOf(plan.picture);
  const scales = [room.width / width, (room.height - BAND) / height];
  const [whole, grain] = [Math.min(...scales), grainOf(plan.picture)];
  const scale = Math.min(Math.max(...scales), WIDEST / grain);
  if (whole * grain >= AMPLE || scale < whole * 1.25) return undefined;
  return {
    width: Math.max(room.width, width * scale),
    height: Math.max(room.height, Math.floor(height * scale + BAND)),
  };
}

interface Props {
  view: ChartView;
  planet?: Id;
  /** Those that the chart shows. */
  plans: Plan[];
  /** The zone to keep in sight. */
  on?: Id;
  children: ComponentChildren;
}

export function Closer({ view, planet, plans, on, children }: Props) {
  const [ref, room] = useSize<HTMLDivElement>();
  const [close, setClose] = useState(true);
  const size = closeSize(plans, room);
  useEffect(() => {
    const pane = ref.current?.firstElementChild;
    const { x = 500, y = 500, planet: home = planet } = view.zones[on ?? ""] ?? {};
    const [across, down] = planet && home !== planet ? [0.5, 0.5] : [x / 1000, y / 1000];
    pane?.scrollTo(
      pane.scrollWidth * across - room.width / 2,
      pane.scrollHeight * down - room.height / 2,
    );
  }, [planet, on, close, size?.width]);
  return (
    <div class="closer" ref={ref}>
      <div class="closer-pane" data-close={close && !!size}>
        <div style={close && size ? { width: `${size.width}px`, height: `${size.height}px` } : {}}>
          {children}
        </div>
      </div>
      {size && (
        <Button
          icon={close ? "minus" : "plus"}
          label={t(close ? "whole" : "closer")}
          onClick={() => setClose(!close)}
        />
      )}
    </div>
  );
}
