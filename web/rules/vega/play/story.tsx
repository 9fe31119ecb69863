// What the organiser has in store: countdowns, objectives, and each table's scenario.

import { countdowns } from "../../../lib/countdowns";
import { useNow } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { countdown, dayAndTime } from "../../../lib/time";
import { Icon } from "../../../lib/ui/icon";
import { inOrder } from "../chart/model";
import { TableBadge } from "../labels";
import type { Objective } from "../view";
import { field } from "../words/commands";
import { unit } from "../words/own";
import { Card, Countdown, Figure } from "./parts";
import { campaign, type Seated } from "./seat";

const t = dictionary("vega.play.story", {
  coming: "Coming up",
  due: "To the [table]’s holder in {time}",
  contested: "To the [table]’s holder after the battle",
});

/** The soonest, on every tab. */
export function NextCountdown({ seat }: Seated) {
  useNow(campaign);
  const [next] = countdowns(campaign, seat.view);
  if (!next) return null;
  return (
    <p class="line small play-next">
      <Icon name="clock" /> <span class="clip">{next.title}</span>
      <span class="numeral" role="timer">
        {countdown(next.leftMs)}
      </span>
    </p>
  );
}

function Countdowns({ seat }: Seated) {
  useNow(campaign);
  return countdowns(campaign, seat.view).map(({ title, leftMs, at }, index) => (
    <div key={index} class="line play-destination">
      <Icon name="clock" />
      <span>
        <b>{title}</b>
        {at && <small>{dayAndTime(Date.parse(at), campaign.wallNow())}</small>}
      </span>
      <span class="numeral" role="timer">
        {countdown(leftMs)}
      </span>
    </div>
  ));
}

function Deadline({ contested, at_ms }: Objective) {
  return (
    <small>
      {contested ? t("contested") : t.rich("due", { time: <Countdown until={at_ms} /> })}
    </small>
  );
}

export function ComingCard({ seat }: Seated) {
  const { view } = seat;
  if (!view.countdowns && !view.objectives) return null;
  return (
    <Card title={t("coming")}>
      <div class="play-near">
        {inOrder(view.objectives ?? {}).map((objective) => (
          <button
            key={objective.id}
            type="button"
            class="line play-destination"
            onClick={() => seat.start({ kind: "place", place: objective.zone })}
          >
            <TableBadge view={view} id={objective.zone} />
            <span>
              <b>{objective.title}</b>
              <Deadline {...objective} />
            </span>
            <Figure unit={unit("pp", objective.pp)}>+{objective.pp}</Figure>
          </button>
        ))}
        <Countdowns seat={seat} />
      </div>
    </Card>
  );
}

export function Objectives({ seat, zone }: Seated & { zone: Id }) {
  const here = inOrder(seat.view.objectives ?? {}).filter((each) => each.zone === zone);
  return here.map((objective) => (
    <span key={objective.id} class="line play-objective">
      <Icon name="star" />
      <span>
        <b>
          +{objective.pp}&nbsp;{unit("pp", objective.pp)}
        </b>{" "}
        · {objective.title} <Deadline {...objective} />
      </span>
    </span>
  ));
}

/** It may be a page long, so it is `open` only for whoever is to play it. */
export function Scenario({ seat, zone, open }: Seated & { zone: Id; open?: boolean }) {
  const brief = seat.view.zones[zone]?.brief;
  if (!brief) return null;
  return (
    <details class="play-losses" open={open}>
      <summary>{field("brief")}</summary>
      <p class="play-prose">{brief}</p>
    </details>
  );
}
