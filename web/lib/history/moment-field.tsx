// A past moment, typed as a time of day or as campaign time. The server converts the first.
import type { Campaign } from "../campaign";
import { useAnswer } from "../hooks";
import type { View } from "../protocol";
import { calendar, campaignTime } from "../time";
import { Choice, TextField } from "../ui/fields";
import { zoneHint } from "../ui/instant-field";
import { localMinute, wallOf } from "../zone";
import { t } from "./words";

export type Scale = "timeOfDay" | "campaignTime";

/** What stands in the box on either scale. `at_ms` is the exact moment, until either is retyped. */
export type Typed = Record<Scale, string> & { at_ms?: number };

export interface Reading {
  at_ms?: number;
  future?: boolean;
}

const MINUTE = 60_000;
const HOURS_MINUTES = String.raw`\s*(?:[Tt]\+)?(\d{1,4})\s*[:hH.]\s*([0-5]\d)\s*`;

export function typedAt(at_ms: number, wall_ms: number): Typed {
  return {
    timeOfDay: localMinute(wall_ms),
    campaignTime: campaignTime(at_ms).slice(2),
    at_ms,
  };
}

async function read<V extends View>(
  campaign: Campaign<V>,
  scale: Scale,
  text: string,
  withinMs: number,
): Promise<Reading> {
  if (scale === "campaignTime") {
    const [, hours, minutes] = new RegExp(`^${HOURS_MINUTES}$`).exec(text) ?? [];
    const ms = (Number(hours) * 60 + Number(minutes)) * MINUTE;
    if (Number.isNaN(ms)) return {};
    if (ms > campaign.now()) return { future: true };
    if (ms + withinMs < campaign.now()) return { at_ms: ms + withinMs };
    return campaign.ask("clock", { wall_ms: campaign.wallNow() });
  }
  const wall_ms = wallOf(text);
  if (!(wall_ms >= 0)) return {};
  if (wall_ms > campaign.wallNow()) return { future: true };
  return campaign.ask("clock", { wall_ms: wall_ms + withinMs });
}

/** The campaign time meant. With `late`, a minute stands for its end: after all entered in it. */
export function useReading<V extends View>(
  campaign: Campaign<V>,
  scale: Scale,
  typed: Typed,
  late = false,
): Reading {
  const exact = typed.at_ms !== undefined;
  const { value, loading } = useAnswer(
    () => (exact ? undefined : read(campaign, scale, typed[scale], late ? MINUTE - 1 : 0)),
    [scale, typed[scale], exact],
    100,
  );
  if (exact) return { at_ms: typed.at_ms };
  return (!loading && value) || {};
}

export function ScaleField(props: { value: Scale; onChange(scale: Scale): void }) {
  const scales = ["timeOfDay", "campaignTime"] as const;
  if (calendar) return null;
  return (
    <Choice
      label={t("typedAs")}
      options={scales.map((value) => ({ value, label: t(value) }))}
      {...props}
    />
  );
}

interface Props {
  label: string;
  scale: Scale;
  value: Typed;
  reading: Reading;
  onChange(typed: Typed): void;
}

function hintOf({ scale, value, reading: { at_ms, future } }: Props) {
  if (future) return <b class="moment-fault">{t("future")}</b>;
  if (scale === "campaignTime") return t("hoursMinutes");
  const at = at_ms === undefined || calendar ? "\u00a0" : t("isAt", { at: campaignTime(at_ms) });
  return [zoneHint(wallOf(value.timeOfDay)), at].filter(Boolean).join(" ");
}

export function MomentField(props: Props) {
  const { label, scale, value, onChange } = props;
  return (
    <TextField
      key={scale}
      required
      label={label}
      hint={hintOf(props)}
      {...(scale === "timeOfDay" ? { type: "datetime-local" } : { pattern: HOURS_MINUTES })}
      value={value[scale]}
      onChange={(text) => onChange({ ...value, [scale]: text, at_ms: undefined })}
    />
  );
}
