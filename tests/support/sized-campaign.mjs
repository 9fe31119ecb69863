const ALLIANCES = { red: "#d55e00", blue: "#0072b2", green: "#009e73" };
const ZONES_A_PLANET = 4;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A Vega III campaign file of any size: zones z0, z1… in rings of four, and armies a0, a1…. */
export function sizedCampaign({ zones = 20, armies = 18, settings = {} } = {}) {
  const alliances = Object.keys(ALLIANCES);
  const zone = (index) => {
    const place = index % ZONES_A_PLANET;
    return {
      id: `z${index}`,
      name: `Table ${index + 1}`,
      planet: `p${(index - place) / ZONES_A_PLANET}`,
      yield: 1 + (index % 5),
      adjacent: [`z${index - place + ((place + 1) % ZONES_A_PLANET)}`],
      features: [["ct"], ["spaceport"], [], []][place],
      ...(place >= 2 && { owner: alliances[index % alliances.length] }),
    };
  };
  return {
    ruleset: "vega",
    name: `${zones} tables and ${armies} armies`,
    settings,
    alliances: alliances.map((id) => ({ id, name: id, colour: ALLIANCES[id] })),
    planets: times(zones / ZONES_A_PLANET, (n) => ({ id: `p${n}`, name: `Planet ${n + 1}` })),
    zones: times(zones, zone),
    armies: times(armies, (index) => ({
      id: `a${index}`,
      name: `Army ${index + 1}`,
      commander: `Commander ${index + 1}`,
      alliance: alliances[index % alliances.length],
      points: 1500,
    })),
  };
}
