// Labelled fields. Each is controlled: it shows `value` and reports to `onChange`.
import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { faultWords } from "../faults";
import { SECONDS_IN, type Unit, unitName } from "../time";
import { Button } from "./button";
import { NumberInput, type NumberProps, stepped } from "./number-input";
import { common } from "./words";

interface Labelled {
  label: ComponentChildren;
  hint?: ComponentChildren;
}

interface Controlled<T> extends Labelled {
  value: T;
  onChange(value: NoInfer<T>): void;
}

type InputProps = Omit<ComponentProps<"input">, keyof Controlled<unknown> | "min" | "max">;

export interface Option<T> {
  value: T;
  label: ComponentChildren;
  disabled?: boolean;
  /** Its heading in a `SelectField`. */
  group?: string;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** In the page's language, which need not be the browser's. */
function faultOf(control: Control): string {
  const { validity, validationMessage } = control;
  if (validity.valid || validity.customError) return validationMessage;
  if (control.type === "datetime-local") return faultWords("bad_instant");
  return faultWords(validity.valueMissing ? "missing" : "wrong_type");
}

/** A control's fault is told once it has been left or its form sent, and until it is typed in. */
function useFault(id: string) {
  const ref = useRef<HTMLDivElement>(null);
  const [fault, setFault] = useState("");
  const control = () => ref.current?.querySelector<Control>("input, select, textarea");
  const tell = (faulty = control()) => setFault(faulty ? faultOf(faulty) : "");
  useLayoutEffect(() => {
    if (fault) tell();
    if (fault) control()?.setAttribute("aria-errormessage", `${id}-fault`);
    control()?.setAttribute("aria-invalid", `${!!fault}`);
  });
  const onInvalidCapture = (event: Event) => {
    event.preventDefault();
    tell();
    const first = control()?.form?.querySelector(":is(input, select, textarea):invalid");
    ref.current?.closest("details")?.toggleAttribute("open", true);
    if (first === event.target) control()?.focus();
  };
  const onFocusOut = () => control()?.validity.customError && tell();
  return { fault, watch: { ref, onInvalidCapture, onFocusOut, onInput: () => setFault("") } };
}

export function Field(props: Labelled & { id: string; children: ComponentChildren }) {
  const { label, hint, id, children } = props;
  const { fault, watch } = useFault(id);
  return (
    <div class="field" {...watch}>
      <label for={id}>{label}</label>
      {children}
      {fault && (
        <small id={`${id}-fault`} class="field-fault" role="alert">
          {fault}
        </small>
      )}
      {hint && <small>{hint}</small>}
    </div>
  );
}

/** A text that is too long is refused. A browser would cut what is pasted, without a word. */
function checkLength(text: string, max = Infinity) {
  const n = [...text].length;
  return (control: Control | null) =>
    control?.setCustomValidity(n > max ? faultWords("over_length", { n, max }) : "");
}

type TextProps = Controlled<string> & { maxLength?: number; required?: boolean };

export function TextField({ label, hint, onChange, maxLength, ...rest }: TextProps & InputProps) {
  const id = useId();
  return (
    <Field {...{ label, hint, id }}>
      <input
        id={id}
        ref={checkLength(rest.value, maxLength)}
        class="input"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </Field>
  );
}

export function LongTextField(props: TextProps & { rows?: number; autofocus?: boolean }) {
  const { label, hint, value, onChange, maxLength, required, rows = 5, autofocus } = props;
  const id = useId();
  return (
    <Field {...{ label, hint, id }}>
      <textarea
        {...{ id, value, required, rows, autofocus }}
        ref={checkLength(value, maxLength)}
        class="input"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function NumberField({ label, hint, ...rest }: Labelled & NumberProps) {
  const id = useId();
  return (
    <Field {...{ label, hint, id }}>
      <NumberInput id={id} {...rest} />
    </Field>
  );
}

/** `value`, `min` and `max` are seconds. They are typed in `unit`, which stands beside the box. */
export function DurationField(props: Labelled & NumberProps & { unit?: Unit }) {
  const { label, hint, unit = "minute", min = 0, ...rest } = props;
  const id = useId();
  return (
    <Field {...{ label, hint, id }}>
      <div class="duration">
        <NumberInput
          {...{ id, min }}
          scale={SECONDS_IN[unit]}
          aria-describedby={`${id}-unit`}
          {...rest}
        />
        <span id={`${id}-unit`}>{unitName(unit)}</span>
      </div>
    </Field>
  );
}

/** A small whole number, typed or stepped. */
export function Stepper({ label, hint, min = 0, ...rest }: Labelled & NumberProps) {
  const id = useId();
  const { value = 0, disabled, onChange } = rest;
  const button = (by: number) => {
    const next = stepped(by, { min, ...rest });
    return { disabled: disabled || (next - value) * by <= 0, onClick: () => onChange(next) };
  };
  return (
    <Field {...{ label, hint, id }}>
      <div class="stepper">
        <Button icon="minus" label={common("less")} {...button(-1)} />
        <NumberInput {...{ id, min }} {...rest} />
        <Button icon="plus" label={common("more")} {...button(1)} />
      </div>
    </Field>
  );
}

/** With `blank`, the words for "nothing chosen", whose value is "". */
export function SelectField<T extends string>(
  props: Controlled<T> & { options: Option<T>[]; blank?: string; required?: boolean },
) {
  const { label, hint, value, onChange, options, blank, required } = props;
  const id = useId();
  // A value that is no longer offered would still be sent, so it is still shown.
  const unlisted = value && !options.some((option) => option.value === value);
  const groups = [...new Set(options.map(({ group }) => group))];
  const under = (heading?: string) =>
    options
      .filter(({ group }) => group === heading)
      .map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ));
  return (
    <Field {...{ label, hint, id }}>
      <select
        class="input"
        {...{ id, value, required }}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {blank !== undefined && <option value="">{blank}</option>}
        {unlisted && <option value={value}>{value}</option>}
        {groups.map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {under(group)}
            </optgroup>
          ) : (
            under()
          ),
        )}
      </select>
    </Field>
  );
}

export function CheckField({ label, hint, value, onChange }: Controlled<boolean>) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** One of a few, all in sight: side by side, or with `list` one under another. */
export function Choice<T extends string | number>(
  props: Labelled & {
    value?: T;
    onChange(value: NoInfer<T>): void;
    options: Option<T>[];
    list?: boolean;
  },
) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class={props.list ? "choice choice-list" : "choice"}>
        {props.options.map(({ value, label, disabled }) => (
          <label key={value}>
            <input
              type="radio"
              {...{ name, disabled }}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.hint && <small>{props.hint}</small>}
    </fieldset>
  );
}
