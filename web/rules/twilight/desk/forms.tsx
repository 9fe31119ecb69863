// What a command's schema cannot draw well. The other fields are left to it.

import { useState } from "preact/hooks";
import type { TwilightCommand } from "wire/twilight";
import { bind, merged } from "../../../lib/entry/bind";
import type { Draft, Of } from "../../../lib/entry/traits";
import { Choice, NumberField, SelectField } from "../../../lib/ui/fields";
import type { OwnFormProps } from "../../common/describe";
import { UnitSteppers } from "../board/units";
import { ItemCard } from "../panels/items";
import { armoured, atMost, count, unitsBy, unitValues } from "../units";
import type { AnyView } from "../variant";
import { STATS, UNITS, type Unit, type UnitChanges, type Units, type UnitValues } from "../view";
import { fieldNames } from "../words/commands";
import { optionsOf, playerName, playerOptions, unitName, unitsText } from "../words/names";
import { t } from "../words/screens";

export type Props<Type, V = AnyView> = OwnFormProps<V, Draft<Of<TwilightCommand, Type>>>;

const ANY_UNITS = unitsBy(() => 999);
const noNote = () => "";

function GiveGoods({ Fields, ...props }: Props<"give_goods">) {
  const { view, command, onChange } = props;
  const options = playerOptions(view).filter(({ value }) => value !== command.player);
  const to = bind(command, onChange).text("to");
  return (
    <>
      <Fields {...props} only={["player"]} />
      <SelectField {...to} label={fieldNames("receiver")} blank="—" options={options} required />
      <Fields {...props} only={["goods"]} />
    </>
  );
}

/** Whenever a garrison would change hands, the form says what becomes of it. */
function SetPlanet({ Fields, ...props }: Props<"set_planet">) {
  const { view, command, onChange } = props;
  const { owner: holder = "nobody", units } = view.planets[command.planet ?? ""] ?? {};
  const { owner = holder, disband } = command;
  const isHandover = (to: string) => to !== holder && count(units) > 0;
  const heir = owner === "nobody" ? undefined : owner;
  return (
    <>
      <Fields {...props} only={["planet", "system", "name", "resources", "influence"]} />
      <SelectField
        label={fieldNames("owner")}
        blank="—"
        options={playerOptions(view)}
        value={heir ?? ""}
        onChange={(id) => {
          const to = id || "nobody";
          onChange(merged(command, { owner: to, disband: isHandover(to) || undefined }));
        }}
      />
      {(disband || isHandover(owner)) && (
        <Choice
          list
          label={t("garrison", { units: unitsText(units) })}
          options={[
            { value: "disband", label: t("disband") },
            { value: "pass", label: t("handOver", { player: playerName(view, heir) }) },
          ]}
          value={disband ? "disband" : "pass"}
          onChange={(fate) => onChange({ ...command, disband: fate === "disband" })}
        />
      )}
      <Fields {...props} only={["exhausted", "station", "removed"]} />
    </>
  );
}

function SetUnits({ Fields, ...props }: Props<"set_units">) {
  const { view, command, onChange } = props;
  const { planet = "", player = view.planets[planet]?.owner, units = {}, damaged } = command;
  const { set, member } = bind(command, onChange);
  const frail = (among: Units) => armoured(view, player, among);
  return (
    <>
      <Fields {...props} only={["planet", "system", "player"]} />
      {(planet || player) && (
        <>
          <UnitSteppers
            {...{ most: ANY_UNITS, value: units, note: noNote }}
            onChange={(next) =>
              set({ units: next, damaged: damaged && atMost(damaged, frail(next)) })
            }
          />
          <UnitSteppers
            {...member("damaged", {})}
            most={{ ...damaged, ...frail(units) }}
            note={() => fieldNames("damaged")}
          />
          <Fields {...props} only={["reason"]} />
        </>
      )}
    </>
  );
}

/** One kind of unit at a time. An empty box leaves that value as it is. */
function Changes(props: {
  base: Record<Unit, UnitValues>;
  value?: UnitChanges;
  onChange(changes: UnitChanges): void;
}) {
  const { base, value: changes = {}, onChange } = props;
  const [unit, setUnit] = useState(UNITS.find((each) => changes[each]) ?? "infantry");
  const { number } = bind(changes[unit] ?? {}, (stats) =>
    onChange(merged(changes, { [unit]: Object.keys(stats).length > 0 ? stats : undefined })),
  );
  const label = (each: Unit) => `${unitName(each)}${changes[each] ? " ✓" : ""}`;
  return (
    <>
      <SelectField
        label={fieldNames("changes")}
        options={optionsOf(UNITS, label)}
        value={unit}
        onChange={setUnit}
      />
      <div key={unit} class="auto-grid columns narrow">
        {STATS.map((name) => (
          <NumberField
            key={name}
            {...number(name)}
            {...{ label: fieldNames(name), min: 0, placeholder: `${base[unit][name]}` }}
          />
        ))}
      </div>
    </>
  );
}

function SetValues({ Fields, ...props }: Props<"set_values">) {
  const { view, command, onChange } = props;
  const changes = bind(command, onChange).member("changes", {});
  return (
    <>
      <Fields {...props} only={["player"]} />
      <Changes {...changes} base={unitValues(view, command.player)} />
      <Fields {...props} only={["reset", "reason"]} />
    </>
  );
}

function DefineItem({ Fields, ...props }: Props<"define_item">) {
  const { view, command, onChange } = props;
  const { kind, traits = {}, changes, units } = command;
  const { member, entry } = bind(command, onChange);
  const [named] = useState(Object.keys(traits));
  return (
    <>
      <Fields {...props} only={["item", "name", "kind", "value", "text"]} />
      {(command.options || kind === "political_card") && <Fields {...props} only={["options"]} />}
      {named.map((name) => (
        <NumberField key={name} {...entry("traits", name)} label={fieldNames.find(name) ?? name} />
      ))}
      {(changes || kind === "race" || kind === "technology") && (
        <Changes {...member("changes", {})} base={view.units} />
      )}
      {(units || kind === "race") && (
        <UnitSteppers {...member("units", {})} most={ANY_UNITS} note={noNote} />
      )}
    </>
  );
}

/** Shows the card itself, so that nobody lets go of the wrong one. */
function FromHand({ Fields, ...props }: Props<"play_item" | "discard_item">) {
  return (
    <>
      <ItemCard view={props.view} id={props.command.item ?? ""} />
      <Fields {...props} />
    </>
  );
}

export const FORMS = {
  play_item: FromHand,
  discard_item: FromHand,
  give_goods: GiveGoods,
  set_planet: SetPlanet,
  set_units: SetUnits,
  set_values: SetValues,
  define_item: DefineItem,
};
