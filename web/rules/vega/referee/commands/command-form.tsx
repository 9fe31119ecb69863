// The form of any command, for a new entry or for a correction: its schema's fields, in their order.

import { armyIds } from "../../options";
import { Paces } from "../hall/pace";
import { Present } from "../people/present-field";
import { ReportFields, StoryText, WhichGame } from "../season/fields";
import { hasField } from "./editor";
import { Holder, Holders, Mean, Stakes } from "./score-fields";
import "./forms.css";
import type { ComponentChildren } from "preact";
import { schemas } from "wire/vega";
import { newKey } from "../../../../lib/api";
import { merged } from "../../../../lib/entry/bind";
import type { Command, Id } from "../../../../lib/protocol";
import { isPrecondition } from "../../../../lib/ui/schema-form";
import { traits } from "../../traits";
import type { VegaView } from "../../view";
import { Deadline } from "./deadline";
import { useEditing } from "./editing";
import type { Editor, FieldName, Having, Type, VegaDraft } from "./editor";
import { PlainField } from "./field";
import { Account, AdjustReason, Change, Minutes, Owner, Scene } from "./hand-fields";
import { isSurveyed, MapForm, newTable, SPOT, SURVEYED } from "./map-form";
import { marked, offersOf } from "./offers";
import { Conceding, Recovery, Retreats, Scores, Yielder } from "./result-fields";
import { Forecasts, Order } from "./round-fields";
import { Spoils } from "./spoils-fields";
import {
  Audience,
  Brief,
  DisplayText,
  WeatherBriefs,
  WhichMessage,
  WhichObjective,
  Words,
} from "./story-fields";
import { Amount, Blockade, Consignee } from "./turn-fields";
import { ClubWords } from "./words-field";

/** As a method, so that a control for some commands may be called as one for any. */
type Control<T extends Type> = { draw(props: Editor<T>): ComponentChildren }["draw"] | null;

/** Where the plain control will not do: by field, or by command and field. Null shows none. */
const CONTROLS: Partial<Record<string, Control<Type>>> = {
  ...{ px: Amount, roll: Blockade, interceptor: null, planned: null },
  ...{ vp: Scores, recovered: Recovery, recovered_from: null, retreats: Retreats },
  ...{ shares: Spoils, weights: null, order: Order, weather: Forecasts },
  ...{ owner: Owner, unclaim: null, seconds: Minutes, losses: Stakes, scene: Scene },
  ...{ "ship.to": Consignee, "ship.zone": null, "concede.alliance": Yielder, "enlist.army": null },
  ...{ "adjust.army": Account, "adjust.zone": null, "adjust.alliance": null },
  ...{ "adjust.by": Change, "adjust.reason": AdjustReason },
  ...{ present: Present, concedes: Conceding, "submit.objectives": null, "submit.scored": null },
  ...{ "message.alliance": Audience, "message.army": null, "message.text": Words },
  ...{ "read.message": WhichMessage, "take_down.message": null, "display.text": DisplayText },
  ...{ objective: WhichObjective, "objective.at_ms": Deadline, "set_objective.at_ms": Deadline },
  ...{ of: Holders, mean: Mean, "award.army": Holder, "award.alliance": null },
  ...{ "add_column.column": null, win_pp: null, draw_pp: null, zone_pp: null },
  ...{ brief: Brief, weather_briefs: WeatherBriefs, words: ClubWords },
  ...{ game: WhichGame, "story.text": StoryText, "report_game.opponent": ReportFields },
  ...{ outcome: null, own_vp: null, opponent_vp: null, on: null, another: null },
  ...{ "report_game.story": null },
} satisfies { [Name in FieldName]?: Control<Having<Name>> } & {
  [T in Type as `${T}.${FieldName<VegaDraft<T>>}`]?: Control<T>;
};

