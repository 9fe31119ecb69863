// What the referees told and changed, in order.
import { campaignTime } from "../../../lib/time";
import { eventText } from "../words";
import type { Told } from "./summary";

export function Story({ chronicle: { view, story } }: Told) {
  return (
    <ol class="report-story" data-dated={view.settings.season && true}>
      {story.map((event, index) => (
        <li key={index} data-type={event.type}>
          <time class="numeral muted">{campaignTime(event.at_ms)}</time>
          <p>{eventText(view, event)}</p>
        </li>
      ))}
    </ol>
  );
}
