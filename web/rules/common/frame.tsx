// The frame of a game master's or a player's page: link, outbox, heading, tabs, and room for a map.
import "./frame.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Campaign } from "../../lib/campaign";
import { dictionary } from "../../lib/i18n";
import { NoticeSettings } from "../../lib/notices/settings";
import type { Entry } from "../../lib/outbox";
import type { Command, Topic, View } from "../../lib/protocol";
import { recall, remember } from "../../lib/store";
import { titleTab } from "../../lib/tab-title";
import { Button, LinkButton } from "../../lib/ui/button";
import { ConnectionBanner } from "../../lib/ui/connection";
import { Dialog } from "../../lib/ui/dialog";
import { OutboxTray } from "../../lib/ui/outbox-tray";
import { Preferences } from "../../lib/ui/preferences";
import { SignOut } from "../../lib/ui/sign-out";
import { type Tab, Tabs } from "../../lib/ui/tabs";
import { Countdowns } from "./countdowns";

const t = dictionary("common.frame", {
  sections: "Sections",
  settings: "Settings",
  yourMove: "Your move",
  publicMap: "Open the public map",
  fold: "Hide the map",
  unfold: "Show the map",
});

const ALL_TOPICS: Topic[] = ["move", "report", "deadline"];

export interface Section<T> extends Tab<T> {
  panel: ComponentChildren;
  /** The map stands beside this panel, or above it on a phone. "beside" leaves a phone's whole screen to the panel. */
  withMap?: boolean | "beside";
  /** What the panel is about, such as the cell chosen. When that changes, it goes back to its top. */
  subject?: string;
}

/** The tab is kept in the address, so that a reload comes back to it. The first is the default. */
export function useTab<T extends string>(tabs: readonly [T, ...T[]]): [T, (tab: T) => void] {
  const [chosen, choose] = useState(() => new URLSearchParams(location.search).get("tab"));
  const show = (tab: T) => {
    history.replaceState(null, "", `?tab=${tab}${location.hash}`);
    choose(tab);
  };
  return [tabs.find((tab) => tab === chosen) ?? tabs[0], show];
}

/** Whether `latest` has come since this device was last `reading`. `name` is whose, and of what. */
export function useUnread(name: string, latest: number | undefined, reading: boolean): boolean {
  useEffect(() => {
    if (reading && latest !== undefined) remember(`read.${name}`, latest);
  }, [name, reading, latest]);
  return !reading && latest !== undefined && latest !== recall(`read.${name}`);
}

export function SettingsButton({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="settings" label={t("settings")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("settings")} onClose={() => setOpen(false)}>
          <Preferences />
          {children}
        </Dialog>
      )}
    </>
  );
}

/** On a phone, a long form can have the map's half of the screen too. */
function Fold({ folded, fold }: { folded: boolean; fold(folded: boolean): void }) {
  return (
    <Button
      class="frame-fold"
      kind="quiet"
      icon={folded ? "map" : "down"}
      label={folded ? undefined : t("fold")}
      aria-expanded={!folded}
      onClick={() => fold(!folded)}
    >
      {folded ? t("unfold") : undefined}
    </Button>
  );
}

interface Props<V extends View, T> {
  campaign: Campaign<V>;
  view: V;
  /** Whose page it is, and their emblem. */
  title: string;
  mark?: ComponentChildren;
  /** For the tab's title: the turn, and whether the game waits for this page's reader. */
  moment: string;
  awaited?: boolean;
  /** A few figures or buttons, always in sight. */
  status?: ComponentChildren;
  /** Under the connection's banner. */
  notices?: ComponentChildren;
  /** More for the settings' dialog. */
  menu?: ComponentChildren;
  map?: ComponentChildren;
  sections: Section<T>[];
  tab: T;
  onTab(tab: NoInfer<T>): void;
  onBackdate?(correction: Command, entry: Entry): void;
}

/** Put it inside `Connected`. A panel may end with a `frame-foot`, which stays in sight. */
export function Frame<V extends View, T extends string>(props: Props<V, T>) {
  const { campaign, view, title, sections, tab } = props;
  const section = sections.find(({ value }) => value === tab);
  const [folded, fold] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void panel.current?.scrollTo(0, 0), [section?.subject]);
  const unread = sections.reduce((sum, { badge }) => sum + Number(badge ?? 0), 0);
  titleTab(unread, props.awaited && t("yourMove"), props.moment, title, view.name);
  return (
    <div class="frame">
      <div class="frame-banners">
        <ConnectionBanner campaign={campaign} />
        <OutboxTray campaign={campaign} onBackdate={props.onBackdate} />
        {props.notices}
      </div>
      <header class="frame-head">
        {props.mark}
        <div>
          <p class="eyebrow clip">{view.name}</p>
          <h1 class="clip">{title}</h1>
        </div>
      </header>
      <Tabs
        class="frame-tabs"
        label={t("sections")}
        tabs={sections}
        value={tab}
        onChange={props.onTab}
      />
      <div class="frame-status">
        {props.status}
        <SettingsButton>
          <LinkButton icon="map" href={`/c/${campaign.id}/map`} newTab>
            {t("publicMap")}
          </LinkButton>
          {campaign.key && (
            <NoticeSettings
              campaign={campaign}
              topics={"sealed" in view ? ALL_TOPICS : undefined}
            />
          )}
          {props.menu}
          <SignOut campaign={campaign} />
        </SettingsButton>
      </div>
      <main
        class={section?.withMap ? "frame-main frame-split" : "frame-main"}
        data-map={section?.withMap}
        data-folded={folded}
      >
        <div class="frame-map">
          {props.map}
          <Fold {...{ folded, fold }} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div key={tab} ref={panel} class="frame-panel" tabIndex={0}>
          <div class="stack">
            {view.countdowns && section === sections[0] && <Countdowns {...{ campaign, view }} />}
            {section?.panel}
          </div>
        </div>
      </main>
    </div>
  );
}
