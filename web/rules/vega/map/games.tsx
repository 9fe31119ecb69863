// A game, and a player who waits for one, as rows. Each scene gives them its own size.
import type { Id } from "../../../lib/protocol";
import { campaignTime, DAY, duration } from "../../../lib/time";
import { ArmyTag, Emblem } from "../chart/emblem";
import { clamp } from "../chart/geometry";
import { Glyph } from "../chart/icons";
import { dotted, sideTint } from "../labels";
import type { Battle, VegaView } from "../view";
import { playerName, term } from "../words";
import { type Game, longestName } from "./lineup";
import { Snug } from "./snug";
import { t } from "./words";
import "./games.css";

/** These rows show minutes. */
export const TICK_MS = 5000;
const MINUTE_MS = 60_000;

interface Shown {
  view: VegaView;
  now: number;
}

/** A game that nobody has said is begun runs late all the same. */
function timing({ begun_ms, free_ms, play_by_ms, overdue }: Battle, now: number) {
  if (play_by_ms !== undefined)
    return {
      state: overdue ? "overdue" : "fighting",
      figure: campaignTime(play_by_ms, DAY),
      note: t(overdue ? "overdue" : "atLatest"),
      share: 0,
    };
  if (free_ms !== undefined && now > free_ms)
    return {
      state: "overdue",
      figure: `+${duration(now - free_ms)}`,
      note: t("overdue"),
      share: 1,
    };
  // Rounded up: a game with seconds left is not yet at 0.
  const left = free_ms !== undefined && duration(free_ms - now + MINUTE_MS - 1);
  if (begun_ms === undefined)
    return {
      state: "pending",
      figure: t("soon"),
      note: left && t("freeIn", { span: left }),
      share: 0,
    };
  if (free_ms === undefined)
    return { state: "fighting", figure: duration(now - begun_ms), note: t("soFar"), share: 0 };
  const share = clamp((now - begun_ms) / (free_ms - begun_ms), 0, 1);
  return { state: "fighting", figure: left, note: t("left"), share };
}

function Player({ view, id, note }: { view: VegaView; id: Id; note?: string | false }) {
  return (
    <span class="player">
      <Snug text={playerName(view, id)} least={0.45} />
      {note && <small>{note}</small>}
    </span>
  );
}

interface GameProps extends Shown {
  game: Game;
  /** With a word under its time. */
  detailed?: boolean;
  /** With each player's army. */
  armies?: boolean;
}

export function GameRow({ view, now, game, detailed, armies }: GameProps) {
  const { zone, table, battle, sides, lines } = game;
  const { state, figure, note, share } = timing(battle, now);
  const storm = battle.weather !== "clear" && battle.weather;
  const force = (id: Id) =>
    id in battle.contingents && !(id in battle.armies) ? term("contingent") : view.armies[id]?.name;
  const side = (alliance: Id, ids: Id[] = []) => (
    <div class="game-side tinted" style={sideTint(view, alliance)}>
      {ids.map((id) => (
        <p key={id} class="wall-row" data-army={id}>
          <Emblem alliance={view.alliances[alliance]} />
          <Player {...{ view, id }} note={armies && force(id)} />
        </p>
      ))}
    </div>
  );
  const style = { "--lines": `${lines}`, "--share": `${share}` };
  return (
    <li
      class="game"
      data-zone={zone}
      data-state={state}
      data-names={longestName(view, sides.flat())}
      style={style}
    >
      <b class="game-table">{table}</b>
      {side(battle.attacker, sides[0])}
      <span class="game-sign" role="img" aria-label={dotted(t("against"), storm && term(storm))}>
        <Glyph name={storm || "battle"} />
      </span>
      {side(battle.defender, sides[1])}
      <span class="game-time">
        {figure}
        {detailed && note && <small>{note}</small>}
      </span>
    </li>
  );
}

export function WaitingRow({ view, now, id }: Shown & { id: Id }) {
  const { waiting_since_ms = now, too_long_ms = Number.POSITIVE_INFINITY } = view.armies[id] ?? {};
  return (
    <li
      class="wall-row waiter"
      data-army={id}
      data-names={longestName(view, [id])}
      data-long={now >= too_long_ms}
    >
      <ArmyTag view={view} id={id} />
      <Player {...{ view, id }} />
      <span class="waiter-time">{duration(now - waiting_since_ms)}</span>
    </li>
  );
}
