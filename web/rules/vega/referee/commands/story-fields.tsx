// V17: the fields of messages, objectives and the organiser's own texts.
import { useState } from "preact/hooks";
import { schemas } from "wire/vega";
import { merged } from "../../../../lib/entry/bind";
import { dictionary } from "../../../../lib/i18n";
import { Choice, LongTextField, SelectField } from "../../../../lib/ui/fields";
import { inOrder } from "../../chart/model";
import { AllianceLabel, dotted, shortPlace } from "../../labels";
import { armyIds } from "../../options";
import { BriefField } from "../../survey/zone-fields";
import type { VegaView, Weather } from "../../view";
import { allianceName, armyName, term } from "../../words";
import { field } from "../../words/commands";
import { bound, type Editor, type Having } from "./editor";
import { PlainField } from "./field";

const t = dictionary("vega.referee.commands.story-fields", {
  to: "To",
  everyone: "Everyone",
  alliance: "An alliance",
  army: "A player",
  player: "Player",
  public: "On every phone until it is read, and on the wall until you take it down.",
  private: "On their phones until it is read. Only they and the referees ever see it.",
});

const AUDIENCES = ["everyone", "alliance", "army"] as const;

/** By the player's name, since several armies may have one. */
const playerOptions = (view: VegaView) =>
  armyIds(view)
    .map((value) => {
      const { commander, name, alliance = "" } = view.armies[value] ?? {};
      const army = commander ? name : armyName(view, value);
      return { value, label: dotted(commander, army, allianceName(view, alliance)) };
    })
    .sort((a, b) => a.label.localeCompare(b.label));

/** An alliance is always named, and a player required: a private word must never go to all. */
export function Audience(props: Editor<"message">) {
  const { view, command } = props;
  const { set, text } = bound(props);
  const kind = command.alliance ? "alliance" : "army" in command ? "army" : "everyone";
  const sides = inOrder(view.alliances).map(({ id }) => ({
    value: id,
    label: <AllianceLabel view={view} id={id} />,
  }));
  const choose = (next: typeof kind) =>
    set({
      army: next === "army" ? "" : undefined,
      alliance: next === "alliance" ? sides[0]?.value : undefined,
    });
  if (props.fixed?.includes(kind)) return null;
  return (
    <>
      <Choice
        label={t("to")}
        value={kind}
        options={AUDIENCES.map((value) => ({ value, label: t(value) }))}
        onChange={choose}
      />
      {kind === "alliance" && (
        <Choice list label={field("alliance")} options={sides} {...text("alliance")} />
      )}
      {kind === "army" && (
        <SelectField
          required
          label={t("player")}
          blank={field("choose")}
          options={playerOptions(view)}
          value={command.army ?? ""}
          onChange={(army) => set({ army })}
        />
      )}
    </>
  );
}

export function Words(props: Editor<"message">) {
  const { alliance, army } = props.command;
  return (
    <LongTextField
      required
      autofocus
      label={field("message")}
      hint={t(alliance || army !== undefined ? "private" : "public")}
      maxLength={schemas.message.properties?.text?.maxLength}
      {...bound(props).text("text")}
    />
  );
}

/** The wall's words are a message now. An entry that has its own keeps them in sight. */
export function DisplayText(props: Editor<"display">) {
  const [has] = useState(!!props.command.text);
  return has && <PlainField {...props} name="text" />;
}

export function WhichMessage(props: Editor<"read">) {
  const { view, command } = props;
  const options = inOrder(view.messages ?? {})
    .filter(({ unread }) => unread?.includes(command.army ?? ""))
    .map(({ id, text }) => ({ value: id, label: text }));
  const list = { label: field("message"), blank: field("choose"), options };
  return <SelectField required {...list} {...bound(props).text("message")} />;
}

export function WhichObjective(props: Editor<Having<"objective">>) {
  const { view } = props;
  const options = inOrder(view.objectives ?? {}).map(({ id, title, zone }) => ({
    value: id,
    label: dotted(title, shortPlace(view, zone)),
  }));
  const list = { label: field("objective"), blank: field("choose"), options };
  return <SelectField required {...list} {...bound(props).text("objective")} />;
}

export function Brief(props: Editor<Having<"brief">>) {
  const onChange = (brief: string) => bound(props).set({ brief });
  return <BriefField autofocus value={props.command.brief} onChange={onChange} />;
}

export const WEATHERS: Weather[] = ["acid_rain", "em_storm", "solar_bombardment", "clear"];

/** The command names only the kinds whose text changes. */
export function WeatherBriefs(props: Editor<"settings">) {
  const now = props.view.settings.weather_briefs ?? {};
  const typed = { ...now, ...props.command.weather_briefs };
  const write = (kind: Weather, text: string) => {
    const changed = Object.entries(merged(typed, { [kind]: text })).filter(
      ([each, words]) => words !== (now[each as Weather] ?? ""),
    );
    bound(props).set({ weather_briefs: changed[0] && Object.fromEntries(changed) });
  };
  return (
    <details class="fold" open={props.fixed?.includes("losses")}>
      <summary>{field("weather_briefs")}</summary>
      <div class="stack">
        {WEATHERS.map((kind) => (
          <LongTextField
            key={kind}
            rows={2}
            label={term(kind)}
            maxLength={schemas.settings.properties?.weather_briefs?.properties?.[kind]?.maxLength}
            value={typed[kind] ?? ""}
            onChange={(text) => write(kind, text)}
          />
        ))}
      </div>
    </details>
  );
}
