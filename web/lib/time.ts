// Time as the server keeps it. The device's date is never shown: it may be hours off.
import { language } from "./i18n";

const JITTER_MS = 400;

let sleptMs = 0;
let leadWhenHidden: number | undefined;

// The monotonic timer stops while a phone sleeps, so that time is taken from the date. A page is
// hidden meanwhile; a date that jumps under a page in sight has only been set.
globalThis.document?.addEventListener("visibilitychange", () => {
  const lead = Date.now() - performance.now();
  sleptMs += Math.max(0, lead - (leadWhenHidden ?? lead));
  leadWhenHidden = document.hidden ? lead : undefined;
});

const deviceMs = () => performance.now() + sleptMs;

/** One of the server's clocks, run on between readings by the device's own. */
export class RemoteClock {
  private reading?: { ms: number; at: number; speed: number };

  now(): number | undefined {
    if (!this.reading) return undefined;
    const { ms, at, speed } = this.reading;
    return Math.floor(ms + (deviceMs() - at) * speed);
  }

  /** A reading just behind was only slow to arrive: following it would make countdowns stutter. */
  set(ms: number, speed: number): void {
    const behind = (this.now() ?? ms) - ms;
    if (speed === this.reading?.speed && behind > 0 && behind < JITTER_MS * speed) return;
    this.reading = { ms, at: deviceMs(), speed };
  }
}

const pad = (figure: number) => `${figure}`.padStart(2, "0");

/** "4:05" or "1:04:05", rounded up so that a countdown shows 0:00 only when it is over. */
export function countdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${start}:${pad(seconds % 60)}`;
}

/** "26:05:00", which spreadsheets also take for a duration. */
export function elapsed(ms: number): string {
  return `${Math.floor(ms / 3_600_000)}${new Date(ms).toISOString().slice(13, 19)}`;
}

/** "12 min" or "3 h 05". */
export function duration(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  if (minutes < 60) return `${minutes}\u00a0min`;
  return `${Math.floor(minutes / 60)}\u00a0h\u00a0${pad(minutes % 60)}`;
}

export const SECONDS_IN = { minute: 60, hour: 3600 };
export type Unit = keyof typeof SECONDS_IN;

/** For a field that counts seconds, the unit in which people give it. Deadlines are days apart. */
export function unitOf(field: string): Unit | undefined {
  if (field === "every_s" || field === "grace_s") return "hour";
  return field === "seconds" || field.endsWith("_s") ? "minute" : undefined;
}

/** "min" or "h", in the reader's language. */
export function unitName(unit: Unit): string {
  const parts = new Intl.NumberFormat(language.value, { style: "unit", unit }).formatToParts(1);
  return parts.find(({ type }) => type === "unit")?.value ?? unit;
}

/** A moment of the campaign, "T+3:05", which nobody will take for a time of day. */
export function campaignTime(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  return `T+${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
}

/** The event's, if it has one that this device knows. Otherwise the device's own is used. */
export let timeZone: string | undefined;

export function isTimeZone(name: string): boolean {
  try {
    return !!new Intl.DateTimeFormat("en", { timeZone: name });
  } catch {
    return false;
  }
}

export const deviceZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

let eventZone: string | undefined;

/** A page's `Campaign` calls it. */
export function setTimeZone(name?: string): void {
  if (name !== eventZone) timeZone = name && isTimeZone(name) ? name : undefined;
  eventZone = name;
}

const cityOf = (zone: string) => zone.replace(/^(?!Etc).*\//, "").replaceAll("_", " ");

/** "Paris", if the event's clocks then differ from the device's. */
export function foreignZone(wallMs: number): string | undefined {
  const reading = (zone?: string) => new Date(wallMs).toLocaleString("sv", { timeZone: zone });
  if (!timeZone || reading(timeZone) === reading()) return undefined;
  return cityOf(timeZone);
}

export const wallFormat = (style: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language.value, { ...style, timeZone });

/** A wall time in the event's zone, or failing that the device's, named wherever they may differ. */
export function formatWall(wallMs: number, style: Intl.DateTimeFormatOptions): string {
  const unknown = eventZone && !timeZone;
  const zone =
    (style.hour || style.timeStyle) && (unknown ? cityOf(deviceZone()) : foreignZone(wallMs));
  return `${wallFormat(style).format(wallMs)}${zone ? ` (${zone})` : ""}`;
}

const WEEK_OR_SO_MS = 6 * 86_400_000;

/** "Fri 14:05", or "3 Jan 14:05" when it is too far from `nowMs` for the weekday to be enough. */
export function dayAndTime(wallMs: number, nowMs: number): string {
  if (Math.abs(wallMs - nowMs) < WEEK_OR_SO_MS) return timeOfDay(wallMs, "short");
  return `${formatWall(wallMs, { day: "numeric", month: "short" })} ${timeOfDay(wallMs)}`;
}

/** "14:05". */
export function timeOfDay(wallMs: number, weekday?: "short" | "long"): string {
  return formatWall(wallMs, { weekday, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
}

/** Of something that is renewed every few seconds. */
export const age = (ms: number) => (ms < 60_000 ? `${Math.floor(ms / 1000)}\u00a0s` : duration(ms));
