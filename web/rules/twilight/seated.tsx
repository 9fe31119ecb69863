// What the player's page and the GM's add to the public one: the means to enter commands.
import { useMemo } from "preact/hooks";
import type { Campaign } from "../../lib/campaign";
import type { Section } from "../common/frame";
import { useCommands } from "../common/history";
import { EntryButton } from "./commands";
import { tellingFor } from "./desk/telling";
import { Page, type PageProps } from "./page";
import { Messages } from "./panels/messages";
import { playingOf } from "./playing";
import type { AnyView, Table } from "./variant";
import { t } from "./words/screens";

/** The table, the dialogs that its `enter` opens, and what the history needs. */
export function useTable(campaign: Campaign<AnyView>, view: AnyView) {
  const telling = useMemo(() => tellingFor(view), []);
  const { enter, ...rest } = useCommands(campaign, view, telling);
  const you = campaign.you.value;
  const me = you?.role === "player" ? you.id : undefined;
  const table: Table = { campaign, view, me, gm: you?.role === "referee", enter, EntryButton };
  return { table, ...rest };
}

export function messagesSection(table: Table): Section<string> {
  return {
    value: "messages",
    label: t("messages"),
    icon: "send",
    panel: <Messages table={table} />,
  };
}

export function SeatedPage(props: Omit<PageProps, "first">) {
  const { table } = props;
  const { Turn, atop } = playingOf(table.view);
  const sections = props.sections.map((section) => {
    const Forms = atop?.[section.value];
    const panel = (
      <>
        {Forms && <Forms table={table} />}
        {section.panel}
      </>
    );
    return { ...section, panel };
  });
  return <Page {...props} first={<Turn table={table} />} sections={sections} />;
}
