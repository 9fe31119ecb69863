// How a form draws on the board, and takes its taps.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { Store } from "../../../lib/store";

export interface Route {
  through: Id[];
  /** Whose colour it has. */
  player?: Id;
}

export interface Overlay {
  /** The systems that can be chosen: the others are dimmed. */
  lit?: Id[];
  chosen?: Id[];
  /** What a phone zooms to. */
  focus?: Id[];
  routes?: Route[];
  /** A few characters on a system, in a player's colour if there is one. */
  tags?: Record<Id, { text: string; player?: Id }>;
}

export const overlay = new Store<Overlay & { onTap?(system: Id): void }>({});

/** The system whose card is open. */
export const selection = new Store<Id | undefined>(undefined);

/** For as long as the component is there. A tap on a system that is not lit opens its card. */
export function useOverlay(drawn: Overlay, onTap?: (system: Id) => void): void {
  const tap = useRef(onTap);
  tap.current = onTap;
  useLayoutEffect(() => {
    const mine = { ...drawn, onTap: onTap && ((system: Id) => tap.current?.(system)) };
    overlay.set(mine);
    return () => {
      if (overlay.value === mine) overlay.set({});
    };
  }, [JSON.stringify(drawn), !onTap]);
}
