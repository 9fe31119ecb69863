// The fields for a moment, typed in the event's time zone or as campaign time, and for that zone.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { dictionary } from "../i18n";
import {
  calendar,
  campaignTime,
  dateOf,
  deviceZone,
  foreignZone,
  isTimeZone,
  momentOf,
} from "../time";
import { instantOf, localMinute, wallOf } from "../zone";
import { Field, SelectField } from "./fields";

const t = dictionary("lib.ui.instant-field", {
  inZone: "Time in {zone}, not this device’s.",
  skipped: "The clocks go forward that night, and this time does not exist.",
  hoursMinutes: "Write hours and minutes, such as 3:30.",
  zone: "Time zone",
  zoneHint: "Every screen and print-out shows its times of day.",
  noZone: "Each device’s own",
  unknown: "This device does not know that zone, and shows its own time.",
});

interface Props<T> {
  label: ComponentChildren;
  hint?: ComponentChildren;
  required?: boolean;
  /** Why the value will not do, which keeps its form from being sent. */
  fault?: string;
  value: T | undefined;
  onChange(value: T | undefined): void;
}

/** For a field of a time of day, if the device's own would mislead. */
export function zoneHint(wallMs: number): string | undefined {
  const zone = foreignZone(Number.isNaN(wallMs) ? Date.now() : wallMs);
  return zone && t("inZone", { zone });
}

/** What is being typed stays in the box for as long as it stands for the value. */
function useTyping<T>(
  props: Props<T>,
  show: (value: T) => string,
  read: (text: string) => T | undefined,
) {
  const [typed, setTyped] = useState("");
  const shown = (value?: T) => (value === undefined ? "" : show(value));
  const value = shown(read(typed)) === shown(props.value) ? typed : shown(props.value);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    setTyped(currentTarget.value);
    props.onChange(read(currentTarget.value));
  };
  return { value, onInput, required: props.required, class: "input", autocomplete: "off" };
}

const faulty =
  (fault = "") =>
  (input: HTMLInputElement | null) =>
    input?.setCustomValidity(fault);

function readInstant(text: string): string | undefined {
  const wallMs = wallOf(text);
  return Number.isNaN(wallMs) ? undefined : instantOf(wallMs);
}

export function InstantField(props: Props<string>) {
  const id = useId();
  const box = useTyping(props, (instant) => localMinute(Date.parse(instant)), readInstant);
  const skipped = box.value > "1971" && !readInstant(box.value);
  const zone = zoneHint(wallOf(box.value));
  const hint = zone ? [zone, " ", props.hint] : props.hint;
  return (
    <Field label={props.label} {...{ id, hint }}>
      <input
        {...{ id, ...box }}
        ref={faulty(skipped ? t("skipped") : props.fault)}
        type="datetime-local"
        min="1970-01-02T00:00"
        max="9999-12-30T23:59"
      />
    </Field>
  );
}

function readCampaignTime(text: string): number | undefined {
  const [, hours, minutes] = /^\s*(?:[Tt]\+)?(\d{1,5})\s*[:hH.]\s*([0-5]\d)\s*$/.exec(text) ?? [];
  return hours === undefined ? undefined : (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** `value` is in milliseconds. With a calendar, it is typed as a date. */
export const CampaignTimeField = (props: Props<number>) =>
  calendar ? <DateField {...props} /> : <HoursField {...props} />;

function DateField({ value, onChange, ...rest }: Props<number>) {
  // While the clock is stopped, a campaign time's date slips: the box keeps the one that was typed.
  const [typed, setTyped] = useState<{ instant?: string; ms?: number }>({});
  const instant =
    value === typed.ms || value === undefined ? typed.instant : instantOf(dateOf(value));
  const type = (instant?: string) => {
    const ms = instant ? Math.max(0, Math.round(momentOf(Date.parse(instant)))) : undefined;
    setTyped({ instant, ms });
    onChange(ms);
  };
  return <InstantField {...rest} value={instant} onChange={type} />;
}

function HoursField(props: Props<number>) {
  const id = useId();
  const box = useTyping(props, (ms) => campaignTime(ms).slice(2), readCampaignTime);
  const unread = box.value && props.value === undefined;
  return (
    <Field label={props.label} hint={props.hint} id={id}>
      <input
        {...{ id, ...box }}
        ref={faulty(unread ? t("hoursMinutes") : props.fault)}
        placeholder="3:30"
      />
    </Field>
  );
}

export function TimeZoneField({ value, onChange }: Pick<Props<string>, "value" | "onChange">) {
  const names = new Set([deviceZone(), "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return (
    <SelectField
      label={t("zone")}
      hint={t(value && !isTimeZone(value) ? "unknown" : "zoneHint")}
      blank={t("noZone")}
      value={value ?? ""}
      options={[...names].map((name) => ({ value: name, label: name.replaceAll("_", " ") }))}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}
