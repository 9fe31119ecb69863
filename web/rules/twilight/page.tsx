// What the player's page and the GM's share: the frame, the map and the common tabs.
import "./panels/panels.css";
import "./panels/cards.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Campaign } from "../../lib/campaign";
import { dictionary } from "../../lib/i18n";
import type { Command } from "../../lib/protocol";
import { recall, remember } from "../../lib/store";
import { Frame, type Section, useTab } from "../common/frame";
import { CommandDialog, useDescribed } from "../common/history";
import { Board } from "./board/board";
import { tellingFor } from "./desk/telling";
import { CalculatorButton } from "./panels/calculator";
import { lastReceived, Messages } from "./panels/messages";
import { News } from "./panels/news";
import { Players } from "./panels/players";
import { SystemCard } from "./panels/system-card";
import { isAwaited, WaitingCard, WaitingLine } from "./panels/waiting";
import type { AnyView, Table } from "./variant";
import { variantOf } from "./variants";

export const tabName = dictionary({
  en: {
    turn: "Game",
    players: "Players",
    news: "News",
    private: "Private",
    board: "Board",
    items: "Items",
    messages: "Messages",
    history: "History",
  },
  fr: {
    turn: "Partie",
    players: "Joueurs",
    news: "Journal",
    private: "Privé",
    board: "Plateau",
    items: "Cartes",
    messages: "Messages",
    history: "Historique",
  },
  ru: {
    turn: "Игра",
    players: "Игроки",
    news: "Новости",
    private: "Личное",
    board: "Поле",
    items: "Карты",
    messages: "Письма",
    history: "История",
  },
  de: {
    turn: "Spiel",
    players: "Spieler",
    news: "Chronik",
    private: "Privat",
    board: "Spielfeld",
    items: "Karten",
    messages: "Post",
    history: "Verlauf",
  },
});

/** The table, the dialog that its `enter` opens, and the scope that the history needs. */
export function useTable(campaign: Campaign<AnyView>, view: AnyView) {
  const [entry, setEntry] = useState<{ command: Command; omit?: string[] }>();
  const scope = useDescribed(
    campaign,
    view,
    useMemo(() => tellingFor(view), []),
  );
  const you = campaign.you.value;
  const table: Table = {
    ...{ campaign, view },
    me: you?.role === "player" ? you.id : undefined,
    gm: you?.role === "referee",
    enter: (command, omit) => setEntry({ command, omit }),
  };
  const dialog = entry && scope && (
    <CommandDialog {...scope} {...entry} onClose={() => setEntry(undefined)} />
  );
  return { table, scope, dialog };
}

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
      panel: <News table={table} />,
    },
  ];
}

export function messagesSection(table: Table): Section<string> {
  return {
    value: "messages",
    label: tabName("messages"),
    icon: "send",
    panel: <Messages table={table} />,
  };
}

/** Whether a message has come since this device last had the messages open. */
function useUnread({ campaign, view, me, gm }: Table, reading: boolean): boolean {
  const name = `read.${campaign.id}.${me ?? ""}`;
  const latest = lastReceived(view, gm);
  useEffect(() => {
    if (reading) remember(name, latest);
  }, [reading, latest]);
  return !reading && latest > (recall<number>(name) ?? -1);
}

interface Props {
  table: Table;
  title: string;
  mark?: ComponentChildren;
  status?: ComponentChildren;
  /** The first tab, if not the variant's. */
  first?: ComponentChildren;
  sections: Section<string>[];
}

export function Page({ table, status, first, sections: others, ...rest }: Props) {
  const { campaign, view, me } = table;
  const { Turn } = variantOf(view);
  const [tab, onTab] = useTab(["turn", ...others.map(({ value }) => value)]);
  const unread = useUnread(table, tab === "messages");
  const turn: Section<string> = {
    value: "turn",
    label: tabName("turn"),
    icon: "flag",
    badge: Number(isAwaited(table)),
    withMap: true,
    panel: first ?? <Turn table={table} />,
  };
  const sections = [turn, ...others].map((section) => ({
    ...section,
    badge: section.value === "messages" ? Number(unread) : section.badge,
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
