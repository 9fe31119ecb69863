// What an organiser invents at lunch, in a hall of 20 tables.
export const CRASH = "A ship has crashed on table 17. Whoever holds it in an hour gains 20 PP.";

const BRIEF = `The wreck burns in the middle of the table, and blocks line of sight.
From turn 3, roll a die for each unit within 6 inches of it: on a 1, it takes a hit.`;
const WEATHER = {
  acid_rain: "Armour saves are one worse in the open.",
  em_storm: "Reserves arrive a turn later.",
  solar_bombardment: "Each turn, a blast falls on a random quarter of the table.",
};

/** Gives the table that it closed. */
export async function tellStory(campaign) {
  const { clock, zones } = await campaign.view();
  const inMinutes = (minutes) => clock.now_ms + minutes * 60_000;
  const closed = Object.keys(zones).find((id) => id !== "17" && zones[id].armies.length === 0);
  const annexe = { zone: "21", name: "Annexe", planet: zones[17].planet, adjacent: ["17"] };
  const storm = { type: "settings", planet_bonus: 5, reason: "The Xion storm" };
  for (const command of [
    { type: "settings", weather_briefs: WEATHER, reason: "The season turns" },
    { type: "set_zone", zone: "17", brief: BRIEF, reason: "The crash" },
    { type: "add_zone", ...annexe, yield: 3, reason: "Two more players" },
    { type: "set_zone", zone: closed, closed: true, reason: "A leg of the table broke" },
    { type: "schedule", at_ms: inMinutes(20), title: "Xion storm", command: storm },
    { type: "objective", zone: "17", title: "The wreck", pp: 20, at_ms: inMinutes(60) },
    { type: "message", text: CRASH },
  ]) {
    await campaign.do(command);
  }
  return { closed };
}
