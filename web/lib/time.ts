// Time as the server keeps it. The device's date is never shown: it may be hours off.
import { dated, language } from "./i18n";
import type { Clock } from "./protocol";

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

export const DAY_MS = 86_400_000;

/** A campaign that lasts for months has one. Its moments are then dates, and its spans days. */
export let calendar: (Clock & Required<Pick<Clock, "dates">> & { wallNow(): number }) | undefined;

/** A page's `Campaign` calls it. */
export function setCalendar(clock?: Clock, wallNow = Date.now): void {
  calendar = clock?.dates && { ...clock, dates: clock.dates, wallNow };
  dated.set(!!calendar);
}

/** The wall time of a campaign time. A stopped clock is taken to start again now. */
export function dateOf(ms: number): number {
  if (!calendar) return Number.NaN;
  const { dates, speed, running, now_ms, wallNow } = calendar;
  const next = dates.findIndex(({ at_ms }, index) => index > 0 && at_ms > ms);
  const from = dates.at(next < 0 ? -1 : next - 1);
  if (!from || (!running && ms > now_ms)) return wallNow() + (ms - now_ms) / speed;
  return Math.min(from.wall_ms + (ms - from.at_ms) / speed, dates[next]?.wall_ms ?? Infinity);
}

/** The campaign time of a date: the reverse of `dateOf`. */
export function momentOf(wallMs: number): number {
  if (!calendar) return Number.NaN;
  const { dates, speed, running, now_ms, wallNow } = calendar;
  const next = dates.findIndex(({ wall_ms }, index) => index > 0 && wall_ms > wallMs);
  const from = dates.at(next < 0 ? -1 : next - 1);
  if (!from || (!running && wallMs > wallNow())) return now_ms + (wallMs - wallNow()) * speed;
  const latest = dates[next]?.at_ms ?? (running ? Infinity : now_ms);
  return Math.min(from.at_ms + (wallMs - from.wall_ms) * speed, latest);
}

const pad = (figure: number) => `${figure}`.padStart(2, "0");

/** "4:05" or "1:04:05", rounded up so that a countdown shows 0:00 only when it is over. */
export function countdown(ms: number): string {
  if (calendar && ms >= 3_600_000) return duration(ms);
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${start}:${pad(seconds % 60)}`;
}

/** "26:05:00", which spreadsheets also take for a duration. */
export function elapsed(ms: number): string {
  return `${Math.floor(ms / 3_600_000)}${new Date(ms).toISOString().slice(13, 19)}`;
}

const inUnit = (unit: Unit) => new Intl.NumberFormat(language.value, { style: "unit", unit });

/** "12 min" or "3 h 05"; with a calendar, also "2 days 4 h". */
export function duration(ms: number): string {
  if (calendar && ms >= DAY_MS) {
    const hours = Math.floor((ms % DAY_MS) / 3_600_000);
    const days = inUnit("day").format(Math.floor(ms / DAY_MS));
    return (hours ? `${days} ${hours} h` : days).replace(/\s/g, "\u00a0");
  }
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  if (minutes < 60) return `${minutes}\u00a0min`;
  return `${Math.floor(minutes / 60)}\u00a0h\u00a0${pad(minutes % 60)}`;
}

export const SECONDS_IN = { minute: 60, hour: 3600, day: 86_400 };
export type Unit = keyof typeof SECONDS_IN;

/** For a field that counts seconds, the unit in which people give it. Deadlines are days apart. */
export function unitOf(field: string): Unit | undefined {
  if (field === "every_s" || field === "grace_s") return "hour";
  if (field !== "seconds" && !field.endsWith("_s")) return undefined;
  if (!calendar) return "minute";
  return /^(round|period|refuse)_s$/.test(field) ? "day" : "hour";
}

/** "min" or "h", in the reader's language. */
export function unitName(unit: Unit): string {
  const parts = inUnit(unit).formatToParts(2);
  return parts.find(({ type }) => type === "unit")?.value ?? unit;
}

export const DAY = { day: "numeric", month: "short" } as const;
const HOUR = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
/** "Tue 12 Jan, 20:00". */
export const DATED = { weekday: "short", ...DAY, ...HOUR } as const;

/**
 * A moment of the campaign, "T+3:05", which nobody will take for a time of day. With a calendar it
 * is a date, in that `style`.
 */
export function campaignTime(
  ms: number,
  style: Intl.DateTimeFormatOptions = { ...DAY, ...HOUR },
): string {
  if (calendar) return formatWall(dateOf(ms), style);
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

export const cityOf = (zone: string) => zone.replace(/^(?!Etc).*\//, "").replaceAll("_", " ");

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

const WEEK_OR_SO_MS = 6 * DAY_MS;

/** "Fri 14:05", or "3 Jan 14:05" when it is too far from `nowMs` for the weekday to be enough. */
export function dayAndTime(wallMs: number, nowMs: number): string {
  if (Math.abs(wallMs - nowMs) < WEEK_OR_SO_MS) return timeOfDay(wallMs, "short");
  return `${formatWall(wallMs, DAY)} ${timeOfDay(wallMs)}`;
}

/** "14:05". */
export function timeOfDay(wallMs: number, weekday?: "short" | "long"): string {
  return formatWall(wallMs, { weekday, ...HOUR });
}

/** Of something that is renewed every few seconds. */
export const age = (ms: number) => (ms < 60_000 ? `${Math.floor(ms / 1000)}\u00a0s` : duration(ms));
