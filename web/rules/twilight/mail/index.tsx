// The mail variant's screens.
import "./mail.css";
import { addRefusals } from "../../../lib/refusals";
import type { Variant } from "../variant";
import { DicePanel } from "./dice";
import { StrategyNote } from "./order";
import { Spotlight } from "./situation";
import type { MailView } from "./view";
import { mailCommands, mailFields, mailRefusals } from "./words/commands";
import { mailEventText } from "./words/events";
import { phaseName, stageName } from "./words/stages";

addRefusals(mailRefusals.find);

export const mail: Variant<MailView> = {
  waiting: ({ phase, waiting, stage, dice }) => {
    const asked = Object.values(dice.requests).flatMap(({ open, dice: wanted, rolls = {} }) =>
      open ? Object.keys(wanted).filter((id) => !rolls[id]) : [],
    );
    return {
      phase: phaseName(phase),
      who: [...new Set([...waiting, ...asked])],
      what: stageName(stage),
    };
  },
  Spotlight,
  PlayerNote: StrategyNote,
  sections: (table) => [
    {
      value: "dice",
      label: mailFields("dice"),
      icon: "dice",
      badge: Object.keys(table.view.legal?.roll?.requests ?? {}).length,
      withMap: "beside",
      panel: <DicePanel table={table} />,
    },
  ],
  battles: ({ action }) => (action?.battle ? [action.battle.system] : []),
  eventText: mailEventText,
  commandName: mailCommands.find,
  word: mailFields.find,
  isMinor: (event) => event.type === "roll_requested" && !("reason" in event),
};
