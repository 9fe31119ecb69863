// Whoever a form acts for, and the parts that the forms share.
import type { ComponentChildren } from "preact";
import type { TwilightCommand } from "wire/twilight";
import { useKept } from "../../../lib/entry/bind";
import type { Id } from "../../../lib/protocol";
import type { ButtonKind } from "../../../lib/ui/button";
import type { IconName } from "../../../lib/ui/icon";
import { EntryButton } from "../commands";
import { toggled } from "../lists";
import { ItemPicker } from "../panels/items";
import type { AtTable, Table } from "../variant";
import { commandName } from "../words";
import type { Legal, MailView } from "./view";

export type AtMail = AtTable<MailView>;

export interface Seat extends Table<MailView> {
  /** The viewer, or the player for whom the GM acts. */
  player: Id;
  legal: Legal;
}

/** The form of one command, shown while that is legal. */
export type Offered<Type extends keyof Legal> = { seat: Seat; offer: NonNullable<Legal[Type]> };

/** A half-made choice. It outlasts a reload, but neither its step of the game nor its `offer`. */
export function useChoice<T>(seat: Seat, name: string, offer: unknown, first: T) {
  const { round, stage, action } = seat.view;
  const about = JSON.stringify([round, stage, action, offer]);
  const [kept, keep] = useKept<{ about: string; value: T }>(
    seat.campaign,
    `${seat.player}.${name}`,
  );
  return [
    kept?.about === about ? kept.value : first,
    (value: T) => keep({ about, value }),
  ] as const;
}

/** Cards to choose among: one of them, or with `many` any number. */
export function useCards(seat: Seat, ids: Id[], many = false) {
  const [chosen, pick] = useChoice<Id[]>(seat, "cards", ids, []);
  const onPick = (id: Id) => pick(many ? toggled(chosen, id) : [id]);
  const cards = <ItemPicker view={seat.view} {...{ ids, chosen, many, onPick }} />;
  return { chosen, item: chosen[0] ?? "", cards };
}

type Unsigned<C> = C extends { player: Id } ? Omit<C, "player"> : never;

interface SendProps {
  seat: Seat;
  command: Unsigned<TwilightCommand>;
  disabled?: boolean;
  /** Says beforehand why it would be refused. */
  preview?: boolean | "first";
  label?: string;
  /** The label while the form is empty. The button is then plain, so as not to invite a slip. */
  instead?: string | false;
  kind?: ButtonKind;
  icon?: IconName;
}

export function Send(props: SendProps) {
  const { seat, command, disabled, preview, label, instead, kind = "primary", icon } = props;
  const { campaign, view, player } = seat;
  return (
    <EntryButton
      {...{ campaign, preview }}
      command={disabled ? undefined : { ...command, player }}
      button={{ kind: instead ? "plain" : kind, icon }}
    >
      {instead || (label ?? commandName(view, command.type))}
    </EntryButton>
  );
}

/** The button that ends a form, after any `children`. They stay in sight under a long one. */
export function Finish({ children, ...send }: SendProps & { children?: ComponentChildren }) {
  return (
    <div class="row step-foot">
      {children}
      <Send {...send} />
    </div>
  );
}

/** Its buttons send nothing while one of its boxes cannot be read. */
export function Step({ children }: { children: ComponentChildren }) {
  return (
    <form class="stack part step" onSubmit={(event) => event.preventDefault()}>
      {children}
    </form>
  );
}
