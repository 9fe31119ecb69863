// How much people played and waited: the same figures for a rehearsal and for the real event.
import "./waits.css";
import type { ComponentChildren } from "preact";
import { dictionary, language } from "../../lib/i18n";
import { duration } from "../../lib/time";
import { Table } from "../../lib/ui/table";
import type { HallFigures, PlayerFigures } from "./view";

export const waitWord = dictionary("vega.waits", {
  title: "Playing and waiting",
  how: "Time away or in a truce is left out, and so are armies that have left.",
  idle: "Time idle",
  idleMore: "of the time of {n} {n|player|players}",
  longest: "Longest wait",
  longestMore: "for the median player; {most} at worst",
  games: "Games",
  gamesMore: "for the median player; from {least} to {most}",
  rematches: "Rematches",
  rematchesMore: "for each player; the same two meet {n} {n|time|times} at most",
  player: "Player",
});

export const percent = (share: number) =>
  share.toLocaleString(language.value, { style: "percent" });
const figure = (n: number) => n.toLocaleString(language.value, { maximumFractionDigits: 1 });
const idleShare = ({ idle_ms, played_ms }: HallFigures | PlayerFigures) =>
  percent(idle_ms / (idle_ms + played_ms || 1));

export function HallWaits({ figures }: { figures: HallFigures }) {
  const { players, longest_wait_ms: waits, games, rematches, most_meetings } = figures;
  const tile = (name: "idle" | "longest" | "games" | "rematches", value: string, more: string) => (
    <li data-figure={name}>
      <b>{waitWord(name)}</b>
      <span class="numeral">{value}</span>
      <span class="muted">{more}</span>
    </li>
  );
  const range = { least: figure(games.least), most: figure(games.most) };
  return (
    <ul class="plain-list waits">
      {tile("idle", idleShare(figures), waitWord("idleMore", { n: players }))}
      {tile(
        "longest",
        duration(waits.median),
        waitWord("longestMore", { most: duration(waits.most) }),
      )}
      {tile("games", figure(games.median), waitWord("gamesMore", range))}
      {tile(
        "rematches",
        figure(rematches / (players || 1)),
        waitWord("rematchesMore", { n: most_meetings }),
      )}
    </ul>
  );
}

type Row = PlayerFigures & { label: ComponentChildren };

export function PlayerWaits({ rows }: { rows: Row[] }) {
  return (
    <Table<Row>
      class="player-waits"
      rows={rows}
      columns={[
        [waitWord("player"), ({ label }) => label],
        [waitWord("games"), ({ games }) => figure(games)],
        [waitWord("idle"), idleShare],
        [waitWord("longest"), ({ longest_wait_ms }) => duration(longest_wait_ms)],
        [waitWord("rematches"), ({ rematches }) => figure(rematches)],
      ]}
    />
  );
}
