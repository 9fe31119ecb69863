// The game master's desk.

import { openCampaign } from "../../../lib/campaign";
import { Keeper } from "../../../lib/organiser/keeper";
import { CopyMenu, CopyNotices } from "../../../lib/organiser/own-copy";
import { mount } from "../../../lib/page";
import { MissedEntries } from "../../../lib/timetable/timetable";
import { Connected } from "../../../lib/ui/connection";
import { distantWords } from "../../common/engine-words";
import type { Section } from "../../common/frame";
import { historySection, UndoLastButton } from "../../common/history";
import { OutageNotice } from "../../common/outage";
import { timetableSection } from "../../common/timetable";
import { Editor } from "../desk/editor";
import { Library } from "../desk/library";
import { commonSections, tabName } from "../page";
import { messagesSection, SeatedPage, useTable } from "../seated";
import type { AnyView } from "../variant";

const campaign = openCampaign<AnyView>();
const keeper = new Keeper(campaign);

function Desk({ view }: { view: AnyView }) {
  const { table, scope, onBackdate, dialogs } = useTable(campaign, view);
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
    timetableSection(scope, table.enter),
    historySection(scope),
  ];
  return (
    <>
      <SeatedPage
        {...{ table, sections, onBackdate }}
        title={distantWords("referee")}
        notices={
          <>
            <OutageNotice {...scope} />
            <CopyNotices keeper={keeper} />
            <MissedEntries {...scope} />
          </>
        }
        menu={<CopyMenu keeper={keeper} />}
        status={<UndoLastButton {...scope} compact />}
      />
      {dialogs}
    </>
  );
}

mount(() => (
  <Connected campaign={campaign} needs="referee">
    {(view) => <Desk view={view} />}
  </Connected>
));
