// A list that is too long for its place turns its own pages.
import { useEffect, useState } from "preact/hooks";
import { useSize } from "../../../lib/ui/size";

const PAGE_MS = 8000;

/** The index of the page on show. */
export function usePage(count: number): number {
  const [turned, setTurned] = useState(0);
  const shown = turned < count ? turned : 0;
  useEffect(() => {
    const timer = setInterval(() => setTurned(shown + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [shown]);
  return shown;
}

export const folio = (page: number, count: number) => `p. ${page + 1} / ${count}`;

/** Follows the height and width of the element that is given the ref, in rems. */
export function useRoom<E extends HTMLElement>() {
  const [ref, { height, width }] = useSize<E>();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return [ref, height / rem, width / rem] as const;
}
