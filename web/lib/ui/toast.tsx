import type { ComponentChildren } from "preact";
import { Store, useStore } from "../store";
import { Button } from "./button";
import { Notice, type Tone } from "./notice";

interface Toast {
  id: number;
  text: ComponentChildren;
  tone?: Tone;
  action?: { label: string; run(): void };
}

interface Options extends Pick<Toast, "tone" | "action"> {
  /** Takes the place of those that are showing. */
  alone?: boolean;
}

const toasts = new Store<Toast[]>([]);
let count = 0;

const dismiss = (id: number) => toasts.set(toasts.value.filter((shown) => shown.id !== id));

/** A passing word, and the way to take it back. What must not be missed belongs on the page. */
export function toast(text: ComponentChildren, { alone, ...options }: Options = {}): () => void {
  const id = ++count;
  const kept = alone ? [] : toasts.value.slice(-2);
  toasts.set([...kept, { id, text, tone: "good", ...options }]);
  setTimeout(() => dismiss(id), options.action ? 8000 : 4500);
  return () => dismiss(id);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {useStore(toasts).map(({ id, text, tone, action }) => (
        <Notice key={id} tone={tone}>
          <span>{text}</span>
          {action && (
            <Button
              onClick={() => {
                dismiss(id);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
        </Notice>
      ))}
    </div>
  );
}
