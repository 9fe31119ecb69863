// A draft's pictures as the chart takes them: the server does not serve them yet.

import { useMemo } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { bytesOf } from "../../../../lib/files";
import type { Id } from "../../../../lib/protocol";
import { Store, useStore } from "../../../../lib/store";
import { type ChartView, fromFile } from "../../chart/model";

export interface Drawn {
  url: string;
  width: number;
  height: number;
}

/** By their base64. One that is still loading, or cannot be, has no value. */
const known = new Map<string, Drawn | undefined>();
const loaded = new Store(0);

function load(base64: string): void {
  known.set(base64, undefined);
  const image = new Image();
  image.onload = () => {
    known.set(base64, { url: image.src, width: image.naturalWidth, height: image.naturalHeight });
    loaded.set(loaded.value + 1);
  };
  // Browsers tell a JPEG by its contents. The type only keeps them from taking it for a page.
  image.src = URL.createObjectURL(new Blob([bytesOf(base64)], { type: "image/png" }));
}

const IS_BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;

function drawn(file?: VegaFile, id?: Id): Drawn | undefined {
  const base64 = id && file?.pictures?.[id];
  if (!base64) return undefined;
  if (!known.has(base64) && base64.length % 4 === 0 && IS_BASE64.test(base64)) load(base64);
  return known.get(base64);
}

export function useDrawn(file?: VegaFile, id?: Id): Drawn | undefined {
  useStore(loaded);
  return drawn(file, id);
}

export function useChartView(file: VegaFile): ChartView {
  const count = useStore(loaded);
  return useMemo(() => {
    const view = fromFile(file);
    for (const { id, picture } of file.planets)
      Object.assign(view.planets[id] ?? {}, { picture: drawn(file, picture) });
    for (const { id, emblem } of file.alliances)
      Object.assign(view.alliances[id] ?? {}, { emblem: drawn(file, emblem) });
    return view;
  }, [file, count]);
}
