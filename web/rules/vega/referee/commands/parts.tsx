// What the commands' forms are made of.
import type { Command, Id } from "../../../../lib/protocol";
import { CheckField, SelectField, TextField } from "../../../../lib/ui/fields";
import type { Me, Place, VegaView } from "../../view";
import { field } from "../../words/commands";
import { armyCommand } from "./catalogue";
import { armyIds, armyOptions, including, placeOption, zoneIds } from "./choices";

export interface Editor {
  view: VegaView;
  command: Command;
  onChange(command: Command): void;
  /** Fields that were settled before the form opened, such as its army, and are not shown. */
  fixed?: string[];
  /** Whom the army can supply, as the server says. Without it, every ally is offered. */
  choices?: Me;
}

/** `record` with `changes`, where undefined removes a member. */
export function merged<T extends object>(record: T, changes: Record<string, unknown>): T {
  const members = Object.entries({ ...record, ...changes });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined)) as T;
}

/** Ties lib's fields to a command's: `<NumberField {...bind(editor).number("px")} />`. */
export function bind({ command, onChange }: Pick<Editor, "command" | "onChange">) {
  const set = (changes: Record<string, unknown>) => onChange(merged(command, changes));
  const member = <T,>(name: string) => (command[name] ?? {}) as Record<Id, T>;
  return {
    set,
    text: (name: string) => ({
      value: (command[name] ?? "") as string,
      onChange: (value: string) => set({ [name]: value || undefined }),
    }),
    number: (name: string, unit = 1) => ({
      value: command[name] === undefined ? undefined : (command[name] as number) / unit,
      onChange: (value?: number) =>
        set({ [name]: value === undefined ? value : Math.round(value * unit) }),
    }),
    flag: (name: string, unsaid = false) => ({
      value: (command[name] ?? unsaid) as boolean,
      onChange: (value: boolean) => set({ [name]: value === unsaid ? undefined : value }),
    }),
    /** One id's value in a field that maps ids. */
    entry: <T,>(name: string, id: Id) => ({
      value: member<T>(name)[id],
      onChange: (value?: T) => {
        const map = merged(member<T>(name), { [id]: value === "" ? undefined : value });
        set({ [name]: Object.keys(map).length > 0 ? map : undefined });
      },
    }),
    /** Whether an id is in a field that lists ids. */
    listed: (name: string, id: Id) => {
      const list = (command[name] ?? []) as Id[];
      return {
        value: list.includes(id),
        onChange: (ticked: boolean) =>
          set({ [name]: ticked ? [...list, id] : list.filter((other) => other !== id) }),
      };
    },
  };
}

type Subject = Editor & { among?: Id[] };

/** Another subject starts the form again: its other fields spoke of the last one. */
function restart({ command, onChange }: Editor, subject: Command): void {
  onChange(merged(subject, { reason: command.reason }));
}

export function ArmyField(props: Subject) {
  const { view, command, among = armyIds(view) } = props;
  if (props.fixed?.includes("army")) return null;
  return (
    <SelectField
      required
      label={field("army")}
      blank={field("choose")}
      value={(command.army ?? "") as Id}
      options={armyOptions(view, including(among, command.army))}
      onChange={(army) =>
        restart(props, merged(armyCommand(view, command.type, army), { zone: keptZone(command) }))
      }
    />
  );
}

/** A contingent's battle is chosen before its army. */
const keptZone = ({ type, zone }: Command) => (type === "reinforce" ? zone : undefined);

export function ZoneField(props: Subject) {
  const { view, command, among = zoneIds(view) } = props;
  if (props.fixed?.includes("zone")) return null;
  return (
    <SelectField
      required
      label={field("zone")}
      blank={field("choose")}
      value={(command.zone ?? "") as Id}
      options={including(among, command.zone).map((id) => placeOption(view, id))}
      onChange={(zone) => restart(props, { type: command.type, zone })}
    />
  );
}

export function BattleField(props: Editor) {
  return (
    <ZoneField {...props} among={zoneIds(props.view).filter((id) => props.view.battles[id])} />
  );
}

export function DestinationField(props: Editor & { among: Place[] }) {
  return (
    <SelectField
      required
      label={field("to")}
      blank={field("choose")}
      options={including(props.among, props.command.to).map((id) => placeOption(props.view, id))}
      {...bind(props).text("to")}
    />
  );
}

export function ReasonField(props: Editor & { optional?: boolean; hint?: string }) {
  return (
    <TextField
      name="reason"
      label={field("reason")}
      hint={props.hint}
      required={!props.optional}
      {...bind(props).text("reason")}
    />
  );
}

export function OutOfTurnField(props: Editor) {
  return <CheckField label={field("out_of_turn")} {...bind(props).flag("out_of_turn")} />;
}
