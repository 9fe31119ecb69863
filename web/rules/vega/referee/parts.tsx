// Small pieces that several of the desk's tabs show.
import type { ComponentChildren, ComponentProps } from "preact";
import { useNow } from "../../../lib/hooks";
import type { Id } from "../../../lib/protocol";
import { countdown } from "../../../lib/time";
import { ConnectionBanner } from "../../../lib/ui/connection";
import { Icon, type IconName } from "../../../lib/ui/icon";
import { Notice } from "../../../lib/ui/notice";
import { OutboxTray } from "../../../lib/ui/outbox-tray";
import type { Account } from "../labels";
import type { AtDesk } from "./desk";

/** The link to the server and the outbox, whose late entries are offered their own time. */
export function Banners({ desk: { campaign, open } }: AtDesk) {
  return (
    <div class="desk-banners">
      <ConnectionBanner campaign={campaign} />
      <OutboxTray
        campaign={campaign}
        onBackdate={(command, { key }) =>
          open({ kind: "correction", command, onDone: () => campaign.outbox.remove(key) })
        }
      />
    </div>
  );
}

export type Fact = [name: ComponentChildren, value: ComponentChildren];

/** Names and values. One with no value is left out. */
export function Facts({ facts, label }: { facts: Fact[]; label?: string }) {
  const told = facts.filter(([, value]) => value || value === 0);
  return (
    <dl class="desk-facts" aria-label={label}>
      {told.map(([name, value]) => (
        <>
          <dt class="muted">{name}</dt>
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}

/** The time left until the campaign time `to`. */
export function Countdown({ desk, to }: AtDesk & { to: number }) {
  return countdown(to - useNow(desk.campaign));
}

/** A whole line of a list, which opens its subject's dossier. */
export function Opener(
  props: AtDesk & { kind: Account; id: Id; class?: string; children: ComponentChildren },
) {
  const { desk, kind, id, class: look = "", children } = props;
  return (
    <button type="button" class={`desk-row ${look}`} onClick={() => desk.open({ kind, id })}>
      {children}
    </button>
  );
}

/** A notice with the button that deals with it. */
export function Prompt({
  text,
  children,
  ...look
}: ComponentProps<typeof Notice> & { text: string }) {
  return (
    <Notice {...look}>
      <div class="spread alert-line">
        <p>{text}</p>
        {children}
      </div>
    </Notice>
  );
}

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
