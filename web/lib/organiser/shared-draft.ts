// One draft, kept in step with the server and so with other organisers. The server takes a file only
// on top of the version that it holds; merging is done here, where its author can be told of a clash.
import { problemOf } from "../api";
import type { Answers, AnyFile, Id, Problem, View } from "../protocol";
import { Store } from "../store";
import { organiserApi } from "./calls";
import {
  type Dispute,
  forgetUnsent,
  holdUnsent,
  type Unsent,
  unlessGone,
  unsentOf,
} from "./drafts";
import { hasPictures, withoutKnown } from "./kept-pictures";
import { type Merged, same } from "./three-way";

const TYPING_MS = 300;
const FOLLOW_MS = 1500;
const PATIENCE_MS = 8000;
const PICTURES_MS = 60_000;

export interface Standing {
  unsent?: boolean;
  /** The browser refuses to hold what is unsent. */
  unheld?: boolean;
  /** The server has it no longer: it was discarded, or has become a campaign. */
  gone?: boolean;
  problem?: Problem;
}

export class SharedDraft<File extends AnyFile> {
  readonly file = new Store<File | undefined>(undefined);
  readonly disputes = new Store<Dispute<File>[]>([]);
  readonly standing = new Store<Standing>({});
  /** The server's, as last seen. */
  version = 0;
  private base?: File;
  private sent?: File;
  /** What was taken up has no bytes for the server's pictures. */
  private partial = false;
  private turn: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly ask = organiserApi<Answers<View, File>>(PATIENCE_MS);

  constructor(
    readonly id: Id,
    private readonly merge: (base: File, mine: File, theirs: File) => Merged<File>,
  ) {}

  /** Takes up what earlier pages left unsent, and then the server's. */
  open(): void {
    for (const unsent of unsentOf<File>(this.id).sort((a, b) => b.version - a.version))
      this.takeUp(unsent);
    forgetUnsent(this.id);
    this.hold();
    this.syncIn(0);
  }

  set(file: File): void {
    this.base ??= file;
    this.file.set(file);
    this.hold();
    this.syncIn(TYPING_MS);
  }

  /** `onto`, with the edits that led from `base` to `mine`. Those that clash become a dispute. */
  replay(base: File, mine: File, onto: File): File {
    const { value: kept, clashes } = this.merge(base, mine, onto);
    if (clashes.length > 0) {
      const dispute = { clashes, kept, mine: this.merge(base, onto, mine).value };
      this.disputes.set([...this.disputes.value, dispute]);
    }
    return kept;
  }

  dismiss(dispute: Dispute<File>): void {
    this.disputes.set(this.disputes.value.filter((other) => other !== dispute));
    this.hold();
  }

  /** Puts a draft that is gone back on the server, with this page's edits on top of `file`. */
  revive(file?: File): Promise<void> {
    if (file) this.take(0, file);
    this.version = 0;
    this.note({ gone: false });
    this.hold();
    return this.sync();
  }

  /** Once it settles, the server and this page have the same file, unless the draft is gone. */
  sync(): Promise<void> {
    const done = this.turn.then(() => this.exchange());
    this.turn = done
      .then(() => undefined, problemOf)
      .then((problem) => {
        this.note({ problem });
        this.syncIn(FOLLOW_MS);
      });
    return done;
  }

  private syncIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync().catch(problemOf), ms);
  }

  private note(change: Standing): void {
    const standing = { ...this.standing.value, ...change };
    if (!same(standing, this.standing.value)) this.standing.set(standing);
  }

  private get unsent(): boolean {
    const file = this.file.value;
    return !!file && (this.version === 0 || !!this.sent || !same(file, this.base));
  }

  private hold(): void {
    const { id, base, unsent } = this;
    const file = this.file.value;
    const worth = file && base && (unsent || this.disputes.value.length > 0);
    const held = holdUnsent(id, worth ? this.packed(base, file) : undefined);
    this.note({ unsent, unheld: unsent && !held });
  }

  /** A merge takes the bytes from whichever side has them. */
  private packed(base: File, file: File): Unsent<File> {
    const { id, version, sent } = this;
    const lean = (side: File) => withoutKnown(side, base);
    const disputes = this.disputes.value.map(({ clashes, kept, mine }) => ({
      clashes,
      kept: lean(kept),
      mine: lean(mine),
    }));
    const own = version > 0 ? lean(file) : file;
    return { id, version, base: lean(base), file: own, sent: sent && lean(sent), disputes };
  }

  private takeUp({ version, base, file, sent, disputes = [] }: Unsent<File>): void {
    const onto = this.file.value;
    if (!onto) Object.assign(this, { version, base, sent });
    this.partial ||= !!base.pictures;
    this.disputes.set([...this.disputes.value, ...disputes]);
    this.file.set(onto ? this.replay(base, file, onto) : file);
  }

  /** A save whose answer was lost has arrived if the server's file holds all of it. */
  private startOf(theirs: File): File | undefined {
    const { base, sent } = this;
    if (!base || !sent) return base;
    const { value, clashes } = this.merge(base, sent, theirs);
    return clashes.length === 0 && same(value, theirs) ? sent : base;
  }

  private take(version: number, theirs: File): void {
    const [base, mine] = [this.startOf(theirs), this.file.value];
    const file = base && mine ? this.replay(base, mine, theirs) : theirs;
    Object.assign(this, { version, base: theirs, sent: undefined, partial: false });
    if (!same(file, mine)) this.file.set(file);
    this.hold();
  }

  private async pull(): Promise<void> {
    const timeoutMs = !this.base || this.base.pictures ? PICTURES_MS : PATIENCE_MS;
    const call = { draft: this.id, query: { unless: this.partial ? 0 : this.version }, timeoutMs };
    const draft = await this.ask("GET /drafts/{draft}", call).catch(unlessGone);
    if (draft?.file) this.take(draft.version, draft.file);
    this.note({ gone: !draft && (this.version > 0 || !this.file.value) });
  }

  /** False if somebody else has saved first. */
  private async push(file: File): Promise<boolean> {
    this.sent = file;
    this.hold();
    try {
      const lean = this.version > 0 ? withoutKnown(file, this.base) : file;
      const timeoutMs = hasPictures(lean) ? PICTURES_MS : PATIENCE_MS;
      const call = { draft: this.id, body: { version: this.version, file: lean }, timeoutMs };
      const { version } = await this.ask("PUT /drafts/{draft}", call);
      Object.assign(this, { version, base: file, sent: undefined });
    } catch (error) {
      if (problemOf(error).code !== "stale") throw error;
      return false;
    }
    this.hold();
    return true;
  }

  private async exchange(): Promise<void> {
    const isNew = this.version === 0 && this.file.value && !this.sent;
    if (!isNew) await this.pull();
    const file = this.file.value;
    if (!file || !this.unsent || this.standing.value.gone) return;
    if (!(await this.push(file))) await this.exchange();
  }
}
