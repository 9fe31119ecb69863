import { api, type Call } from "../../../lib/api";
import type { Lines } from "../../../lib/protocol";
import type { VegaEvent, VegaView } from "../view";
import { type Chronicle, chronicleOf, EVENTS_READ } from "./chronicle";

const PAGE = 20_000;

async function wholeLog(path: string, key?: string): Promise<VegaEvent[]> {
  let read: VegaEvent[] = [];
  let expected: number | undefined;
  for (;;) {
    const query: Call["query"] = { type: EVENTS_READ.join(), offset: read.length, limit: PAGE };
    const { total, lines } = await api<Lines<VegaEvent>>(`${path}/log`, { key, query });
    // Pages count back from the end: if that has moved, they overlap.
    read = total === (expected ?? total) ? [...lines, ...read] : [];
    expected = total;
    if (read.length >= total) return read;
  }
}

/** With no key, the server sends only what the public may know. */
export async function loadChronicle(campaign: string, key?: string): Promise<Chronicle> {
  const path = `/campaigns/${campaign}`;
  const [view, events] = await Promise.all([
    api<VegaView>(`${path}/view`, { key }),
    wholeLog(path, key),
  ]);
  return chronicleOf(view, events);
}
