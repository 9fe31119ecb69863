import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "./back";
import { Button } from "./button";
import { common } from "./words";

interface Props {
  title: ComponentChildren;
  onClose(): void;
  /** Called on Enter in a field, or by a `type="submit"` button, once every field is valid. */
  onSubmit?(): void;
  /** Buttons, which stay in sight under a long body. */
  footer?: ComponentChildren;
  wide?: boolean;
  /** What was sent awaits its answer, so the fields can no longer be changed. */
  busy?: boolean;
  children: ComponentChildren;
}

let clickedIn: Element | null = null;

// The second half of a double click must not fall on the dialog that the first half opened, nor on
// what lay under the one that it closed.
function guardDoubleClick(event: MouseEvent): void {
  const dialog = event.target instanceof Element ? event.target.closest("dialog") : null;
  if (event.detail > 1 && dialog !== clickedIn) {
    event.preventDefault();
    event.stopPropagation();
  } else clickedIn = dialog;
}

globalThis.addEventListener?.("click", guardDoubleClick, { capture: true });

/** An inert field loses the focus. After a refusal it gets it back, to be mended. */
function useFocusBack(busy = false): void {
  const focused = useRef<Element | null>(null);
  if (busy) focused.current ??= document.activeElement;
  useLayoutEffect(() => {
    if (busy) return;
    if (focused.current instanceof HTMLElement) focused.current.focus();
    focused.current = null;
  }, [busy]);
}

/** A modal form, open for as long as it is rendered. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, onSubmit, footer, wide, busy, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (!element?.querySelector("[autofocus]")) element?.focus();
    return () => element?.close();
  }, []);
  useFocusBack(busy);
  useBack(onClose);
  const handle = (action?: () => void) => (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    action?.();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog dialog-wide" : "dialog"}
      aria-labelledby={heading}
      aria-busy={busy}
      tabIndex={-1}
      onCancel={(event) => event.target === dialog.current && handle(onClose)(event)}
    >
      <form onSubmit={handle(onSubmit)}>
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <Button kind="quiet" icon="close" label={common("close")} onClick={onClose} />
        </div>
        <div class="dialog-body stack" inert={busy}>
          {children}
        </div>
        {footer && <div class="dialog-foot">{footer}</div>}
      </form>
    </dialog>
  );
}
