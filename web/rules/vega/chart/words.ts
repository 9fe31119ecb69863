import { dictionary } from "../../../lib/i18n";

export const t = dictionary("vega.chart.words", {
  map: "Campaign map",
  pp: "[PP] of each alliance over time",
  bonus: "held whole · +{n} [PX]",
  table: "[table] {number}",
  stock: "stock {n} [PX]",
  unclaimed: "unclaimed",
  battle: "battle",
  closed: "closed",
  armiesAt: "Armies: {place}",
});
