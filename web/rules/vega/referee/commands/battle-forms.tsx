// V8, V9 and V12: what happens in a battle before its result.
import { dictionary } from "../../../../lib/i18n";
import { CheckField, NumberField, SelectField } from "../../../../lib/ui/fields";
import { ArmyLabel } from "../../labels";
import { type Battle, COMMS_USES } from "../../view";
import { term } from "../../words";
import { field } from "../../words/commands";
import { battleZone } from "./catalogue";
import { armyIds, commsUsers } from "./choices";
import { ArmyField, BattleField, bind, DestinationField, type Editor, ReasonField } from "./parts";
import { SpoilsFields } from "./spoils-fields";

const t = dictionary({
  en: {
    spectators: "Spectators: tick the armies that do not fight",
    points: "Points of the contingent",
    use: "Use",
  },
  fr: {
    spectators: "Spectateurs : cochez les armées qui ne combattent pas",
    points: "Points du contingent",
    use: "Usage",
  },
});

const battleOf = ({ view, command }: Editor): Battle | undefined =>
  view.battles[battleZone(view, command) ?? ""];

export function BeginForm(props: Editor) {
  const { view } = props;
  const present = battleOf(props)?.armies ?? {};
  return (
    <>
      <BattleField {...props} />
      <fieldset class="field" hidden={!battleOf(props)}>
        <legend>{t("spectators")}</legend>
        {armyIds(view, ({ id }) => id in present).map((id) => (
          <CheckField
            key={id}
            label={<ArmyLabel view={view} id={id} />}
            {...bind(props).listed("spectators", id)}
          />
        ))}
      </fieldset>
    </>
  );
}

export function ReinforceForm(props: Editor) {
  const { attacker, defender } = battleOf(props) ?? {};
  const lenders = armyIds(
    props.view,
    ({ alliance, contingent }) => !contingent && [attacker, defender].includes(alliance),
  );
  return (
    <>
      <BattleField {...props} />
      <ArmyField {...props} among={lenders} />
      <NumberField required label={t("points")} min={1} {...bind(props).number("points")} />
    </>
  );
}

export function RecallForm(props: Editor) {
  return (
    <>
      <ArmyField {...props} among={armyIds(props.view, ({ contingent }) => !!contingent)} />
      <ReasonField {...props} optional />
    </>
  );
}

/** `retreat` and `extract`. */
export function RefusalForm(props: Editor) {
  const { view, command } = props;
  const present = battleOf(props)?.armies ?? {};
  const side = view.armies[`${command.army}`]?.alliance;
  const enemies = armyIds(view, ({ id, alliance }) => id in present && alliance !== side);
  return (
    <>
      <ArmyField
        {...props}
        among={armyIds(view, ({ at }) => view.battles[at]?.phase === "pending")}
      />
      {command.type === "retreat" && (
        <DestinationField {...props} among={present[`${command.army}`]?.retreats ?? []} />
      )}
      <SpoilsFields {...props} winners={enemies} />
    </>
  );
}

export function CommsForm(props: Editor) {
  const entitled = Object.values(props.view.battles).flatMap((battle) =>
    commsUsers(props.view, battle),
  );
  return (
    <>
      <ArmyField {...props} among={entitled} />
      <SelectField
        required
        blank={field("choose")}
        label={t("use")}
        options={COMMS_USES.map((value) => ({ value, label: term(value) }))}
        {...bind(props).text("use")}
      />
    </>
  );
}

export function CancelForm(props: Editor) {
  return (
    <>
      <BattleField {...props} />
      <ReasonField {...props} />
    </>
  );
}
