// The game master's page.
import "../../../lib/theme.css";
import "../commands";
import { useState } from "preact/hooks";
import { openCampaign } from "../../../lib/campaign";
import { useKept } from "../../../lib/entry/bind";
import { dictionary } from "../../../lib/i18n";
import { Keeper } from "../../../lib/organiser/keeper";
import { CopyMenu, CopyNotices } from "../../../lib/organiser/own-copy";
import { mount } from "../../../lib/page";
import type { Id } from "../../../lib/protocol";
import { MissedEntries } from "../../../lib/timetable/timetable";
import { Button } from "../../../lib/ui/button";
import { Connected } from "../../../lib/ui/connection";
import { Notice } from "../../../lib/ui/notice";
import { Emblem } from "../../common/emblem";
import { distantWords, engineCommands } from "../../common/engine-words";
import { Frame, useTab } from "../../common/frame";
import { type Enter, historySection, UndoLastButton, useCommands } from "../../common/history";
import { OutageNotice } from "../../common/outage";
import { RichText } from "../../common/report-view";
import { SealedPanel } from "../../common/sealed-panel";
import { timetableSection } from "../../common/timetable";
import { Chart } from "../chart/chart";
import { reportsSection, useReading } from "../chart/reports";
import { Ending, Figure, Standings } from "../chart/standings";
import { useTurns } from "../chart/turns";
import { useDraft } from "../orders/draft";
import { draftOnChart } from "../orders/marks";
import { Orders } from "../orders/orders";
import { SectorCard } from "../orders/sector-card";
import type { GalaxyView } from "../view";
import { commandName } from "../words";
import { named, raceIds, raceName, term } from "../words/terms";
import { Races } from "./races";
import { NarrativeField, TELLING } from "./telling";
import "./referee.css";

const t = dictionary("galaxy.referee", {
  races: "Races",
  back: "Back to all races",
  uncreated: "Not created yet: {names}.",
});

const campaign = openCampaign<GalaxyView>();
const keeper = new Keeper(campaign);

interface TurnProps {
  view: GalaxyView;
  sector?: Id;
  enter: Enter;
  onSeat(race?: Id): void;
  onResolved(): void;
}

function Turn({ view, sector, enter, onSeat, onResolved }: TurnProps) {
  const [narrative = "", setNarrative] = useKept<string>(
    campaign,
    `narrative.${view.sealed.round}`,
  );
  const uncreated = raceIds(view).filter((id) => !view.races[id]?.created);
  const engine = (type: "start" | "pause" | "finish" | "disclose") => (
    <Button onClick={() => enter({ type })}>{engineCommands(type)}</Button>
  );
  return (
    <>
      {sector && (
        <SectorCard view={view} id={sector}>
          <Button
            icon="edit"
            onClick={() => enter({ type: "set_sector", sector }, ["sector"], sector)}
          >
            {commandName("set_sector")}
          </Button>
        </SectorCard>
      )}
      <Ending view={view} />
      {!view.finished && (
        <SealedPanel
          {...{ campaign, view, onSeat, onResolved }}
          sealed={view.sealed}
          name={(id) => raceName(view, id)}
          mark={(id) => <Emblem of={view.races[id]} />}
          resolve={{ type: "resolve", narrative: narrative.trim() || undefined }}
          resolveFields={<NarrativeField value={narrative} onChange={setNarrative} />}
        />
      )}
      {uncreated.length > 0 && (
        <Notice>
          {t("uncreated", { names: uncreated.map((id) => raceName(view, id)).join(", ") })}
        </Notice>
      )}
      <Standings view={view} />
      <div class="row">
        {!view.finished && engine(view.clock.running ? "pause" : "start")}
        {!view.disclosed && engine(view.finished ? "disclose" : "finish")}
      </div>
    </>
  );
}

function GameMaster({ view }: { view: GalaxyView }) {
  const at = { campaign, view };
  const [tab, onTab] = useTab(["turn", "reports", "races", "timetable", "history"]);
  const [sector, onSelect] = useState<Id>();
  const [seat, onSeat] = useState<Id>();
  const { scope, enter, onBackdate, dialogs } = useCommands(campaign, view, TELLING);
  const draft = useDraft(at, seat);
  const reading = useReading(view, useTurns(at, true));
  const turn = draft ? (
    // To read, or to enter for a player who sent them some other way.
    <>
      <div class="row">
        <Button icon="back" label={t("back")} onClick={() => onSeat(undefined)} />
        <RichText of={named(view, seat)} />
      </div>
      <Orders key={view.sealed.round} {...{ draft, sector }} />
    </>
  ) : (
    <Turn {...{ view, sector, enter, onSeat }} onResolved={() => onTab("reports")} />
  );
  const { report, narrative: text = "" } = reading.turn ?? {};
  const narrate = (
    <Button icon="edit" onClick={() => enter({ type: "narrate", turn: report?.turn, text })}>
      {commandName("narrate")}
    </Button>
  );
  return (
    <>
      <Frame
        {...{ campaign, view, tab, onTab, onBackdate }}
        title={distantWords("referee")}
        moment={term("turnN", { n: view.turn })}
        notices={
          <>
            <OutageNotice {...scope} />
            <CopyNotices keeper={keeper} />
            <MissedEntries {...scope} />
          </>
        }
        menu={<CopyMenu keeper={keeper} />}
        status={
          <>
            <Figure label={term("turn")} value={view.turn} />
            <UndoLastButton {...scope} compact />
          </>
        }
        map={
          <Chart
            {...{ view, onSelect }}
            selected={sector}
            {...(tab === "reports" ? reading.onChart() : draft && draftOnChart(draft))}
          />
        }
        sections={[
          {
            value: "turn",
            label: term("turn"),
            icon: "flag",
            withMap: true,
            subject: [view.turn, seat, sector].join(),
            panel: turn,
          },
          reportsSection({ view, reading, children: narrate }),
          {
            value: "races",
            label: t("races"),
            icon: "user",
            panel: <Races {...{ view, enter }} />,
          },
          timetableSection(scope, enter),
          historySection(scope),
        ]}
      />
      {dialogs}
    </>
  );
}

mount(() => (
  <Connected campaign={campaign} needs="referee">
    {(view) => <GameMaster view={view} />}
  </Connected>
));
