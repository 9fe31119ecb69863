// The referee's desk.

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openCampaign } from "../../../lib/campaign";
import { ReadyDialog } from "../../../lib/history/entry-dialogs";
import { HistoryPanel } from "../../../lib/history/history";
import { dictionary } from "../../../lib/i18n";
import { Keeper } from "../../../lib/organiser/keeper";
import { mount } from "../../../lib/page";
import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { Connected } from "../../../lib/ui/connection";
import type { IconName } from "../../../lib/ui/icon";
import { Tabs } from "../../../lib/ui/tabs";
import { useTask } from "../task";
import type { VegaView } from "../view";
import { followWords } from "../words/adopt";
import { Clocks } from "./commands/deadline";
import { type AtDesk, type Desk, roomy, type Section, type Task } from "./desk";
import { useAcknowledgements } from "./entry/acknowledge";
import { CommandDialog } from "./entry/command-dialog";
import { Palette } from "./entry/palette";
import { useExpected } from "./expected";
import { Dossier } from "./forces/dossier";
import { Forces } from "./forces/forces";
import { Hall } from "./hall/hall";
import { Clock, Tools } from "./header";
import { game } from "./history/game";
import { Initiative } from "./initiative";
import { Menu } from "./menu";
import { MapPanel } from "./now/map";
import { Now } from "./now/now";
import { Banners } from "./parts";
import { callsOf, useCallAlarm } from "./people/calls";
import { useShortcuts } from "./shortcuts";
import { Story } from "./story/story";
import { Later } from "./story/timetable";
import { Veil, veiled } from "./veil";
import "./frame.css";

const t = dictionary("vega.referee", {
  title: "Referee · {campaign}",
  sections: "Sections",
  now: "Desk",
  map: "Map",
  round: "Round",
  forces: "Forces",
  story: "Story",
  history: "History",
  hall: "Hall",
});

const Past = ({ desk }: AtDesk) => (
  <div class="desk-page">
    <Veil>
      <HistoryPanel campaign={desk.campaign} view={desk.view} game={game} />
    </Veil>
  </div>
);

const SECTIONS: Record<Section, [IconName, FunctionComponent<AtDesk>]> = {
  now: ["flag", Now],
  map: ["map", MapPanel],
  round: ["dice", Initiative],
  forces: ["list", Forces],
  story: ["star", Story],
  history: ["history", Past],
  hall: ["screen", Hall],
};

const campaign = openCampaign<VegaView>({ veil: veiled });
followWords(campaign.view);
const keeper = new Keeper(campaign);

/** The tab is kept in the address, so that a reload comes back to it. */
function useSection(offered: Section[]): [Section, (section: Section) => void] {
  const [chosen, choose] = useState(() => new URLSearchParams(location.search).get("tab"));
  const show = (section: Section) => {
    history.replaceState(null, "", `?tab=${section}${location.hash}`);
    choose(section);
  };
  return [offered.find((section) => section === chosen) ?? "now", show];
}

/** How many things wait for a referee's answer. */
const awaited = (view: VegaView) =>
  Object.values(view.battles).filter(({ sheet }) => sheet).length +
  callsOf(view).length +
  (view.choices?.requests.length ?? 0) +
  (view.timetable?.filter(({ missed }) => missed).length ?? 0) +
  (view.clock.outage ? 1 : 0);

function TaskDialog({ desk, task }: AtDesk & { task: Task }) {
  if (task.kind === "command") return <CommandDialog desk={desk} {...task} />;
  if (task.kind === "later") return <Later desk={desk} {...task} />;
  if (task.kind === "correction") {
    return <ReadyDialog {...desk} {...task} game={game} onClose={() => desk.open()} />;
  }
  if ("id" in task) return <Dossier desk={desk} {...task} />;
  return task.kind === "menu" ? <Menu desk={desk} /> : <Palette desk={desk} />;
}

function Frame({ whole }: { whole: VegaView }) {
  const [view, ahead] = useExpected(campaign, whole);
  const wide = useStore(roomy);
  const offered = (Object.keys(SECTIONS) as Section[]).filter((name) => !wide || name !== "map");
  const [section, show] = useSection(offered);
  const [task, open] = useTask<Task>();
  const [held, setHeld] = useState<Id | undefined>(undefined);
  const hold = (army?: Id) => {
    setHeld(army);
    if (army) show("map");
  };
  const desk: Desk = { campaign, keeper, view, ahead, open, show, held, hold };
  const title = t("title", { campaign: view.name });
  const calling = callsOf(view).length;
  const [, Panel] = SECTIONS[section];
  const tabs = offered.map((value) => ({
    value,
    label: t(value),
    icon: SECTIONS[value][0],
    badge: value === "now" ? awaited(view) : 0,
  }));
  useAcknowledgements(desk);
  useCallAlarm(desk, whole);
  useShortcuts(desk);
  useEffect(() => {
    document.title = calling ? `(${calling}) ${title}` : title;
  }, [title, calling]);
  return (
    <div class={wide ? "desk desk-roomy" : "desk desk-narrow"} data-seq={view.seq}>
      <div>{!(wide && section === "now") && <Banners desk={desk} />}</div>
      <header class="spread desk-header">
        <h1 class="visually-hidden">{title}</h1>
        <Clock desk={desk} />
        <Tabs class="desk-tabs" label={t("sections")} tabs={tabs} value={section} onChange={show} />
        <Tools desk={desk} />
      </header>
      <main class="desk-main" key={section} data-section={section} aria-label={t(section)}>
        <Panel desk={desk} />
      </main>
      {task && <TaskDialog key={JSON.stringify(task)} {...{ desk, task }} />}
    </div>
  );
}

mount(() => (
  <Connected campaign={campaign} needs="referee">
    {(view) => (
      <Clocks.Provider value={campaign}>
        <Frame whole={view} />
      </Clocks.Provider>
    )}
  </Connected>
));
