// A kind of campaign other than the usual one: a single line, until it is unfolded.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export function Fold(props: { title: string; about?: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details
      class="card further"
      aria-label={props.title}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <strong>{props.title}</strong> <span class="muted">{props.about}</span>
      </summary>
      {open && props.children}
    </details>
  );
}
