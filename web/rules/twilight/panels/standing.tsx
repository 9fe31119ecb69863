// The players' standing: VP, goods and counters.
import type { ComponentChildren } from "preact";
import type { Id } from "../../../lib/protocol";
import { tint } from "../../common/colour";
import { Emblem } from "../../common/emblem";
import type { AnyView } from "../variant";
import { variantOf } from "../variants";
import { ACCOUNTS, type Player } from "../view";
import { fieldNames } from "../words/commands";
import { itemName, sideOf } from "../words/names";

const GLYPHS = {
  goods: "M12 3 20 7.5V16.5L12 21 4 16.5V7.5ZM4 7.5 12 12 20 7.5M12 12V21",
  counters: "M12 4 21 20H3ZM12 14v.1",
  strategy_counters: "M12 3 21 12 12 21 3 12ZM12 12v.1",
  fleet_limit: "M5 12 12 5 19 12M5 19 12 12 19 19",
};
type Figure = keyof typeof GLYPHS;

function Glyph({ of }: { of: Figure }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[of]} />
    </svg>
  );
}

const figuresOf = (view: AnyView) =>
  ACCOUNTS.filter(
    (figure): figure is Figure =>
      figure !== "vp" &&
      (figure !== "strategy_counters" || Object.values(view.players).some((each) => each[figure])),
  );

export function Figures({ player, only }: { player: Player; only: Figure[] }) {
  return (
    <span class="line figures">
      {only.map((figure) => (
        <span key={figure} class="line" title={fieldNames(figure)}>
          <Glyph of={figure} />
          <span class="visually-hidden">{fieldNames(figure)}</span>
          <b class="numeral">{player[figure]}</b>
        </span>
      ))}
    </span>
  );
}

/** Most VP first; equals in the order of their seats. `more` goes under each player. */
export function Standing({ view, more }: { view: AnyView; more?(id: Id): ComponentChildren }) {
  const { PlayerNote } = variantOf(view);
  const vp = (id: Id) => view.players[id]?.vp ?? 0;
  const ids = [...new Set([...view.seats, ...Object.keys(view.players)])];
  const rows = ids
    .sort((a, b) => vp(b) - vp(a))
    .flatMap((id) => {
      const player = view.players[id];
      return player ? [{ id, player }] : [];
    });
  return (
    <div class="standing">
      <ol class="plain-list">
        {rows.map(({ id, player }) => (
          <li key={id} class="tinted" style={tint(player.colour)}>
            <div class="standing-head">
              <Emblem of={sideOf(view, id)} />
              <h3>{player.name}</h3>
              <span class="muted">{player.race && itemName(view, player.race)}</span>
              <span class="numeral">
                {player.vp}
                <small>
                  /{view.goal} {fieldNames("vp")}
                </small>
              </span>
            </div>
            <div class="standing-track" style={{ "--share": player.vp / view.goal }} />
            <div class="row">
              <Figures player={player} only={figuresOf(view)} />
              {view.speaker === id && <span class="chip tone-warn">{fieldNames("speaker")}</span>}
              {PlayerNote && <PlayerNote {...{ view, id }} />}
            </div>
            {more?.(id)}
          </li>
        ))}
      </ol>
      <p class="row standing-key" aria-hidden="true">
        {figuresOf(view).map((figure) => (
          <span key={figure}>
            <Glyph of={figure} /> {fieldNames(figure)}
          </span>
        ))}
      </p>
    </div>
  );
}
