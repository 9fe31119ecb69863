import type { ComponentChildren } from "preact";
import { useNow } from "../../../lib/hooks";
import { countdown } from "../../../lib/time";
import type { AtDesk } from "./desk";

export type Fact = [name: string, value: ComponentChildren];

/** Names and values. One with no value is left out. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl class="desk-facts">
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** The time left until the campaign time `to`. */
export function Countdown({ desk, to }: AtDesk & { to: number }) {
  return <>{countdown(to - useNow(desk.campaign))}</>;
}
