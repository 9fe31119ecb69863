// Exact odds, as the server works them out.

import { apiOf } from "../../../lib/api";
import { useAnswer } from "../../../lib/hooks";
import { dictionary, language } from "../../../lib/i18n";
import type { Answers, Id } from "../../../lib/protocol";
import { ProblemNotice } from "../../../lib/ui/notice";
import { tint } from "../../common/colour";
import type { Strong } from "../../common/report";
import type { TwilightToolAnswers } from "../tools";
import type { AnyView } from "../variant";
import type { OddsRequest } from "../view";
import { Who } from "./who";

export const sideName = dictionary("twilight.panels.odds", {
  attacker: "Attacker",
  defender: "Defender",
  draw: "Both destroyed",
  stalemate: "Stalemate",
});

/** It never rounds a chance to 0 or to 100. */
export function percent(share: number): string {
  const style = { style: "percent", minimumFractionDigits: 1 } as const;
  const format = new Intl.NumberFormat(language.value, style).format;
  if (share > 0 && share < 0.001) return `<${format(0.001)}`;
  return share > 0.999 ? `>${format(0.999)}` : format(share);
}

const api = apiOf<Answers & TwilightToolAnswers>();

export function useOdds(request?: OddsRequest) {
  const load = () => request && api("POST /rulesets/twilight/aids/odds", { body: request });
  return useAnswer(load, [JSON.stringify(request)], 80);
}

interface Props {
  view: AnyView;
  request: OddsRequest;
  attacker?: Id;
  defender?: Id;
  /** A side that is no player. */
  stranger?: Strong;
}

export function OddsBar(props: Props) {
  const { view } = props;
  const { value: odds, problem, loading } = useOdds(props.request);
  if (problem) return <ProblemNotice problem={problem} />;
  const figure = (share?: number) => (share === undefined ? "…" : percent(share));
  const colour = (side: "attacker" | "defender") =>
    tint(
      view.players[props[side] ?? ""]?.colour ??
        props.stranger?.colour ??
        (side === "attacker" ? "#ffc15c" : "#8fd3ff"),
    );
  const end = (side: "attacker" | "defender") => (
    <p class={`odds-${side} tinted`} style={colour(side)}>
      <b class="numeral">{figure(odds?.[side])}</b>
      {view.players[props[side] ?? ""] ? (
        <Who view={view} id={props[side]} />
      ) : (
        (props.stranger?.strong ?? sideName(side))
      )}
    </p>
  );
  return (
    <div class="odds" aria-live="polite" aria-busy={loading}>
      {end("attacker")}
      <p class="muted">
        <span class="numeral">{figure(odds?.draw)}</span>
        {sideName("draw")}
        {!!odds?.stalemate && `, ${sideName("stalemate")} ${percent(odds.stalemate)}`}
      </p>
      {end("defender")}
      <div class="odds-bar">
        <i class="tinted" style={{ ...colour("attacker"), flexGrow: odds?.attacker }} />
        <i style={{ flexGrow: odds ? odds.draw + (odds.stalemate ?? 0) : 1 }} />
        <i class="tinted" style={{ ...colour("defender"), flexGrow: odds?.defender }} />
      </div>
    </div>
  );
}
