// V10: a battle's result or a concession, and the choices that follow from it.
import { useRef } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Command, Id } from "../../../../lib/protocol";
import { Choice, NumberField, SelectField } from "../../../../lib/ui/fields";
import { tint } from "../../../common/colour";
import { AllianceLabel, ArmyLabel } from "../../labels";
import type { Amounts, VegaView } from "../../view";
import { allianceName, armyName, term } from "../../words";
import { commanders, including, placeOption } from "./choices";
import { BattleField, bind, type Editor, merged } from "./parts";
import { SpoilsFields } from "./spoils-fields";

const t = dictionary({
  en: {
    vpOf: "VP of {alliance}",
    recovery: "Recovered PX ({n} on offer)",
    retreats: "Retreats",
    givesUp: "Who gives up?",
    objectives: "VP of all objectives",
    scored: "VP that they had scored",
  },
  fr: {
    vpOf: "PV de {alliance}",
    recovery: "PX récupérés ({n} en jeu)",
    retreats: "Replis",
    givesUp: "Qui abandonne ?",
    objectives: "PV de tous les objectifs",
    scored: "PV qu’ils avaient marqués",
  },
});

const battleOf = ({ view, command }: Pick<Editor, "view" | "command">) =>
  view.battles[`${command.zone}`];

/** The attacker, then the defender. A battle that is over has only its command to tell them. */
function sidesOf(view: VegaView, command: Command): Id[] {
  const battle = battleOf({ view, command });
  return battle ? [battle.attacker, battle.defender] : Object.keys(command.vp ?? {});
}

/** Who has won, by what is typed so far: a draw has no `winner`, and its attacker `leaves`. */
export function verdictOf(view: VegaView, command: Command) {
  const [attacker = "", defender = ""] = sidesOf(view, command);
  const beats = (winner: Id) => ({ winner, leaves: winner === attacker ? defender : attacker });
  if (command.type === "concede") {
    return command.alliance
      ? beats(command.alliance === attacker ? defender : attacker)
      : undefined;
  }
  const { [attacker]: first, [defender]: second } = (command.vp ?? {}) as Amounts;
  if (first === undefined || second === undefined) return undefined;
  if (first === second) return { winner: undefined, leaves: attacker };
  return beats(first > second ? attacker : defender);
}

/** Retreats and shares belong to one verdict: they are put aside while another is being typed. */
function useVerdictChoices(editor: Editor): Editor {
  const { view, command } = editor;
  const aside = useRef<Record<string, Record<string, unknown>>>({}).current;
  const name = (each: Command) => JSON.stringify(verdictOf(view, each) ?? null);
  const onChange = (next: Command) => {
    if (name(next) === name(command)) return editor.onChange(next);
    const { retreats, shares, weights } = command;
    aside[name(command)] = { retreats, shares, weights };
    const none = { retreats: undefined, shares: undefined, weights: undefined };
    editor.onChange(merged(next, aside[name(next)] ?? none));
  };
  return { ...editor, onChange };
}

/** Enter or a space leads to the other score, then to the button that confirms. */
function leadOn(event: KeyboardEvent): void {
  const input = event.currentTarget as HTMLInputElement;
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (input.value === "") return;
  const stops = [
    ...(input.form?.querySelectorAll<HTMLElement>(".side input, [type=submit]") ?? []),
  ];
  stops[stops.indexOf(input) + 1]?.focus();
}

function Side(props: Editor & { side: Id; first: boolean }) {
  const { view, side, first } = props;
  const battle = battleOf(props);
  return (
    <div class="side tinted" style={tint(view.alliances[side]?.colour)}>
      {battle && <p class="eyebrow">{term(first ? "attacker" : "defender")}</p>}
      <NumberField
        required
        min={0}
        autofocus={first}
        enterkeyhint="next"
        placeholder={term("vp")}
        label={<AllianceLabel view={view} id={side} />}
        aria-label={t("vpOf", { alliance: allianceName(view, side) })}
        onKeyDown={leadOn}
        {...bind(props).entry<number>("vp", side)}
      />
      <p class="muted">
        {commanders(view, battle, side)
          .map((id) => armyName(view, id))
          .join(" · ")}
      </p>
    </div>
  );
}

export function Recovery(props: Editor) {
  const { view, command } = props;
  const offered = view.zones[`${command.zone}`]?.recovery ?? 0;
  const credited = Object.keys(command.recovered ?? {});
  if (offered === 0 && credited.length === 0) return null;
  return (
    <fieldset class="group field per-army">
      <legend>{t("recovery", { n: offered })}</legend>
      {[...new Set([...commanders(view, battleOf(props)), ...credited])].map((id) => (
        <NumberField
          key={id}
          min={0}
          placeholder="0"
          label={<ArmyLabel view={view} id={id} />}
          {...bind(props).entry<number>("recovered", id)}
        />
      ))}
    </fieldset>
  );
}

function Retreats(props: Editor & { leaves: Id }) {
  const { view, leaves } = props;
  const fields = Object.entries(battleOf(props)?.armies ?? {}).flatMap(([id, { retreats }]) => {
    const { value = retreats[0] ?? "", onChange } = bind(props).entry<Id>("retreats", id);
    const options = including(retreats, value).map((zone) => placeOption(view, zone));
    if (view.armies[id]?.alliance !== leaves || options.length < 2) return [];
    const label = <ArmyLabel view={view} id={id} />;
    return <SelectField key={id} {...{ label, options, value, onChange }} />;
  });
  if (fields.length === 0) return null;
  return (
    <fieldset class="group field">
      <legend>{t("retreats")}</legend>
      {fields}
    </fieldset>
  );
}

function Aftermath(props: Editor) {
  const { winner, leaves } = verdictOf(props.view, props.command) ?? {};
  return (
    <div class="aftermath stack">
      <Recovery {...props} />
      {leaves && <Retreats {...props} leaves={leaves} />}
      {winner && (
        <SpoilsFields {...props} winners={commanders(props.view, battleOf(props), winner)} />
      )}
    </div>
  );
}

export function Scores(props: Editor) {
  // A score that is being retyped leaves the command for a moment; its box must not.
  const known = useRef<Record<Id, Id[]>>(Object.create(null)).current;
  const zone = `${props.command.zone}`;
  if (battleOf(props) || !known[zone]) known[zone] = sidesOf(props.view, props.command);
  return (
    <div class="sides">
      {known[zone].map((side, index) => (
        <Side key={side} {...props} side={side} first={index === 0} />
      ))}
    </div>
  );
}

export function ResultForm(props: Editor) {
  const editor = useVerdictChoices(props);
  return (
    <>
      <BattleField {...props} />
      <Scores {...editor} />
      <Aftermath {...editor} />
    </>
  );
}

export function ConcedeForm(props: Editor) {
  const { view, command } = props;
  const editor = useVerdictChoices(props);
  const { text, number } = bind(editor);
  const options = including(sidesOf(view, command), command.alliance).map((value) => ({
    value,
    label: <AllianceLabel view={view} id={value} />,
  }));
  return (
    <>
      <BattleField {...props} />
      {options.length > 0 && (
        <Choice label={t("givesUp")} options={options} {...text("alliance")} />
      )}
      <div class="columns">
        <NumberField label={t("objectives")} min={0} placeholder="0" {...number("objectives")} />
        <NumberField label={t("scored")} min={0} placeholder="0" {...number("scored")} />
      </div>
      <Aftermath {...editor} />
    </>
  );
}
