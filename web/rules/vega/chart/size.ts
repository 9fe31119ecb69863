import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "./geometry";

/** Follows the size of the element that is given the ref, in whole pixels. */
export function useSize<E extends HTMLElement>() {
  const ref = useRef<E>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const read = () => {
      const [width, height] = [element.clientWidth, element.clientHeight];
      setSize((last) =>
        last.width === width && last.height === height ? last : { width, height },
      );
    };
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** The style of a drawing made for a given size: it keeps its shape at its parent's width. */
export const frame = (size?: Size) =>
  size && { height: "auto", aspectRatio: `${size.width} / ${size.height}` };
