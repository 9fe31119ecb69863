// Has bots play a campaign file many times, and prints who wins and how each table is used.
// Usage: node tests/scenarios/balance.mjs [RUNS [FILE]]
import { readFileSync } from "node:fs";
import { example, startServer } from "../support/server.mjs";
import { mean, rehearse, shareOfWins } from "./rehearsals.mjs";

const count = Number(process.argv[2] ?? 3000);
const file = process.argv[3] ? JSON.parse(readFileSync(process.argv[3])) : example();

const server = await startServer();
const runs = await rehearse(server, file, count);
await server.close();

const rounded = (number) => Number(number.toFixed(1));
const byId = (things, describe) => Object.fromEntries(things.map(({ id }) => [id, describe(id)]));

console.table(
  byId(file.alliances, (id) => {
    const share = shareOfWins(runs, id);
    return {
      "wins %": rounded(100 * share),
      "± (95 %)": rounded(196 * Math.sqrt((share * (1 - share)) / runs.length)),
      PP: rounded(mean(runs, ({ pp }) => pp[id])),
    };
  }),
);
console.table(
  byId(file.zones, (id) => ({
    battles: rounded(mean(runs, ({ tables }) => tables[id].battles)),
    visits: rounded(mean(runs, ({ tables }) => tables[id].visits)),
    "no battle %": rounded(100 * mean(runs, ({ tables }) => tables[id].battles === 0)),
  })),
);
const lead = ({ pp }) => {
  const [first, second = 0] = Object.values(pp).sort((a, b) => b - a);
  return first - second;
};
console.log(`${runs.length} campaigns, on average:`);
console.log(
  `${rounded(mean(runs, (run) => run.battles))} battles, won by ${rounded(mean(runs, lead))} PP`,
);
