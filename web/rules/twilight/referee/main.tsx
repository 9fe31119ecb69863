// The game master's desk.
import "../../../lib/languages/ru";
import "../../../lib/languages/de";
import { openCampaign } from "../../../lib/campaign";
import { dictionary } from "../../../lib/i18n";
import { mount } from "../../../lib/page";
import { Connected } from "../../../lib/ui/connection";
import type { Section } from "../../common/frame";
import { HistoryPanel, UndoLastButton } from "../../common/history";
import { Editor } from "../desk/editor";
import { Library } from "../desk/library";
import { commonSections, messagesSection, Page, tabName, useTable } from "../page";

import type { AnyView } from "../variant";

const t = dictionary({
  en: {
    desk: "Game master",
  },
  fr: {
    desk: "Maître du jeu",
  },
  ru: {
    desk: "Ведущий",
  },
  de: {
    desk: "Spielleitung",
  },
});

const campaign = openCampaign<AnyView>();

function Desk({ view }: { view: AnyView }) {
  const { table, scope, dialog } = useTable(campaign, view);
  const sections: Section<string>[] = [
    ...commonSections(table),
    {
      value: "board",
      label: tabName("board"),
      icon: "map",
      withMap: true,
      panel: <Editor table={table} />,
    },
    { value: "items", label: tabName("items"), icon: "star", panel: <Library table={table} /> },
    messagesSection(table),
    {
      value: "history",
      label: tabName("history"),
      icon: "history",
      panel: scope && <HistoryPanel {...scope} />,
    },
  ];
  return (
    <>
      <Page
        {...{ table, sections }}
        title={t("desk")}
        status={scope && <UndoLastButton {...scope} compact />}
      />
      {dialog}
    </>
  );
}

mount(() => (
  <Connected campaign={campaign} needs="referee">
    {(view) => <Desk view={view} />}
  </Connected>
));
