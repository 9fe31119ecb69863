// A convention's "who plays where": every player in alphabetical order, with table and opponent.
import { useMemo } from "preact/hooks";
import { language } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { duration } from "../../../lib/time";
import { Emblem } from "../chart/emblem";
import { range } from "../chart/geometry";
import { afield } from "../chart/model";
import { sideTint } from "../labels";
import type { VegaView } from "../view";
import { playerName, term } from "../words";
import { type Game, gamesOf } from "./lineup";
import { usePage, useRoom } from "./pages";
import { Snug } from "./snug";
import { t } from "./words";
import "./register.css";

/** In rems, at the least. */
const [ROW_HEIGHT, COLUMN_WIDTH] = [1.35, 22];

interface Shown {
  view: VegaView;
  now: number;
}

interface Player {
  id: Id;
  name: string;
}

function byName(view: VegaView): Player[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return afield(view.armies)
    .map(({ id }) => ({ id, name: playerName(view, id) }))
    .sort((a, b) => compare(a.name, b.name));
}

function Opponent({ view, id, game }: { view: VegaView; id: Id; game: Game }) {
  const [first, ...others] = game.sides.find((side) => !side.includes(id)) ?? [];
  const more = others.length ? ` +${others.length}` : "";
  return <Snug text={first ? playerName(view, first) + more : ""} least={0.6} />;
}

function Row({ view, now, id, name, game }: Shown & Player & { game?: Game }) {
  const { alliance = "", away, waiting_since_ms, too_long_ms = Infinity } = view.armies[id] ?? {};
  const waited = waiting_since_ms !== undefined && duration(now - waiting_since_ms);
  return (
    <li data-army={id} data-phase={game?.battle.phase}>
      <span class="wall-row tinted" style={sideTint(view, alliance)}>
        <Emblem alliance={view.alliances[alliance]} />
        <Snug text={name} least={0.6} />
      </span>
      {game ? <b class="game-table">{game.table}</b> : <span class="register-idle">–</span>}
      <span class="wall-row register-note" data-long={!game && now >= too_long_ms}>
        {game ? <Opponent {...{ view, id, game }} /> : away ? term("away") : waited}
      </span>
    </li>
  );
}

/** "Ana – Dia": enough for a reader to tell which page to wait for. */
const span = (page: Player[]) =>
  [page[0], page.at(-1)]
    .map((player) => [...(player?.name ?? "")].slice(0, 3).join(""))
    .join(" – ");

export function Register({ view, now }: Shown) {
  const [ref, height, width] = useRoom<HTMLUListElement>();
  const players = useMemo(() => byName(view), [view.armies, language.value]);
  const games = gamesOf(view);
  const seats = new Map(
    games.flatMap((game) => game.sides.flat().map((id) => [id, game] as const)),
  );
  const across = Math.max(1, Math.floor(width / COLUMN_WIDTH));
  const room = across * Math.floor(height / ROW_HEIGHT);
  const count = room ? Math.ceil(players.length / room) : 0;
  const rows = Math.ceil(players.length / (count || 1) / across);
  const each = rows * across;
  const pages = range(count).map((page) => players.slice(page * each, (page + 1) * each));
  const shown = usePage(count);
  const style = { "--across": `${across}`, "--rows": `${rows}`, "--row": `${height / rows}rem` };
  return (
    <section class="register">
      <h2 class="wall-row wall-label">
        {pages.map((page, index) => (
          <span key={index} class="register-page" aria-current={index === shown}>
            {span(page)}
          </span>
        ))}
        <span class="register-totals">
          {t("battles", { n: games.length })} · {t("waiting", { n: view.hall.waiting.length })}
        </span>
      </h2>
      <ul ref={ref} style={style}>
        {pages[shown]?.map((player) => (
          <Row key={player.id} {...{ view, now }} {...player} game={seats.get(player.id)} />
        ))}
      </ul>
    </section>
  );
}
