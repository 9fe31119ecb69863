// The forms that are better made by hand than from a command's schema.

import { useState } from "preact/hooks";
import {
  CheckField,
  LongTextField,
  NumberField,
  SelectField,
  TextField,
} from "../../../lib/ui/fields";
import type { FormProps } from "../../common/describe";
import { engineFields } from "../../common/engine-words";
import { UnitSteppers } from "../board/units";
import { ItemCard } from "../panels/items";
import { armoured, unitsBy, unitValues } from "../units";
import type { AnyView } from "../variant";
import {
  ITEM_KINDS,
  SYSTEM_FLAGS,
  UNITS,
  type Unit,
  type UnitChanges,
  type Units,
  type UnitValues,
} from "../view";
import { fieldNames } from "../words/commands";
import { kindName, namedOptions, playerOptions, unitName } from "../words/names";

type Props = FormProps<AnyView>;

type Name = Parameters<typeof fieldNames>[0];
const ANY_UNITS = unitsBy(() => 99);

/** A field's label, its value and the way to change it. */
function binder({ command, onChange }: Props) {
  return <T,>(name: Name, blank: T) => ({
    label: fieldNames(name),
    value: (command[name] ?? blank) as T,
    onChange: (value: T) => onChange({ ...command, [name]: value }),
  });
}

function Reason({ command, onChange }: Props) {
  return (
    <TextField
      label={engineFields("reason")}
      value={`${command.reason ?? ""}`}
      onChange={(reason) => onChange({ ...command, reason: reason || undefined })}
    />
  );
}

function Whom(props: Props & { required?: boolean }) {
  const { view, command, onChange, omit, required } = props;
  if (omit?.includes("player")) return null;
  return (
    <SelectField
      {...binder(props)("player", "")}
      {...{ required, blank: "—", options: playerOptions(view) }}
      onChange={(player) => onChange({ ...command, player: player || undefined })}
    />
  );
}

function Letter(props: Props) {
  const field = binder(props);
  const isMessage = props.command.type === "message";
  return (
    <>
      {isMessage && <Whom {...props} required />}
      <TextField {...field(isMessage ? "subject" : "title", "")} required />
      <LongTextField {...field("text", "")} />
    </>
  );
}

function GiveGoods(props: Props) {
  const { view, command } = props;
  const field = binder(props);
  const others = playerOptions(view).filter(({ value }) => value !== command.player);
  return (
    <>
      <Whom {...props} required />
      <SelectField
        {...field<string>("to", "")}
        label={fieldNames("receiver")}
        blank="—"
        options={others}
        required
      />
      <NumberField {...field<number | undefined>("goods", undefined)} min={1} required />
    </>
  );
}

function SetSystem(props: Props) {
  const field = binder(props);
  return (
    <>
      <div class="columns">
        <TextField {...field("name", "")} />
        <TextField {...field("wormhole", "")} />
        <NumberField {...field<number | undefined>("q", undefined)} required />
        <NumberField {...field<number | undefined>("r", undefined)} required />
      </div>
      {SYSTEM_FLAGS.map((flag) => (
        <CheckField key={flag} {...field(flag, false)} />
      ))}
    </>
  );
}

function SetUnits(props: Props) {
  const { view, command } = props;
  const field = binder(props);
  const units = field<Units>("units", {});
  const owner = view.planets[`${command.planet}`]?.owner ?? `${command.player}`;
  return (
    <>
      {!command.planet && <Whom {...props} required />}
      <UnitSteppers {...units} most={ANY_UNITS} note={() => ""} />
      <UnitSteppers
        {...field<Units>("damaged", {})}
        most={armoured(view, owner, units.value)}
        note={() => fieldNames("damaged")}
      />
      <Reason {...props} />
    </>
  );
}

/** One kind of unit at a time. An empty box leaves that value as it is. */
function Changes(props: Props) {
  const { view, command } = props;
  const { value: changes, onChange } = binder(props)<UnitChanges>("changes", {});
  const [unit, setUnit] = useState((Object.keys(changes)[0] ?? "infantry") as Unit);
  const values = unitValues(view, `${command.player}`)[unit];
  const label = (each: Unit) => `${unitName(each)}${changes[each] ? " ✓" : ""}`;
  return (
    <>
      <SelectField
        label={fieldNames("changes")}
        options={UNITS.map((value) => ({ value, label: label(value) }))}
        value={unit}
        onChange={setUnit}
      />
      <div class="columns narrow">
        {(Object.keys(values) as (keyof UnitValues)[]).map((name) => (
          <NumberField
            key={`${unit} ${name}`}
            label={fieldNames(name)}
            min={0}
            placeholder={`${values[name]}`}
            value={changes[unit]?.[name]}
            onChange={(value) =>
              onChange({ ...changes, [unit]: { ...changes[unit], [name]: value } })
            }
          />
        ))}
      </div>
    </>
  );
}

function SetValues(props: Props) {
  return (
    <>
      <Whom {...props} />
      <Changes {...props} />
      <CheckField {...binder(props)("reset", false)} />
      <Reason {...props} />
    </>
  );
}

function DefineItem(props: Props) {
  const { kind } = props.command;
  const field = binder(props);
  const traits = field<Record<string, number | undefined>>("traits", {});
  const kinds = ITEM_KINDS.map((value) => ({ value, label: kindName(value) }));
  return (
    <>
      <TextField {...field("name", "")} required />
      <div class="columns">
        <SelectField {...field<string>("kind", "")} blank="—" options={kinds} required />
        <NumberField {...field<number | undefined>("value", undefined)} min={0} />
        {Object.entries(traits.value).map(([name, value]) => (
          <NumberField
            key={name}
            label={fieldNames.find(name) ?? name}
            value={value}
            onChange={(next) => traits.onChange({ ...traits.value, [name]: next })}
          />
        ))}
      </div>
      <LongTextField {...field("text", "")} />
      {(kind === "race" || kind === "technology") && <Changes {...props} />}
      {kind === "race" && (
        <UnitSteppers {...field<Units>("units", {})} most={ANY_UNITS} note={() => ""} />
      )}
    </>
  );
}

/** Shows the card itself, so that nobody lets go of the wrong one. */
function FromHand(props: Props) {
  const { view, command, onChange, omit } = props;
  return (
    <>
      <Whom {...props} required />
      {!omit?.includes("item") && (
        <SelectField {...binder(props)("item", "")} options={namedOptions(view.items)} />
      )}
      <ItemCard view={view} id={`${command.item}`} />
      {command.type === "play_item" && (
        <TextField
          {...binder(props)("note", "")}
          onChange={(note) => onChange({ ...command, note: note || undefined })}
        />
      )}
    </>
  );
}

export const FORMS = {
  play_item: FromHand,
  discard_item: FromHand,
  give_goods: GiveGoods,
  message: Letter,
  post_news: Letter,
  set_system: SetSystem,
  set_units: SetUnits,
  set_values: SetValues,
  define_item: DefineItem,
};
