// V16: the pace of the weekend, and the truce that ends it.

import { apiOf } from "../../../../lib/api";
import { useAnswer } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Answers } from "../../../../lib/protocol";
import { Button, type ButtonKind } from "../../../../lib/ui/button";
import { Choice } from "../../../../lib/ui/fields";
import { isPaced } from "../../chart/model";
import type { Pace, VegaToolAnswers } from "../../tools";
import { term } from "../../words";
import { span } from "../../words/command-text";
import { field } from "../../words/commands";
import { bound, type Editor } from "../commands/editor";
import type { AtDesk } from "../desk";
import { TapButton } from "../entry/buttons";
import { Card, type Fact, Facts } from "../parts";

const t = dictionary("vega.referee.hall.pace", {
  title: "Pace",
  set: "Set the pace",
  none: "Referees draw each round, and games have no length.",
  hint: "A pace fills in the figures below, where 0 turns one off. The more often rounds come, the less players wait, and the more often armies move.",
  call: "Call a truce",
  lift: "Lift the truce",
});

/** The settings that the pace's form leaves out. */
const OTHERS = [
  "period_s",
  "planet_bonus",
  "losses",
  "player_orders",
  "truce",
  "weather_briefs",
  "words",
];
const TIMES = ["round_every_s", "turn_s", "battle_s", "wait_s", "refuse_s"] as const;

const api = apiOf<Answers & VegaToolAnswers>();

/** The server's named paces. Without the server, the figures can still be typed. */
export function Paces(props: Editor<"settings">) {
  const load = () => api("POST /rulesets/vega/aids/paces", { body: {} });
  const { paces = [] } = useAnswer(load, []).value ?? {};
  const isSet = ({ settings }: Pace) =>
    Object.entries(settings).every(([name, value]) => Object(props.command)[name] === value);
  if (paces.length === 0) return null;
  return (
    <Choice
      label={t("title")}
      hint={t("hint")}
      value={paces.find(isSet)?.id}
      options={paces.map(({ id }) => ({ value: id, label: term(id) }))}
      onChange={(chosen) =>
        bound(props).set({ ...paces.find(({ id }) => id === chosen)?.settings })
      }
    />
  );
}

export function TruceButton({ desk, kind }: AtDesk & { kind?: ButtonKind }) {
  const truce = !desk.view.settings.truce;
  const reason = t(truce ? "call" : "lift");
  return (
    <TapButton {...{ desk, kind }} command={{ type: "settings", truce, reason }}>
      {reason}
    </TapButton>
  );
}

/** What the palette also finds the house rules by. */
export const paceWords = () => `${t("title")} ${field("truce")}`;

export function Pacing({ desk }: AtDesk) {
  const { settings, finished } = desk.view;
  const times = TIMES.map(
    (name): Fact => [field(name), settings[name] > 0 && span(settings[name])],
  );
  const command = { type: "settings", reason: t("set") } as const;
  if (finished || settings.season) return null;
  return (
    <Card title={t("title")} icon="dice">
      {!isPaced(settings) && <p class="muted">{t("none")}</p>}
      <Facts facts={times} />
      {settings.sheets_close && <p>{field("sheets_close")}.</p>}
      <div class="row">
        <Button onClick={() => desk.open({ kind: "command", command, fixed: OTHERS })}>
          {t("set")}
        </Button>
        <TruceButton desk={desk} />
      </div>
    </Card>
  );
}
