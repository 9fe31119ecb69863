// V10: a battle's scores or a concession, and the choices that follow from them.

import { useRef } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { CheckField, Choice, NumberField, SelectField } from "../../../../lib/ui/fields";
import { AllianceLabel, ArmyLabel, sideTint } from "../../labels";
import { placeOption } from "../../options";
import { allianceName, armyName, term } from "../../words";
import { field } from "../../words/commands";
import { Claims } from "../sheets";
import { bound, type Editor, type Having, including, type VegaDraft } from "./editor";
import { PlainField } from "./field";

const t = dictionary("vega.referee.commands.result-fields", {
  vpOf: "VP of {alliance}",
  recovery: "Recovered [PX] ({n} on offer)",
  fromSheet: "Those left empty are as on the sheet of {alliance}",
  givesUp: "Who gives up?",
});

/** Enter leads to the other score, then to the button that confirms. */
function leadOn(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  const input = event.currentTarget;
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!input.reportValidity()) return;
  const stops = [
    ...(input.form?.querySelectorAll<HTMLElement>(".side input, [type=submit]") ?? []),
  ];
  stops[stops.indexOf(input) + 1]?.focus();
}

function Side(props: Editor<Having<"vp">> & { side: Id; first: boolean }) {
  const { view, command, side, first } = props;
  const battle = view.battles[command.zone ?? ""];
  return (
    <div class="side tinted" style={sideTint(view, side)}>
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
        {...bound(props).entry("vp", side)}
      />
      <p class="muted small">
        {battle?.commanders[side]?.map((id) => armyName(view, id)).join(" · ")}
      </p>
    </div>
  );
}

/** Those that are offered. A battle that is over offers none, and its boxes must not vanish. */
export function useNamed(offered: Id[] | undefined, named: object = {}): Id[] {
  const last = useRef(Object.keys(named));
  last.current = offered ?? including(last.current, Object.keys(named));
  return last.current;
}

/** Taking a side's sheet may turn a result into a concession, or the reverse. */
function Sheets({ view, command, onChange }: Editor) {
  const closes = command.type === "result" || command.type === "concede";
  return (
    <Claims
      view={view}
      zone={"zone" in command ? command.zone : undefined}
      onUse={closes && onChange}
    />
  );
}

export function Scores(props: Editor<Having<"vp">>) {
  const { command, offers } = props;
  const sides = useNamed(offers.vp, command.vp);
  const scored = command.type === "result" || (command.type === "submit" && !command.concedes);
  return (
    <>
      <Sheets {...props} />
      <div class="sides">
        {scored &&
          sides.map((side, index) => (
            <Side key={side} {...props} side={side} first={index === 0} />
          ))}
      </div>
    </>
  );
}

export function Yielder(props: Editor<"concede">) {
  const { view, command, offers } = props;
  const options = including(offers.alliance, command.alliance).map((value) => ({
    value,
    label: <AllianceLabel view={view} id={value} />,
  }));
  if (options.length === 0) return null;
  return (
    <>
      <Sheets {...props} />
      <Choice label={t("givesUp")} options={options} {...bound(props).text("alliance")} />
    </>
  );
}

/** A player's sheet has scores or a giving up, and never both. */
export function Conceding(props: Editor<"submit">) {
  const onChange = ({ concedes }: VegaDraft<"submit">) =>
    bound(props).set({ concedes, vp: undefined, objectives: undefined, scored: undefined });
  const figures = props.command.concedes ? ["objectives", "scored"] : [];
  return (
    <>
      <PlainField {...props} name="concedes" onChange={onChange} />
      {figures.map((name) => (
        <PlainField key={name} {...props} name={name} />
      ))}
    </>
  );
}

export function Recovery(props: Editor<Having<"recovered">>) {
  const { view, command, offers } = props;
  const armies = useNamed(offers.recovered, command.recovered);
  const from = "recovered_from" in command ? command.recovered_from : undefined;
  // It stays once unticked, so that it can be ticked again.
  const sheet = useRef(from);
  sheet.current = from ?? sheet.current;
  if (armies.length === 0 && !sheet.current) return null;
  return (
    <fieldset class="group field per-army">
      <legend>{t("recovery", { n: view.zones[command.zone ?? ""]?.recovery ?? 0 })}</legend>
      {sheet.current && (
        <CheckField
          label={t("fromSheet", { alliance: allianceName(view, sheet.current) })}
          value={!!from}
          onChange={(on) => bound(props).set({ recovered_from: on ? sheet.current : undefined })}
        />
      )}
      {armies.map((id) => (
        <NumberField
          key={id}
          min={0}
          placeholder={from ? "••" : "0"}
          label={<ArmyLabel view={view} id={id} />}
          {...bound(props).entry("recovered", id)}
        />
      ))}
    </fieldset>
  );
}

export function Retreats(props: Editor<Having<"retreats">>) {
  const { view, command, offers } = props;
  const fields = useNamed(offers.retreats, command.retreats).flatMap((id) => {
    const { value: named, onChange } = bound(props).entry("retreats", id);
    const zones = view.battles[command.zone ?? ""]?.armies[id]?.retreats ?? including([], named);
    if (zones.length < (named ? 1 : 2)) return [];
    const value = zones.find((zone) => zone === named) ?? zones[0] ?? "";
    const options = zones.map((zone) => placeOption(view, zone));
    const label = <ArmyLabel view={view} id={id} />;
    return <SelectField key={id} {...{ label, options, value, onChange }} />;
  });
  if (fields.length === 0) return null;
  return (
    <fieldset class="group field">
      <legend>{field("retreats")}</legend>
      {fields}
    </fieldset>
  );
}
