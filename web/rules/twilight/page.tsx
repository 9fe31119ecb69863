// What all three pages share: the frame, the map and the common tabs.
import "./panels/panels.css";
import "./panels/cards.css";
import type { ComponentChildren } from "preact";
import { dictionary } from "../../lib/i18n";
import type { Entry } from "../../lib/outbox";
import type { Command } from "../../lib/protocol";
import { Frame, type Section, useTab, useUnread } from "../common/frame";
import { Board } from "./board/board";
import { SaveBoard } from "./board/poster";
import { CalculatorButton } from "./panels/calculator";
import { lastReceived } from "./panels/messages";
import { News } from "./panels/news";
import { Players } from "./panels/players";
import { SystemCard } from "./panels/system-card";
import { isAwaited, moment, WaitingCard, WaitingLine } from "./panels/waiting";
import type { Table } from "./variant";
import { variantOf } from "./variants";

export const tabName = dictionary("twilight.page", {
  turn: "Game",
  players: "Players",
  news: "News",
  private: "Private",
  board: "Board",
  items: "Items",
});

/** The tabs of every page, after its first. */
export function commonSections(table: Table): Section<string>[] {
  return [
    {
      value: "players",
      label: tabName("players"),
      icon: "podium",
      withMap: "beside",
      panel: <Players table={table} />,
    },
    ...(variantOf(table.view).sections?.(table) ?? []),
    {
      value: "news",
      label: tabName("news"),
      icon: "list",
      withMap: "beside",
      panel: (
        <>
          <News table={table} />
          <SaveBoard />
        </>
      ),
    },
  ];
}

export interface PageProps {
  table: Table;
  title: string;
  mark?: ComponentChildren;
  status?: ComponentChildren;
  notices?: ComponentChildren;
  menu?: ComponentChildren;
  /** The first tab. */
  first: ComponentChildren;
  sections: Section<string>[];
  onBackdate?(correction: Command, entry: Entry): void;
}

export function Page({ table, status, first, sections: others, ...rest }: PageProps) {
  const { campaign, view, me } = table;
  const { latestReport } = variantOf(view);
  const [tab, onTab] = useTab(["turn", ...others.map(({ value }) => value)]);
  const reader = `${campaign.id}.${me ?? ""}`;
  const report = me ? latestReport?.(view) : undefined;
  const unread: Record<string, boolean> = {
    messages: useUnread(reader, lastReceived(view, table.gm), tab === "messages"),
    reports: useUnread(`${reader}.reports`, report, tab === "reports"),
  };
  const turn: Section<string> = {
    value: "turn",
    label: tabName("turn"),
    icon: "flag",
    badge: Number(isAwaited(table)),
    withMap: true,
    panel: first,
  };
  const sections = [turn, ...others].map((section) => ({
    ...section,
    badge: unread[section.value] ? 1 : section.badge,
    panel: (
      <>
        {section !== turn && <WaitingLine view={view} />}
        {section.withMap && <SystemCard table={table} />}
        {section === turn && <WaitingCard table={table} />}
        {section.panel}
      </>
    ),
  }));
  return (
    <Frame
      {...{ campaign, view, sections, tab, onTab, ...rest }}
      moment={moment(view)}
      awaited={isAwaited(table)}
      map={<Board view={view} />}
      status={
        <>
          {status}
          <CalculatorButton {...{ view, me }} />
        </>
      }
    />
  );
}
