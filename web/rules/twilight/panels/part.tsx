import type { ComponentChildren } from "preact";

/** A titled part of a panel. */
export function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack part">
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}
