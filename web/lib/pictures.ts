// An organiser's pictures. On poor wifi they come late or not at all, so pages draw without them
// until they are here.
import { Store, useStore } from "./store";

/** The server's, known by its digest, or a draft's, which has a `url` in this page. */
export interface Picture {
  digest?: string;
  url?: string;
  width: number;
  height: number;
}

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

const asked = new Set<string>();
/** Holding the elements keeps their pictures at hand while the server is away. */
const arrived = new Store<Record<string, HTMLImageElement>>({});

function load(address: string, retryMs = FIRST_RETRY_MS): void {
  const image = new Image();
  image.onload = () => arrived.set({ ...arrived.value, [address]: image });
  image.onerror = () => setTimeout(load, retryMs, address, Math.min(retryMs * 2, LAST_RETRY_MS));
  image.src = address;
}

/** The picture if it is here. Otherwise it is sent for. */
export function imageOf(picture?: Picture): HTMLImageElement | undefined {
  if (!picture) return undefined;
  const campaign = location.pathname.split("/")[2];
  const address = picture.url ?? `/api/v1/campaigns/${campaign}/pictures/${picture.digest}`;
  if (!asked.has(address)) load(address);
  asked.add(address);
  return arrived.value[address];
}

/** Draws the component again as each picture comes. What it gives changes then. */
export const useArrivals = (): unknown => useStore(arrived);

export const picturesAreMissing = () => asked.size > Object.keys(arrived.value).length;
