// The Hall tab: everything around the game.

import { Attendance } from "../people/check-in";
import { SeasonCard } from "../season/week";
import { Pacing } from "./pace";
import "./hall.css";
import type { AtDesk } from "../desk";
import { Backup } from "./backup";
import { Devices } from "./devices";
import { Displays } from "./displays";
import { Hours, HouseRules, Papers } from "./event";
import { Network } from "./network";
import { Referees } from "./referees";

const COLUMNS = [
  [Displays, Papers],
  [SeasonCard, Pacing, Hours, HouseRules, Backup],
  [Attendance, Referees, Network, Devices],
];

export function Hall({ desk }: AtDesk) {
  const wanted = (card: unknown) => !desk.view.settings.season || card !== Attendance;
  return (
    <div class="auto-grid desk-page hall">
      {COLUMNS.map((cards, index) => (
        <div key={index} class="stack">
          {cards.filter(wanted).map((Each) => (
            <Each key={Each} desk={desk} />
          ))}
        </div>
      ))}
    </div>
  );
}