/** What its form starts from. */
export function begun(view: VegaView, draft: VegaDraft): VegaDraft {
  const { hours = [], outage } = view.clock;
  if (draft.type === "hours") return { hours, ...draft };
  if (draft.type === "enlist") return { army: `late-${newKey().slice(0, 6)}`, ...draft };
  if (draft.type === "add_column") {
    return { column: `column-${newKey().slice(0, 6)}`, of: "army", weight: 1, ...draft };
  }
  if (draft.type === "add_zone") return { ...newTable(view), ...draft };
  if (draft.type === "time_zone") return merged(draft, { time_zone: view.clock.time_zone });
  if (draft.type === "take_down") return merged(draft, { message: view.banner?.id });
  if (draft.type === "display") return { name: "*", ...draft };
  if (draft.type === "check_in") {
    return { present: armyIds(view).filter((id) => view.armies[id]?.here), ...draft };
  }
  if (draft.type === "resume") {
    const gap_s = Math.max(0, Math.round((outage?.gap_ms ?? 0) / 1000));
    return { seconds: gap_s * view.clock.speed, ...draft };
  }
  const ownTurn = traits[draft.type].group === "turns" && hasField(draft.type, "army");
  return marked(view, ownTurn && view.round.turn ? { army: view.round.turn, ...draft } : draft);
}

/** The recovered PX and the retreats come before the spoils, which depend on them. */
const LAST = ["shares", "text", "reason"];

/** Settings that do nothing in a season. */
const OF_A_HALL = ["round_every_s", "turn_s", "battle_s", "wait_s"];

function Fields({ onChoose, ...props }: Editor & { subject?: string; onChoose?(id?: Id): void }) {
  const [editor, current] = useEditing(props);
  const drawn = [...SPOT, ...(isSurveyed(editor) ? SURVEYED : [])];
  const { type } = props.command;
  const names = Object.keys(schemas[type].properties ?? {})
    .filter((name) => !isPrecondition(name) && name !== props.subject)
    .filter((name) => !props.fixed?.includes(name) && !drawn.includes(name))
    .filter((name) => !props.view.settings.season || !OF_A_HALL.includes(name))
    .sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
  const fields = names.map((name) => {
    const { [name]: usual, [`${type}.${name}`]: Own = usual } = CONTROLS;
    if (Own !== undefined) return Own && <Own key={name} {...editor} />;
    return <PlainField key={name} {...editor} name={name} required={current.includes(name)} />;
  });
  if (isSurveyed(editor)) {
    return (
      <MapForm {...editor} {...{ current, onChoose }}>
        {fields}
      </MapForm>
    );
  }
  return [
    editor.command.type === "settings" && names.includes("round_every_s") && (
      <Paces key="paces" {...editor} command={editor.command} />
    ),
    ...fields,
  ];
}

export function CommandForm(props: Omit<Editor, "offers">) {
  const { view, command, onChange } = props;
  const { properties, required } = schemas[command.type];
  const editor = { ...props, offers: offersOf(view, command) };
  const subject = ["objective", "column", "zone", "army"].find(
    (name) => required?.includes(name) && (name === "objective" || properties?.[name]?.["x-of"]),
  );
  const { [subject ?? "type"]: id }: Command = command;
  const othersOf = (draft: VegaDraft) =>
    Object.keys(draft).filter((name) => !["type", subject, "reason"].includes(name));
  // Another subject starts the form again: its other fields spoke of the last one. An objective's
  // table is only where it stands.
  const restart = (next: VegaDraft) => {
    const others = next.type === "objective" ? [] : othersOf(next).filter((name) => name !== "on");
    onChange(
      marked(view, merged(next, Object.fromEntries(others.map((name) => [name, undefined])))),
    );
  };
  const asked = subject && !props.fixed?.includes(subject);
  // A stray tap on the map must not throw away what has been entered.
  const onChoose =
    asked && command.type === "set_zone" && othersOf(command).length === 0
      ? (zone?: Id) => restart(merged(command, { zone }))
      : undefined;
  const Own = CONTROLS[subject ?? ""];
  return (
    <div class="command-form" key={command.type}>
      {asked && Own && <Own {...editor} onChange={restart} />}
      {asked && !Own && <PlainField {...editor} name={subject} onChange={restart} />}
      <Fields key={id} {...editor} {...{ subject, onChoose }} />
    </div>
  );
}
