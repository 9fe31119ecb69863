// What the phone, the desk and the report all say of a season.
import { dictionary } from "../../../lib/i18n";

export const t = dictionary("vega.season.words", {
  round: "Round {number} of {rounds}",
  last: "Last games",
  over: "The season is over",
  unstarted: "The season has not started",
  in: "in {span}",
  stopped: "or later: the clock is stopped",
  offMap: "Off the map",
  against: "against",
  open: "To be played",
  reported: "{player} has yet to confirm",
  unplayed: "Not played",
  won: "{players} won",
  draw: "Draw",
  playBy: "To be played by {date}",
});
