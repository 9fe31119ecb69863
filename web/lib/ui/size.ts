import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Follows the size of the element that is given the ref, in whole pixels. */
export function useSize<E extends HTMLElement>() {
  const ref = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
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

/** Stands in for container units, which the oldest browsers lack: --cqw and --cqh. */
export function useContainer<E extends HTMLElement>() {
  const [ref, { width, height }] = useSize<E>();
  return [ref, { "--cqw": `${width / 100}px`, "--cqh": `${height / 100}px` }] as const;
}
