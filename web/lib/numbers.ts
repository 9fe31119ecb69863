// Numbers as people type and read them.
import { language } from "./i18n";

export type Reading = { number?: number; fault?: "not_a_number" | "not_whole" | "two_readings" };

const NUMBER = /^([-+−–]?)\s*(\d*|\d{1,3}(?:[\s'’]\d{3})+)(?:[.,](\d*))?$/;

export const numberText = (number: number, useGrouping = true) =>
  new Intl.NumberFormat(language.value, { useGrouping, maximumFractionDigits: 20 }).format(number);

/** "1,250" to an English reader, or "1.250" to a German one. */
function hasOwnGroups(text: string): boolean {
  const mark = numberText(10_000)[2];
  return (
    new RegExp(String.raw`^[-+−–]?[1-9]\d{0,2}([${mark}]\d{3})+$`).test(text) && /[.,]/.test(text)
  );
}

/** Spaces part thousands, and a comma or a point starts decimals. An empty text is no number. */
export function readNumber(typed: string, whole: boolean): Reading {
  const text = typed.normalize("NFKC").trim();
  if (!text) return {};
  if (hasOwnGroups(text)) {
    return whole ? readNumber(text.replace(/[.,]/g, ""), whole) : { fault: "two_readings" };
  }
  const [, sign, units = "", decimals = ""] = NUMBER.exec(text) ?? [];
  if (!units && !decimals) return { fault: "not_a_number" };
  if (whole && decimals) return { fault: "not_whole" };
  const size = Number(`${units.replace(/\D/g, "")}.${decimals}`);
  if (size > Number.MAX_SAFE_INTEGER) return { fault: "not_a_number" };
  return { number: sign && sign !== "+" ? 0 - size : size };
}

/** The shortest count of `unit` that is read back as the whole number `amount`: 100 s is 1.67 min. */
export function inUnits(amount: number, unit: number): number {
  const counts = [0, 1, 2, 3, 4].map((digits) => Number((amount / unit).toFixed(digits)));
  return counts.find((count) => Math.round(count * unit) === amount) ?? amount / unit;
}
