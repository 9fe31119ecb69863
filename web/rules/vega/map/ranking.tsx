// The alliances by rank, with their scores.

import type { Id } from "../../../lib/protocol";
import { tint } from "../../common/colour";
import { Emblem } from "../chart/emblem";
import { ranked, zonesOf } from "../chart/model";
import { scoreOf, scoreParts, scoreText, scoreUnit, shareOf } from "../score/figures";
import type { VegaView } from "../view";
import { Unit } from "../words/unit";
import { Snug } from "./snug";
import { t } from "./words";
import "./ranking.css";

/** Beyond this, each alliance gets a single line. */
const ROOMY = 5;

function holdings(view: VegaView, id: Id): string {
  const tables = zonesOf(view, id);
  const planets = Object.values(view.planets).filter(({ holder }) => holder === id).length;
  return t("tables", { n: tables }) + (planets ? ` · ${t("planets", { n: planets })}` : "");
}

interface Props {
  view: VegaView;
  /** With what each holds. */
  detailed?: boolean;
  /** Leaves out the first few. */
  from?: number;
}

export function Ranking({ view, detailed, from = 0 }: Props) {
  const alliances = ranked(view);
  const shown = alliances.slice(from);
  const dense = shown.length > ROOMY;
  const explained = !!detailed && !dense && !!view.columns;
  const style = { "--count": `${shown.length}`, "--half": `${Math.ceil(shown.length / 2)}` };
  return (
    <ol
      class="ranking"
      aria-label={t("standings")}
      data-dense={dense}
      data-explained={explained}
      style={style}
    >
      {shown.map(({ id, ...alliance }) => (
        <li
          key={id}
          class="wall-row tinted"
          data-alliance={id}
          style={{ ...tint(alliance.colour), "--share": `${shareOf(view, alliance)}` }}
        >
          <span class="ranking-rank">{alliance.rank}</span>
          <Emblem alliance={alliance} />
          <span class="ranking-name">
            <Snug text={alliance.name} />
            {detailed && !dense && <small>{holdings(view, id)}</small>}
          </span>
          <span class="ranking-pp">
            <b key={scoreOf(alliance)}>{scoreText(alliance)}</b>
            <Unit word={scoreUnit(view, alliance)} />
          </span>
          {explained && <Snug text={scoreParts(view, alliance)} />}
        </li>
      ))}
    </ol>
  );
}
