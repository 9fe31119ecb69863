// V3: the round's order, and how far it has got.
import "./initiative.css";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { ArmyLabel, shortPlace } from "../labels";
import type { VegaView } from "../view";
import type { AtDesk } from "./desk";
import { FormButton } from "./entry/buttons";
import { Turn } from "./now/turn";

const t = dictionary("vega.referee.initiative", {
  title: "Initiative",
  turn: "Playing",
  done: "Done",
  engaged: "In battle: {place}",
  planned: "Plans: {place}",
  stay: "stay put",
  waiting: "To come",
  retired: "Has left",
});

function standing({ round, armies }: VegaView, id: Id) {
  const { engaged, retired, plan } = armies[id] ?? {};
  if (id === round.turn) return "turn";
  if (retired || engaged) return retired ? "retired" : "engaged";
  const done = !round.turn || round.order.indexOf(id) < round.order.indexOf(round.turn);
  return plan ? "planned" : done && id !== round.next ? "done" : "waiting";
}

function Place({ desk, id, rank }: AtDesk & { id: Id; rank: number }) {
  const { view } = desk;
  const { at = "", plan } = view.armies[id] ?? {};
  const state = standing(view, id);
  const to = state === "planned" && plan ? plan.to : at;
  return (
    <li data-state={state}>
      <button type="button" class="desk-row" onClick={() => desk.open({ kind: "army", id })}>
        <span class="numeral">{rank}</span>
        <ArmyLabel view={view} id={id} />
        <small>{t.find(state, { place: to === "stay" ? t("stay") : shortPlace(view, to) })}</small>
      </button>
    </li>
  );
}

export function Initiative({ desk }: AtDesk) {
  const { round, finished } = desk.view;
  return (
    <div class="stack desk-page">
      <Turn desk={desk} />
      {round.number > 0 && (
        <div class="desk-bar">
          <h2>{t("title")}</h2>
          {round.turn && !finished && (
            <FormButton desk={desk} icon="dice" command={{ type: "round" }} />
          )}
        </div>
      )}
      <ol class="desk-list initiative">
        {round.order.map((id, index) => (
          <Place key={id} {...{ desk, id }} rank={index + 1} />
        ))}
      </ol>
    </div>
  );
}
