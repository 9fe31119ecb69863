// The player's tablet or phone.

import { useEffect, useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { mount } from "../../../lib/page";
import { useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Connected, ConnectionBanner } from "../../../lib/ui/connection";
import { OutboxTray } from "../../../lib/ui/outbox-tray";
import { Tabs } from "../../../lib/ui/tabs";
import { common } from "../../../lib/ui/words";
import { ArmyTag } from "../chart/emblem";
import { sideTint } from "../labels";
import { media } from "../media";
import { useTask } from "../task";
import type { VegaView } from "../view";
import { allianceName, armyName, linesOf } from "../words";
import { useReports } from "./aftermath";
import { WakeBell } from "./bell";
import { useClubParts } from "./club";
import { Corrected } from "./corrected";
import { MapPanel, useMapAhead } from "./map";
import { MessageBar } from "./messages";
import { Log, latestOf, type News, useBulletin, useNews } from "./news";
import { Orders } from "./orders";
import { Purse, PurseButton } from "./purse";
import { redoTask } from "./redo";
import { campaign, fronts, hasTurn, type Seat, type Seated, type Task, veiled } from "./seat";
import { Standings } from "./standings";
import { Status } from "./status";
import { NextCountdown } from "./story";
import { TaskDialog } from "./tasks";
import "./frame.css";
import "./panels.css";
import "./story.css";

const t = dictionary("vega.play", {
  sections: "Sections",
  menu: "Help and settings",
  orders: "Orders",
  map: "Map",
  purse: "[My PX>PX]",
  standings: "Standings",
  news: "Log",
});

const SECTIONS = [
  { value: "orders", icon: "flag" },
  { value: "map", icon: "map" },
  { value: "purse", icon: "list" },
  { value: "standings", icon: "podium" },
  { value: "news", icon: "history" },
] as const;
type Section = (typeof SECTIONS)[number]["value"];

// With room for it, the map is always in sight and needs no tab.
const roomy = media("(min-width: 700px) and (min-height: 560px)");

function Header({ seat }: Seated) {
  const { view, me, army, start } = seat;
  return (
    <div class="line play-header tinted" style={sideTint(view, army.alliance)}>
      <div class="play-identity">
        <h1>{armyName(view, me.army)}</h1>
        <p class="small clip">
          <ArmyTag view={view} id={me.army} /> {allianceName(view, army.alliance)}
        </p>
      </div>
      <PurseButton seat={seat} />
      <Button kind="quiet" icon="menu" label={t("menu")} onClick={() => start({ kind: "menu" })} />
    </div>
  );
}

function Panel({ seat, section, news }: Seated & { section: Section; news?: News }) {
  const mine = latestOf(news);
  const bulletin = useBulletin(seat, section === "news");
  const reports = useReports(seat, news);
  const all = linesOf(seat.view).map(({ event }) => event);
  if (section === "map") return <MapPanel seat={seat} whole={false} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be reachable by keyboard.
    <div class="play-panel" key={section} role="tabpanel" aria-label={t(section)} tabIndex={0}>
      <div class="auto-grid play-cards">
        {section === "orders" && <Orders {...{ seat, reports, news }} />}
        {section === "orders" && mine.length > 0 && (
          <Log seat={seat} title="mine" events={mine.slice(0, 3)} />
        )}
        {section === "purse" && <Purse seat={seat} />}
        {section === "standings" && <Standings seat={seat} />}
        {section === "news" && seat.season && <seat.season.Chronicle seat={seat} />}
        {section === "news" && bulletin[0] && (
          <Log seat={seat} title="bulletin" events={bulletin} />
        )}
        {section === "news" && <Log seat={seat} title="mine" events={mine} />}
        {section === "news" && <Log seat={seat} title="all" events={all.reverse()} />}
      </div>
    </div>
  );
}

function Tablet(props: Omit<Seat, "start">) {
  const [task, start] = useTask<Task>();
  const [chosen, choose] = useState<Section>("orders");
  const seat: Seat = { ...props, start };
  const news = useNews(seat);
  useMapAhead(seat.view);
  const wide = useStore(roomy);
  const hidden = useStore(veiled);
  const sections = SECTIONS.filter(({ value }) => !wide || value !== "map");
  const section = wide && chosen === "map" ? "orders" : chosen;
  const showOrders = () => {
    choose("orders");
    document.querySelector(".play-panel")?.scrollTo(0, 0);
  };
  // What the player must do next is at the top of the orders, wherever they were reading.
  const battles = fronts(seat).map(({ battle }) => battle);
  const stages = battles.map(({ number, phase, sheet }) => [number, phase, sheet?.revision]);
  useEffect(showOrders, [stages.join(), seat.army.away]);
  useEffect(() => {
    if (hasTurn(seat)) showOrders();
  }, [hasTurn(seat), seat.view.round.number]);
  return (
    <div class={wide ? "play play-roomy" : "play"}>
      <header class="play-top">
        <Header seat={seat} />
        <Status seat={seat} onClick={showOrders} />
      </header>
      <main>
        {wide && <MapPanel seat={seat} whole />}
        <div class="play-alerts">
          {!seat.view.finished && <NextCountdown seat={seat} />}
          <MessageBar seat={seat} />
          <ConnectionBanner campaign={campaign} />
          <OutboxTray
            campaign={campaign}
            veiled={hidden}
            onLookAgain={({ command }) => start(redoTask(seat, command))}
          />
          <Corrected {...{ seat, news }} />
        </div>
        <Tabs
          class="play-tabs"
          label={t("sections")}
          tabs={sections.map((tab) => ({ ...tab, label: t(tab.value) }))}
          value={section}
          onChange={choose}
        />
        <Panel {...{ seat, section, news }} />
        {!seat.view.finished && !seat.season && <WakeBell />}
      </main>
      {task && <TaskDialog key={JSON.stringify(task)} {...{ seat, task }} />}
    </div>
  );
}

function Seating({ view }: { view: VegaView }) {
  const { ready, season } = useClubParts(view);
  const army = view.me && view.armies[view.me.army];
  if (!ready) return <p class="muted play-conditions">{common("loading")}</p>;
  return view.me && army && <Tablet {...{ view, army, season }} me={view.me} />;
}

mount(() => (
  <Connected campaign={campaign} needs="player">
    {(view) => <Seating view={view} />}
  </Connected>
));
