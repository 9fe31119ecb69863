// Between instants and the date and time on the hall's wall, for fields that are typed in.
import { DAY_MS, timeZone } from "./time";

const MINUTE = 60_000;

/** As a `datetime-local` field has it, or "" if `wallMs` is no time. */
export function localMinute(wallMs: number, zone = timeZone): string {
  if (Number.isNaN(wallMs)) return "";
  return new Date(wallMs).toLocaleString("sv", { timeZone: zone }).slice(0, 16).replace(" ", "T");
}

const offsetAt = (wallMs: number, zone?: string) =>
  Date.parse(`${localMinute(wallMs, zone)}Z`) - Math.floor(wallMs / MINUTE) * MINUTE;

/** NaN for what is no time, or one that daylight saving skips. Of one that comes twice, the first. */
export function wallOf(local: string, zone = timeZone): number {
  const asUtc = Date.parse(`${local}Z`);
  const readings = [-DAY_MS, DAY_MS].map((away) => asUtc - offsetAt(asUtc + away, zone));
  return readings.find((ms) => ms >= 0 && localMinute(ms, zone) === local) ?? Number.NaN;
}

/** "2027-03-13T09:00+01:00". */
export function instantOf(wallMs: number, zone = timeZone): string {
  const east = offsetAt(wallMs, zone);
  const offset = new Date(Math.abs(east)).toISOString().slice(11, 16);
  return `${localMinute(wallMs, zone)}${east < 0 ? "-" : "+"}${offset}`;
}

/** `days` later by the hall's clocks, which summer time may move in between. */
export function daysAfter(local: string, days: number): string {
  const later = Date.parse(`${local}Z`) + days * DAY_MS;
  const wallMs = wallOf(new Date(later).toISOString().slice(0, 16));
  return instantOf(Number.isNaN(wallMs) ? wallOf(local) + days * DAY_MS : wallMs);
}
