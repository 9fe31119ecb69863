// The row about how long players wait: bots play a full hall, and their referee takes the desk's
// suggestions. Its figures are campaign time, and do not depend on the machine.
import { mean, rehearse } from "../scenarios/rehearsals.mjs";
import { example, startServer } from "../support/server.mjs";
import { median } from "./figures.mjs";

const SEEDS = 20;
const BATTLE_S = 8100;
const TARGET = { round_every_s: 600, idle: 0.1, wait_ms: 25 * 60_000, meetings: 2 };
const SLOWER_ROUNDS_S = [1800, 3600];

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const minutes = (ms) => `${(ms / 60_000).toFixed(1)} min`;

/** The sample event's 20 tables, with each of its 18 armies twice. */
function fullHall(round_every_s) {
  const file = example();
  const armies = file.armies.flatMap((army) => [army, { ...army, id: `${army.id}-2` }]);
  return { ...file, armies, settings: { battle_s: BATTLE_S, round_every_s } };
}

function sumUp(runs) {
  const worst = (measure) => Math.max(...runs.map(({ figures }) => measure(figures)));
  const idleShare = ({ idle_ms, played_ms }) => idle_ms / (idle_ms + played_ms);
  return {
    idle: mean(runs, ({ figures }) => idleShare(figures)),
    worstIdle: worst(idleShare),
    idleToTheEnd: mean(
      runs,
      ({ figures, truce_idle_ms, duration_ms }) =>
        (figures.idle_ms + truce_idle_ms) / (figures.players * duration_ms),
    ),
    wait_ms: mean(runs, ({ figures }) => figures.longest_wait_ms.median),
    worstWait_ms: worst(({ longest_wait_ms }) => longest_wait_ms.median),
    longest_ms: worst(({ longest_wait_ms }) => longest_wait_ms.most),
    games: median(runs.map(({ figures }) => figures.games.median)),
    meetings: worst(({ most_meetings }) => most_meetings),
  };
}

export async function pace(report) {
  const server = await startServer();
  const rows = [];
  for (const every_s of [TARGET.round_every_s, ...SLOWER_ROUNDS_S]) {
    rows.push({ every_s, ...sumUp(await rehearse(server, fullHall(every_s), SEEDS)) });
  }
  await server.close();
  const [{ worstIdle, worstWait_ms, meetings }] = rows;
  const work = "A weekend of 36 players on 20 tables";
  report.target(
    `${work}, in the worst of ${SEEDS} runs`,
    "idle at most 10% of the time before the truce",
    percent(worstIdle),
    worstIdle <= TARGET.idle,
  );
  report.target(
    "",
    "the median player's longest wait at most 25 min",
    minutes(worstWait_ms),
    worstWait_ms <= TARGET.wait_ms,
  );
  report.target(
    "",
    "nobody meets one opponent three times",
    `${meetings} at most`,
    meetings <= TARGET.meetings,
  );
  report.detail(
    `${work}, over ${SEEDS} runs`,
    [
      "A round every",
      "Idle",
      "With the truce",
      "Median player's longest wait",
      "Longest of all",
      "Games each",
    ],
    rows.map((row) => [
      `${row.every_s / 60} min`,
      percent(row.idle),
      percent(row.idleToTheEnd),
      minutes(row.wait_ms),
      minutes(row.longest_ms),
      row.games,
    ]),
  );
}
