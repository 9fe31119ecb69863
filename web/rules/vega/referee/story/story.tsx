// The Story tab: what the organiser tells the players, now or later.
import "./story.css";
import type { AtDesk } from "../desk";
import { Scenarios, Weathers } from "./briefs";
import { Messages } from "./messages";
import { Objectives } from "./objectives";
import { Planned } from "./timetable";

export function Story({ desk }: AtDesk) {
  return (
    <div class="auto-grid desk-page story">
      <Messages desk={desk} />
      {!desk.view.finished && (
        <>
          <Planned desk={desk} />
          <div class="stack">
            <Objectives desk={desk} />
            <Scenarios desk={desk} />
            <Weathers desk={desk} />
          </div>
        </>
      )}
    </div>
  );
}
