// Labelled fields. Each is controlled: it shows `value` and reports to `onChange`.
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./button";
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
}

export function Field({
  label,
  hint,
  id,
  children,
}: Labelled & { id: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function TextField({ label, hint, onChange, ...rest }: Controlled<string> & InputProps) {
  const id = useId();
  return (
    <Field {...{ label, hint, id }}>
      <input
        id={id}
        class="input"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </Field>
  );
}

export function LongTextField({ label, hint, value, onChange }: Controlled<string>) {
  const id = useId();
  return (
    <Field {...{ label, hint, id }}>
      <textarea
        {...{ id, value }}
        class="input"
        rows={5}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

type NumberProps = Controlled<number | undefined> & InputProps & { min?: number; max?: number };

/** An empty box is undefined. What is typed is left alone while it means `value`: "-", "1.0". */
function NumberInput({ value, onChange, ...rest }: Omit<NumberProps, keyof Labelled>) {
  const read = (input: HTMLInputElement) => (input.value === "" ? undefined : input.valueAsNumber);
  const show = (input: HTMLInputElement | null) => {
    if (input && read(input) !== value) input.value = `${value ?? ""}`;
  };
  return (
    <input
      ref={show}
      class="input"
      type="number"
      inputMode={(rest.min ?? -1) >= 0 && !rest.step ? "numeric" : undefined}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onChange(read(event.currentTarget))}
      {...rest}
    />
  );
}

export function NumberField({ label, hint, ...rest }: NumberProps) {
  const id = useId();
  return (
    <Field {...{ label, hint, id }}>
      <NumberInput id={id} {...rest} />
    </Field>
  );
}

/** A small whole number, typed or stepped. */
export function Stepper({ label, hint, min = 0, max, ...rest }: NumberProps) {
  const id = useId();
  const value = rest.value ?? min;
  const size = Number(rest.step ?? 1);
  const step = (by: number) =>
    rest.onChange(Math.min(max ?? Infinity, Math.max(min, value + by * size)));
  return (
    <Field {...{ label, hint, id }}>
      <div class="stepper">
        <Button
          icon="minus"
          label={common("less")}
          disabled={value <= min}
          onClick={() => step(-1)}
        />
        <NumberInput {...{ id, min, max }} {...rest} />
        <Button
          icon="plus"
          label={common("more")}
          disabled={value >= (max ?? Infinity)}
          onClick={() => step(1)}
        />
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
  return (
    <Field {...{ label, hint, id }}>
      <select
        class="input"
        {...{ id, value, required }}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {blank !== undefined && <option value="">{blank}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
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
