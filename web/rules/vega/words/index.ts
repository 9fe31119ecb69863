// Vega III in words, for every screen. Importing it also installs the game's refusals.
import "./refusals";

export { lastCorrection } from "../../../lib/history/stamp";
export { eventText, type Line, type LogEvent, linesOf } from "./events";
export { accountName, ledgerText, unitOf } from "./ledger";
export {
  allianceName,
  armyName,
  placeName,
  planetName,
  playerName,
  playerNote,
  term,
} from "./terms";
