// The timetable's words, and its commands in words.
import { dictionary } from "../i18n";
import type { Command, Moment, Scheduled } from "../protocol";
import { campaignTime, DATED, formatWall } from "../time";

export const t = dictionary("lib.timetable", {
  timetable: "Timetable",
  empty: "Nothing is set for later.",
  add: "Set for later",
  change: "Change",
  changeTitle: "Change an entry",
  drop: "Drop",
  again: "Set again",
  gotIt: "Got it",
  what: "What happens",
  pause: "A break, such as lunch",
  break: "Break",
  by: "Set by",
  timeOfDay: "Time of day",
  campaignTime: "Campaign time",
  at: "At",
  from: "From",
  until: "Until",
  now: "It is now {time}.",
  stops: "Campaign time stops while the clock is paused.",
  forAWhile: "Only for a while",
  back: "Then: {text}",
  title: "Public countdown",
  titleHint: "Optional. Everybody sees this title count down; what will happen stays secret.",
  endOf: "End: {title}",
  left: "in {time}",
  hidden: "Hidden with the secrets",
  untitled: "Entries with no title are hidden with the secrets.",
  gone: "Meanwhile, this entry has been carried out, changed or dropped.",
  anew: "The entry that you opened is gone: this will be a new one.",
  missed: "Not carried out",
  missedAt: "The entry set for {when} was not carried out.",
  adds: "Set for {when}: {text}",
  drops: "{n} {n|entry|entries} dropped from the timetable",
  refused: "Not carried out: {text}",
});

export function momentText({ at, at_ms = 0 }: Moment): string {
  return at ? formatWall(Date.parse(at), DATED) : campaignTime(at_ms, DATED);
}

/** Undefined for a command that is none of the timetable's. A veiled one is only its type. */
export function timetableText(command: Command, tell: (inner: Command) => string) {
  const { type, add = [], drop = [] } = command as Command & { add?: Scheduled[]; drop?: string[] };
  const inner = command.command as Command | undefined;
  if (type === "missed") return inner ? t("refused", { text: tell(inner) }) : t("missed");
  if (type !== "timetable" && !(type === "schedule" && inner)) return undefined;
  const lines = (inner ? [command as unknown as Scheduled] : add).map((entry) => {
    const text = [entry.title, tell(entry.command)].filter(Boolean).join(" · ");
    return t("adds", { when: momentText(entry), text });
  });
  if (drop.length > 0) lines.push(t("drops", { n: drop.length }));
  return lines.join(" — ") || t("timetable");
}
