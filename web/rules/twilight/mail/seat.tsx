// Whoever a form acts for, and the parts that the forms share.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Answer, usePreview } from "../../../lib/hooks";
import type { Command, Id, Preview } from "../../../lib/protocol";
import type { ButtonKind } from "../../../lib/ui/button";
import type { IconName } from "../../../lib/ui/icon";
import { toggled } from "../lists";
import { Act } from "../panels/act";
import { ItemPicker } from "../panels/items";
import type { AtTable, Table } from "../variant";
import type { Legal, MailEvent, MailView } from "./view";
import { mailCommands } from "./words/commands";

export type AtMail = AtTable<MailView>;

export interface Seat {
  table: Table<MailView>;
  view: MailView;
  /** The viewer, or the player for whom the GM acts. */
  player: Id;
  legal: Legal;
}

/** The form of one command, shown while that is legal. */
export type Offered<Type extends keyof Legal> = { seat: Seat; offer: NonNullable<Legal[Type]> };

const signed = ({ player, view }: Seat, command?: Command) =>
  command && { player, if_stage: view.stage, ...command };

/** What the server would answer, asked again at each change of the form. */
export function useTrial(seat: Seat, command?: Command) {
  return usePreview(seat.table.campaign, signed(seat, command)) as Answer<Preview<MailEvent>>;
}

interface SendProps {
  seat: Seat;
  type: Parameters<typeof mailCommands>[0];
  fields?: Record<string, unknown>;
  disabled?: boolean;
  label?: string;
  /** The label while the form is empty. The button is then plain, so as not to invite a slip. */
  instead?: string | false;
  kind?: ButtonKind;
  icon?: IconName;
}

export function Send({ seat, type, fields, disabled, label, instead, kind, icon }: SendProps) {
  const command = disabled ? undefined : signed(seat, { type, ...fields });
  return (
    <Act
      table={seat.table}
      label={instead || (label ?? mailCommands(type))}
      kind={instead ? "plain" : kind}
      {...{ command, icon }}
    />
  );
}

/** The buttons that end a form, which stay in sight under a long one. */
export function Foot({ children }: { children: ComponentChildren }) {
  return <div class="row step-foot">{children}</div>;
}

/** Cards to choose among: one of them, or with `many` any number. */
export function useCards(view: MailView, ids: Id[], many = false) {
  const [picked, pick] = useState<Id[]>([]);
  const chosen = picked.filter((id) => ids.includes(id));
  const onPick = (id: Id) => pick(many ? toggled(chosen, id) : [id]);
  const cards = <ItemPicker {...{ view, ids, chosen, many, onPick }} />;
  return { chosen, item: chosen[0], cards };
}
