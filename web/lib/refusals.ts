// Refusals in words: those of every game here, and each game's own through `addRefusals`.
import { commands } from "./entry/traits";
import { faultWords } from "./faults";
import { dictionary, language } from "./i18n";
import { inUnits, numberText } from "./numbers";
import type { Fault, Grounds, View } from "./protocol";
import { SECONDS_IN, unitName, unitOf } from "./time";

export const t = dictionary("lib.refusals", {
  offline: "The server cannot be reached.",
  invalid: "Something in this entry is not valid.",
  unauthorized: "This key is not valid here, or has been revoked.",
  forbidden: "This key is not allowed to do that.",
  not_found: "The server knows no such campaign or page.",
  key_reused: "This form has already been sent with other values.",
  already_here: "This campaign is on this server already.",
  too_large: "This is too large to send.",
  memory: "The campaign’s past needs more memory than the server may use. Play goes on.",
  too_fast: "Too many requests. Wait a moment.",
  unavailable: "The server cannot store anything at the moment.",
  stale: "The game has moved on since this was entered.",
  finished: "The campaign is over.",
  not_finished: "The campaign is not over yet.",
  already_void: "That entry has already been voided.",
  indelible: "No correction can add, change or remove a roll of the dice.",
  unsound: "A fault in vega would leave the campaign inconsistent. Nothing was changed.",
  history_conflict: "Later entries would no longer be legal.",
  frozen: "Players’ orders are frozen at the moment: ask a referee.",
  referee_only: "Only a referee may do that.",
  not_yours: "This key acts for another player.",
  at: "{place}: {text}",
  of: "{field} of {name}",
  item: "{field}, no. {n}",
  deleted: "The organiser has deleted this campaign.",
});

const MOST_FAULTS = 4;

export type Path = NonNullable<Fault["path"]>;
type Values = Record<string, string | number>;
type Finder = (code: string, values: Values, refusal: Grounds, view?: View) => string | undefined;

const finders: Finder[] = [t.find, faultWords.find];

/** A dictionary's `find` will do. Its texts may name the refusal's own members, such as `{max}`. */
export function addRefusals(find: Finder): void {
  finders.unshift(find);
}

function wordsFor(
  code: string,
  refusal: Grounds,
  view?: View,
  more: Values = {},
): string | undefined {
  const plain = Object.entries(refusal).filter(([, value]) => typeof value !== "object");
  const values = { ...Object.fromEntries(plain), ...more };
  return finders.map((find) => find(code, values, refusal, view)).find(Boolean);
}

/** The rules name a place in text alone. A correction puts its own steps before it. */
function pathOf({ place, path }: Fault): Path {
  const steps = place.replace(/^(corrections\[\d+]\.?)?(command\b)?/, "").match(/[^.[\]]+/g) ?? [];
  return path ?? steps.map((step) => (/^\d+$/.test(step) ? { index: +step } : { field: step }));
}

/** "VP of Blue" for `vp.blue`. A field with no label is left out. */
export function placeText(path: Path, view?: View): string {
  return path.reduce((outer, { field, index, id, of = "" }) => {
    if (index !== undefined) return outer && t("item", { field: outer, n: index + 1 });
    if (id === undefined) return [outer, commands.label?.(`${field}`)].filter(Boolean).join(" · ");
    const name = (view && commands.nameOf?.(view, of, id)) ?? commands.label?.(id) ?? id;
    return outer ? t("of", { field: outer, name }) : name;
  }, "");
}

/** What is wrong, without its place. */
export function faultText(fault: Fault): string {
  const unit = unitOf(pathOf(fault).at(-1)?.field ?? "");
  const bound = (figure = 0) =>
    unit
      ? `${numberText(inUnits(figure, SECONDS_IN[unit]))}\u00a0${unitName(unit)}`
      : numberText(figure);
  const unbounded =
    fault.max === undefined && /^(out_of_range|bad_length|bad_count)$/.test(fault.code);
  const bounds = { min: bound(fault.min), max: bound(fault.max) };
  return (
    (unbounded ? undefined : wordsFor(fault.code, fault, undefined, bounds)) ??
    inEnglish(fault) ??
    t("invalid")
  );
}

const inEnglish = ({ detail }: Pick<Grounds, "detail">) =>
  (language.value === "en" && detail) || undefined;

/** `view` gives things their names. A code that no dictionary knows is told in the server's English. */
export function refusalText(refusal: Grounds, view?: View): string {
  const { code, cause = "", detail, field = "" } = refusal;
  if (code !== "invalid")
    return wordsFor(cause, refusal, view) ?? wordsFor(code, refusal, view) ?? detail;
  const { faults = [{ place: field, code: cause, detail }] } = refusal;
  const sentences = faults.slice(0, MOST_FAULTS).map((fault) => {
    const [place, text] = [placeText(pathOf(fault), view), faultText(fault)];
    return place ? t("at", { place, text }) : text;
  });
  return sentences.join(" ");
}
