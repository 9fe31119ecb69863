// Keeps a copy of a campaign in a referee's browser, by asking the server for what it lacks.
import { blake2b } from "@noble/hashes/blake2.js";
import { Refusal } from "../api";
import type { Campaign } from "../campaign";
import { eraseCopies, read, under, write } from "../copies";
import { bytesOf } from "../files";
import { movedTo } from "../handover";
import { isOut } from "../keys";
import type { CopyParts, Id, View } from "../protocol";
import { Store } from "../store";

const EVERY_MS = 3000;
/** For the rows from before the start, of which one may hold all the campaign's pictures. */
const PATIENCE_MS = 120_000;

export interface Copy extends Pick<CopyParts, "head" | "keyring_hash" | "rows_hash"> {
  campaign: Id;
  /** A server that lacks some of a copy's rows starts a new line, and the old one is kept. */
  line: number;
  name: string;
  keyring: string;
  rows: number;
  /** When it last had every row, by this device's clock. */
  taken_ms?: number;
}

export type WholeCopy = Copy & { taken_ms: number };

const isWhole = (copy: Copy): copy is WholeCopy => copy.taken_ms !== undefined;

/** Of one campaign or of all, each one's latest last. */
export const wholeCopies = async (...campaign: Id[]) =>
  (await read<Copy>("head", ...campaign)).filter(isWhole);

/** The same bytes as the server's export. */
export async function fileOf(copy: Copy): Promise<Blob> {
  const rows = await read<Uint8Array<ArrayBuffer>>("row", copy.campaign, copy.line);
  const count = new Uint8Array(8);
  new DataView(count.buffer).setUint32(0, copy.rows, true);
  const parts = [bytesOf(copy.head), bytesOf(copy.keyring), count, ...rows.slice(0, copy.rows)];
  const hash = blake2b.create({ dkLen: 32 });
  for (const part of parts) hash.update(part);
  return new Blob([...parts, Uint8Array.from(hash.digest())]);
}

function extended(held: Copy | undefined, parts: CopyParts, askedMs: number) {
  const before = parts.from > 0 ? held : undefined;
  return {
    line: before?.line ?? (held?.line ?? 0) + 1,
    // A head tells of the journal's last row, so it waits for that row.
    head: before && parts.more ? before.head : parts.head,
    keyring: parts.keyring ?? held?.keyring ?? "",
    keyring_hash: parts.keyring_hash,
    rows: parts.from + parts.rows.length,
    rows_hash: parts.rows_hash,
    taken_ms: parts.more ? before?.taken_ms : askedMs,
  };
}

/** Another tab may have erased the earlier rows meanwhile: the next round then starts afresh. */
function put(store: IDBObjectStore, copy: Copy, { from, rows }: CopyParts): void {
  const place = [copy.campaign, copy.line];
  const earlier = store.count(under("head", ...place));
  earlier.onsuccess = () => {
    if (from > 0 && !earlier.result) return;
    for (const [index, row] of rows.entries())
      store.put(bytesOf(row), ["row", ...place, from + index]);
    store.put(copy, ["head", ...place]);
  };
}

export class Keeper<V extends View = View> {
  /** The latest last. Any before it holds entries that the server lacks. */
  readonly copies = new Store<WholeCopy[]>([]);
  /** The browser's storage is full or forbidden. */
  readonly failing = new Store(false);

  constructor(readonly campaign: Campaign<V>) {
    campaign.live.link.listen(() => this.isRevoked() && eraseCopies(campaign.id));
    movedTo.listen(() => this.recount().catch(() => {}));
    void this.run();
  }

  async discard({ campaign, line }: Copy): Promise<void> {
    await eraseCopies(campaign, line);
    await this.recount();
  }

  private async recount(): Promise<void> {
    this.copies.set(await wholeCopies(this.campaign.id));
  }

  /** A key that is merely unknown may be newer than a spare's journal, and this copy the best. */
  private isRevoked(): boolean {
    return ["revoked", "deleted"].includes(this.campaign.live.problem?.cause ?? "");
  }

  private isAllowed(): boolean {
    const { key, you } = this.campaign;
    return !!key && you.value?.role === "referee" && !isOut(key) && !this.isRevoked();
  }

  private async run(): Promise<void> {
    const { live, view } = this.campaign;
    const ready = this.isAllowed() && view.value;
    try {
      while (ready && live.link.value === "live" && (await this.fetchMore(ready.name)));
      if (ready) await this.recount();
      this.failing.set(false);
    } catch (error) {
      this.failing.set(!(error instanceof Refusal));
    }
    setTimeout(() => this.run(), ready ? EVERY_MS : EVERY_MS / 10);
  }

  /** Tells whether there is more. */
  private async fetchMore(name: string): Promise<boolean> {
    const { id, api, view } = this.campaign;
    const held = (await read<Copy>("head", id)).pop();
    const query = {
      rows: held?.rows,
      rows_hash: held?.rows_hash,
      keyring_hash: held?.keyring_hash,
    };
    const askedMs = Date.now();
    const timeoutMs = held?.taken_ms && view.value?.clock.now_ms ? undefined : PATIENCE_MS;
    const parts = await api("GET /campaigns/{id}/copy", { query, timeoutMs });
    const copy = { campaign: id, name, ...extended(held, parts, askedMs) };
    await write((store) => this.isAllowed() && put(store, copy, parts));
    return this.isAllowed() && !!parts.more;
  }
}
