// A desk hands its copy to the first page of a spare server, from tab to tab, and then follows it.
import { handOver, hear, type Traveller } from "../handover";
import { fileOf, type WholeCopy } from "./keeper";

export interface Parcel {
  copy: WholeCopy;
  file: Blob;
}

export function handToSpare(desk: Traveller, copy: WholeCopy, origin: string, tab: Window): void {
  hear<{ wanted: true; restored: true }>(tab, origin, async ({ wanted, restored }) => {
    if (wanted) tab.postMessage({ copy, file: await fileOf(copy) } satisfies Parcel, origin);
    if (restored) handOver(desk, origin, tab);
  });
  tab.location.href = `${origin}/?spare`;
}

/** Any site may have opened this page: what it sends is only offered to the organiser. */
export function askForParcel(take: (parcel: Parcel) => void): void {
  addEventListener("message", ({ source, data }) => {
    if (source === window.opener && data?.file instanceof Blob) take(data);
  });
  window.opener?.postMessage({ wanted: true }, "*");
}

/** The desk then sends this tab to its own page. */
export const tellRestored = () => window.opener?.postMessage({ restored: true }, "*");
