import { dictionary } from "../../../lib/i18n";

export const t = dictionary("vega.chart.words", {
  map: "Campaign map",
  pp: "[PP] of each alliance over time",
  bonus: "held whole · +{n} [PX]",
  table: "[table] {number}",
  stock: "stock {n} [PX]",
  unplaced: "Not on the picture yet",
  whole: "See the whole map",
  closer: "See the map closer",
  unclaimed: "unclaimed",
  battle: "battle",
  closed: "closed",
  armiesAt: "Armies: {place}",
});
