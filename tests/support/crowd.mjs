// A hall under stress: referees who send until they are answered, screens that reconnect, and an
// audit of the journal and the screens against what was acknowledged.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Watcher } from "./live.mjs";
import { sql, until, vegaAsync } from "./server.mjs";
import { sizedCampaign } from "./sized-campaign.mjs";

const RETRY_MS = 20;
const CORRECTION_EVERY = 20;

export const withoutTime = (view) => ({ ...view, clock: { ...view.clock, now_ms: 0 } });

/** A live screen that comes back by itself, through the next of `servers` each time. */
export class Screen {
  #closed = false;

  constructor(campaign, who, servers = [campaign.server], onView = () => {}) {
    Object.assign(this, { campaign, who, servers, onView, connections: 0 });
    this.#connect();
  }

  #connect() {
    if (this.#closed) return;
    const { url } = this.servers[this.connections++ % this.servers.length];
    const key = this.campaign.keys[this.who];
    const watcher = new Watcher(`${url}/api/v1${this.campaign.path}/live`);
    watcher.socket.on("open", () => watcher.send(key ? { key } : {}));
    watcher.socket.on("message", () => watcher.view && this.onView(watcher.view));
    watcher.socket.on("close", () => setTimeout(() => this.#connect(), RETRY_MS));
    this.watcher = watcher;
  }

  get view() {
    return this.watcher.view;
  }

  /** Waits until it shows what `server` would give it afresh. */
  async agreesWith(server) {
    const same = async () => {
      const fresh = await this.campaign.on(server).view(this.who);
      return this.view && isDeepStrictEqual(withoutTime(this.view), withoutTime(fresh));
    };
    await until(same, `the screen of ${this.who} to be current`);
  }

  close() {
    this.#closed = true;
    this.watcher.close();
  }
}

/** Its senders give PP to the red alliance, and now and then void an earlier gift. */
export class Crowd {
  /** By idempotency key: {command, seq}. */
  acknowledged = new Map();
  retries = 0;
  unavailable = 0;
  corrections = 0;
  /** Set where a server may not have the campaign yet. */
  patient = false;
  #sending = new Set();
  #held;
  #shown = new Map();
  #leaving = false;
  #failure;

  constructor(campaign, { servers = [campaign.server], senders = 6, pauseMs = 10 } = {}) {
    Object.assign(this, { campaign, servers, pauseMs });
    const player = Object.keys(campaign.keys)[0];
    const note = ({ seq, alliances }) => this.#shown.set(`${seq} ${alliances.red.pp}`, seq);
    this.screens = [
      new Screen(campaign, "referee", servers, note),
      new Screen(campaign, player, [...servers].reverse()),
      new Screen(campaign, "public", servers),
    ];
    this.senders = Array.from({ length: senders }, (_, index) =>
      this.#keepSending(index).catch((error) => {
        this.#failure ??= error;
      }),
    );
  }

  async #keepSending(sender) {
    let last;
    for (let count = 1; !this.#leaving; count++) {
      const key = `${sender}-${count}`;
      const mending = last && (count + 3 * sender) % CORRECTION_EVERY === 0;
      const command = mending
        ? { type: "void", seq: last, reason: key }
        : { type: "adjust", alliance: "red", by: 1 + (count % 7), reason: key };
      while (this.#held) await this.#held;
      this.#sending.add(key);
      last = await this.#deliver(sender, key, command);
      this.#sending.delete(key);
      this.corrections += mending ? 1 : 0;
      await sleep(Math.random() * 2 * this.pauseMs);
    }
  }

  async #deliver(turn, key, command) {
    for (; !this.#failure; turn++, this.retries++) {
      const server = this.servers[turn % this.servers.length];
      const sentAt = performance.now();
      const sending = this.campaign.on(server).send(command, "referee", { "idempotency-key": key });
      const { status = 0, body } = await sending.catch(() => ({}));
      if (status === 200) {
        this.acknowledged.set(key, { command, seq: body.seq });
        this.lastSentAt = Math.max(this.lastSentAt ?? 0, sentAt);
        return body.seq;
      }
      const passing = status === 0 || status === 503 || (this.patient && status === 404);
      assert.ok(passing, `${key} got ${status} ${JSON.stringify(body)}`);
      this.unavailable += status === 503 ? 1 : 0;
      await sleep(RETRY_MS);
    }
  }

  /** Waits until a command sent from now on is acknowledged, and returns how long that took. */
  async progress() {
    const began = performance.now();
    await until(() => {
      assert.ifError(this.#failure);
      return this.lastSentAt > began;
    }, "a command to be acknowledged");
    return performance.now() - began;
  }

  /** Waits for a lull, which lasts until the function returned is called. */
  async hold() {
    let release;
    this.#held = new Promise((resolve) => {
      release = resolve;
    });
    await until(() => this.#sending.size === 0, "the last answers");
    return () => {
      this.#held = undefined;
      release();
    };
  }

  /** Ends the sending, whatever is still unanswered. */
  abandon() {
    this.#leaving = true;
    this.#failure ??= new Error("abandoned");
    for (const screen of this.screens) screen.close();
  }

  /** Red's PP after each row, by the acknowledged commands alone. */
  #scores(rows) {
    const bySeq = new Map([...this.acknowledged.values()].map((one) => [one.seq, one.command]));
    let score = 0;
    return rows.map((_, seq) => {
      const command = bySeq.get(seq);
      if (command) score += command.type === "void" ? -bySeq.get(command.seq).by : command.by;
      return score;
    });
  }

  async #auditJournal(server) {
    const rows = await sql(
      server,
      `select seq, idempotency_key from vega.journal join vega.campaigns on campaign = number
       where id = '${this.campaign.id}' order by seq`,
    );
    const stored = rows.filter(([, key]) => /^\d-\d{1,8}$/.test(key));
    const answers = [...this.acknowledged].map(([key, { seq }]) => [`${seq}`, key]);
    assert.deepEqual(
      stored,
      answers.sort(([a], [b]) => a - b),
    );
    const verdict = await vegaAsync(["verify", this.campaign.id, ...server.storage]);
    assert.match(verdict.stdout, new RegExp(`: ${rows.length} rows, 0 faults, 0 that`));
    assert.equal(verdict.status, 0, verdict.stdout);
    return rows;
  }

  /**
   * Lets the senders finish. Each acknowledged command must then be in the journal once, at the row
   * of its answer, with nothing else; and no screen may ever have shown what the journal lacks.
   */
  async audit(server = this.servers[0]) {
    try {
      this.#leaving = true;
      await Promise.all(this.senders);
      assert.ifError(this.#failure);
      await this.campaign.on(server).do({ type: "pause" });
      const scores = this.#scores(await this.#auditJournal(server));
      for (const screen of this.screens) await screen.agreesWith(server);
      for (const screen of this.screens) assert.equal(screen.view.alliances.red.pp, scores.at(-1));
      for (const [shown, seq] of this.#shown) assert.equal(shown, `${seq} ${scores[seq]}`);
    } finally {
      this.abandon();
    }
  }
}

/** A crowd on a new campaign whose clock runs fast, so that collectors produce meanwhile. */
export async function gather(test, server, options) {
  const file = sizedCampaign({ settings: { speed: 3600 } });
  const campaign = await server.create(file);
  await campaign.do({ type: "start" });
  const crowd = new Crowd(campaign, options);
  test.after(() => crowd.abandon());
  await crowd.progress();
  return crowd;
}
