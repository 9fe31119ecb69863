// The box of every number. A browser's own drops the keys that it dislikes, so "1,5" becomes 15.
import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { faultWords } from "../faults";
import { inUnits, numberText, readNumber } from "../numbers";
import { useRedraw } from "../store";

export interface NumberProps
  extends Omit<ComponentProps<"input">, "value" | "onChange" | "min" | "max" | "step" | "label"> {
  /** Undefined for a box that is empty or cannot be read. */
  value: number | undefined;
  onChange(value: number | undefined): void;
  min?: number;
  max?: number;
  /** "any" allows decimals. */
  step?: number | "any";
  /** How much of `value` a typed 1 stands for: 60 for seconds that are typed as minutes. */
  scale?: number;
}

// iOS has no minus sign on its keypads.
const KEYPAD_LACKS_MINUS = globalThis.CSS?.supports("-webkit-touch-callout", "none");

const shownAs = (value: number, scale?: number) => (scale ? inUnits(value, scale) : value);

function read(text: string, { step, scale }: NumberProps) {
  const { number, fault } = readNumber(text, !scale && step !== "any");
  return { number: scale && number ? Math.round(number * scale) : number, fault };
}

function boundsFault(number: number, { min, max, step, scale }: NumberProps): string {
  const [low, high] = [min, max].map((bound) => numberText(shownAs(bound ?? 0, scale)));
  if (number < (min ?? number)) return faultWords("too_low", { min: `${low}` });
  if (number > (max ?? number)) return faultWords("too_high", { max: `${high}` });
  return typeof step === "number" && number % step ? faultWords("off_step", { step }) : "";
}

function faultOf(text: string, props: NumberProps): string {
  const { number, fault } = read(text, props);
  if (fault) return faultWords(fault);
  return number === undefined ? "" : boundsFault(number, props);
}

/** One step up or down from `value`, within the bounds. An empty box counts as 0. */
export function stepped(by: number, props: NumberProps): number {
  const { value = 0, min = -Infinity, max = Infinity, step, scale = 1 } = props;
  const size = typeof step === "number" ? step : scale;
  const next = ((by > 0 ? Math.floor(value / size) : Math.ceil(value / size)) + by) * size;
  return Math.max(min, Math.min(Math.floor(max / size) * size, next));
}

/**
 * What was typed stays as it is, until `value` changes for another cause. Only a sound number that
 * the owner answers with another gives way to it at once.
 */
function useTyped(props: NumberProps): [string | undefined, (text: string) => void] {
  const typed = useRef<{ text: string; answer?: { value?: number } }>();
  const [, redraw] = useRedraw();
  const { value, onChange } = props;
  if (typed.current) {
    const { text, answer = { value } } = typed.current;
    const { number = value } = read(text, props);
    const overruled = (value ?? number) !== number && !faultOf(text, props);
    typed.current = answer.value !== value || overruled ? undefined : { text, answer };
  }
  const type = (text: string) => {
    typed.current = { text };
    onChange(read(text, props).number);
    redraw();
  };
  return [typed.current?.text, type];
}

function keypadOf({ min = -1, step, scale }: NumberProps) {
  if (min < 0 && KEYPAD_LACKS_MINUS) return "text";
  return scale || step === "any" ? "decimal" : "numeric";
}

export function NumberInput(props: NumberProps) {
  const { value, onChange, min, max, step, scale, placeholder, onKeyDown, ...rest } = props;
  const [typed, type] = useTyped(props);
  const [now, low, high] = [value, min, max].map((each) => each && shownAs(each, scale));
  const held = now === undefined ? undefined : numberText(now, false);
  const text = typed ?? held ?? "";
  return (
    <input
      ref={(input) => input?.setCustomValidity(faultOf(text, props))}
      class="input"
      role="spinbutton"
      aria-valuenow={now}
      aria-valuemin={low}
      aria-valuemax={high}
      inputMode={keypadOf(props)}
      autocomplete="off"
      value={text}
      // An owner may hold a number while the box is empty: that is what would be sent.
      placeholder={held ?? placeholder}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={(event) => {
        const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!by) return onKeyDown?.(event);
        event.preventDefault();
        onChange(stepped(by, props));
      }}
      {...rest}
    />
  );
}
