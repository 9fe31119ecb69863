// The whole state on paper, secrets included, from which the event can go on by hand.
import "./snapshot.css";
// Commands are worded by their schemas, which this brings.
import "../referee/commands/editor";
import type { Campaign } from "../../../lib/campaign";
import { msUntil } from "../../../lib/countdowns";
import { useNow } from "../../../lib/hooks";
import { campaignTime, formatWall } from "../../../lib/time";
import { momentText } from "../../../lib/timetable/words";
import { Icon } from "../../../lib/ui/icon";
import { Chart } from "../chart/chart";
import { inOrder, ranked } from "../chart/model";
import { AllianceLabel, dotted } from "../labels";
import { scoreAmount } from "../score/figures";
import { AllianceScores, PlayerScores } from "../score/tables";
import { booksOf, rewardsText } from "../score/words";
import { textOf } from "../traits";
import type { VegaView } from "../view";
import { armyName, placeName } from "../words";
import { lossesText, periodText, Sheet } from "./parts";
import { Armies, Battles, Zones } from "./snapshot-tables";
import { t } from "./words";

const MAP_SIZE = { width: 1100, height: 940 };

function turnText(view: VegaView): string {
  const { number, turn, moved, deadline_ms } = view.round;
  if (deadline_ms !== undefined) return t("deadline", { number, date: campaignTime(deadline_ms) });
  if (number === 0) return t("noRound");
  if (!turn) return t("noTurn", { number });
  return t(moved ? "turnMoved" : "turn", { number, army: armyName(view, turn) });
}

/** What the server would have done, and somebody must then do by hand. */
function Timetable({ campaign, view }: { campaign: Campaign<VegaView>; view: VegaView }) {
  return (view.timetable ?? [])
    .filter(({ missed }) => !missed)
    .sort((a, b) => msUntil(campaign, view, a) - msUntil(campaign, view, b))
    .map(({ id, title, command, ...moment }) => {
      const what = dotted(title, command && textOf(view, command));
      return <li key={id}>{t("later", { when: momentText(moment), what })}</li>;
    });
}

export function Snapshot({ campaign, view }: { campaign: Campaign<VegaView>; view: VegaView }) {
  const now = useNow(campaign, 15_000);
  const { settings, books, round, clock } = view;
  const style = { dateStyle: "full", timeStyle: "short", hourCycle: "h23" } as const;
  const date = formatWall(campaign.wallNow(), style);
  const rewards = rewardsText(settings);
  const taken = { date, at: campaignTime(now), seq: view.seq ?? 0 };
  const stamp = t(settings.season ? "takenOn" : "takenAt", taken);
  return (
    <Sheet flowing class="snapshot">
      <p class="clip sheet-campaign">{view.name}</p>
      <header class="spread">
        <h2>{t("snapshot")}</h2>
        <b class="snapshot-secret">
          <Icon name="lock" /> {t("refereesOnly")}
        </b>
      </header>
      <p>
        <b>{stamp}</b>
        <br />
        {t(view.finished ? "finished" : clock.running ? "running" : "paused")} {turnText(view)}
        {settings.truce && <b> {t("truce")}</b>}
      </p>
      <ol class="snapshot-standings">
        {ranked(view).map(({ id, ...alliance }) => (
          <li key={id} class="spread">
            <AllianceLabel view={view} id={id} />
            <span class="numeral">{scoreAmount(view, alliance)}</span>
          </li>
        ))}
      </ol>
      <Chart view={view} now={now} marked={round.turn ? [round.turn] : []} size={MAP_SIZE} />
      <ul class="snapshot-rules">
        <li>{t("byHand")}</li>
        <li>{t("rules", { period: periodText(settings), bonus: settings.planet_bonus })}</li>
        <li>{lossesText(settings)}</li>
        {rewards && <li>{rewards}</li>}
        {inOrder(view.objectives ?? {}).map(({ id, title, zone, pp, at_ms }) => (
          <li key={id}>
            {t("objective", { title, pp, place: placeName(view, zone), at: campaignTime(at_ms) })}
          </li>
        ))}
        <Timetable {...{ campaign, view }} />
        {books && <li>{t("books", booksOf(books))}</li>}
      </ul>
      <Zones {...{ view, now, stamp }} />
      <Armies {...{ view, stamp }} />
      <Battles {...{ view, stamp }} />
      {view.columns && <AllianceScores view={view} />}
      <PlayerScores view={view} />
    </Sheet>
  );
}
