// All that the hall and an opponent are sent while a few commands are played on the sample event.
import { watch } from "../support/live.mjs";

const reason = "a secret";
export const SECRETS = [
  { type: "adjust", army: "r1", by: 9, reason },
  { type: "give", army: "r1", to: "r2", px: 4, out_of_turn: true },
  { type: "plan", army: "r3", to: "3" },
  { type: "set_zone", zone: "2", yield: 77, reason },
  { type: "message", alliance: "red", text: reason },
  { type: "call", army: "r2" },
];

const IN_THE_OPEN = [
  { type: "message", text: "To all" },
  { type: "call", army: "b1" },
  { type: "move", army: "r1", to: "7", out_of_turn: true },
  { type: "advance", seconds: 3600 },
  { type: "move", army: "b1", to: "7", out_of_turn: true },
  { type: "result", zone: "7", vp: { red: 0, blue: 0 } },
];
const ROUTES = ["view", "log", "log?type=ledger", "statement?account=army:r1", "past?at_ms=0"];

async function listen(campaign, who) {
  const key = campaign.keys[who];
  return watch(`${campaign.server.url}/api/v1${campaign.path}/live`, key ? { key } : {});
}

const changes = ({ messages }) => messages.filter(({ type }) => type !== "pong");

async function answers(campaign, who) {
  const all = [await campaign.preview({ type: "plan", army: "b1", to: "2" }, who)];
  for (const route of ROUTES) all.push(await campaign.call("GET", route, { who }));
  return all.map(({ status, headers: { date, ...headers }, body }) => ({ status, headers, body }));
}

export async function overhear(campaign, secrets) {
  const outsiders = ["public", "b1"];
  const screens = await Promise.all(outsiders.map((who) => listen(campaign, who)));
  for (const command of [...secrets, ...IN_THE_OPEN]) {
    await campaign.do(command);
    await Promise.all(screens.map((screen) => screen.ping()));
  }
  for (const screen of screens) screen.close();
  return {
    frames: screens.map(changes),
    answers: await Promise.all(outsiders.map((who) => answers(campaign, who))),
  };
}
