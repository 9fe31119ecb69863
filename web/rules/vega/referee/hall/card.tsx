import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../../../lib/ui/icon";

export function Card(props: { title: string; icon: IconName; children: ComponentChildren }) {
  return (
    <section class="card stack hall-card" aria-label={props.title}>
      <h2>
        <Icon name={props.icon} /> {props.title}
      </h2>
      {props.children}
    </section>
  );
}
