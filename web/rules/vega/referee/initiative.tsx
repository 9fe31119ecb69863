// V3: the round's order, and how far it has got.

import { aroundTurn } from "../chart/model";
import { ArmyLabel } from "../labels";
import { Opener } from "./parts";
import { DeadlineButtons, hasPlanned, Played } from "./season/week";
import { t as season } from "./season/words";
import "./initiative.css";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { dotted, shortPlace } from "../labels";
import type { VegaView } from "../view";
import { playerNote, term } from "../words";
import { field } from "../words/commands";
import type { AtDesk } from "./desk";
import { FormButton } from "./entry/buttons";
import { useFold } from "./fold";
import { Turn } from "./now/turn";

const t = dictionary("vega.referee.initiative", {
  turn: "Playing",
  done: "Done",
  engaged: "In battle: {place}",
  planned: "Plans: {place}",
  waiting: "To come",
  retired: "Has left",
  away: "Away",
});

function standing({ round, armies, settings }: VegaView, id: Id) {
  const { engaged, retired, away, plan } = armies[id] ?? {};
  if (id === round.turn) return "turn";
  if (away && !retired) return "away";
  if (settings.season && !retired) return plan ? "planned" : "waiting";
  if (retired || engaged) return retired ? "retired" : "engaged";
  const done = !round.turn || round.order.indexOf(id) < round.order.indexOf(round.turn);
  return plan ? "planned" : done && id !== round.next ? "done" : "waiting";
}

/** In a season, whether an army has planned matters most, and even one in battle may have. */
function Note({ view, id }: { view: VegaView; id: Id }) {
  const { at = "", plan } = view.armies[id] ?? {};
  const state = standing(view, id);
  const to = state === "planned" && plan ? plan.to : at;
  const told = t.find(state, { place: to === "stay" ? term("stay") : shortPlace(view, to) });
  if (!view.settings.season) return dotted(playerNote(view, id), told);
  const sent = season(hasPlanned(view, id) ? "planned" : "unplanned");
  return dotted(state === "waiting" ? sent : told, playerNote(view, id));
}

function Place({ desk, id, rank }: AtDesk & { id: Id; rank: number }) {
  const { view } = desk;
  return (
    <li data-state={standing(view, id)}>
      <Opener {...{ desk, id }} kind="army">
        <span class="numeral">{rank}</span>
        <ArmyLabel view={view} id={id} />
        <small class="clip">
          <Note {...{ view, id }} />
        </small>
      </Opener>
    </li>
  );
}

export function Initiative({ desk }: AtDesk) {
  const { round, finished } = desk.view;
  const [shown, unfold] = useFold([...round.order.entries()], aroundTurn(round));
  return (
    <div class="stack desk-page">
      <Turn desk={desk} />
      {round.number > 0 && (
        <div class="row desk-bar">
          <h2>{field("initiative")}</h2>
          <DeadlineButtons desk={desk} />
          {round.turn && !finished && (
            <FormButton desk={desk} icon="dice" command={{ type: "round" }} />
          )}
        </div>
      )}
      <ol class="plain-list initiative clip-labels">
        {shown.map(([index, id]) => (
          <Place key={id} {...{ desk, id }} rank={index + 1} />
        ))}
      </ol>
      {unfold}
      <Played desk={desk} />
    </div>
  );
}
