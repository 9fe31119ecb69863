// A player's page.
import { openCampaign } from "../../../lib/campaign";
import { mount } from "../../../lib/page";
import { Connected } from "../../../lib/ui/connection";
import { Emblem } from "../../common/emblem";
import { commonSections, tabName } from "../page";
import { PrivateArea } from "../panels/private";
import { Figures } from "../panels/standing";
import { messagesSection, SeatedPage, useTable } from "../seated";
import type { AnyView } from "../variant";
import { sideOf } from "../words/names";

const campaign = openCampaign<AnyView>();

function Seat({ view }: { view: AnyView }) {
  const { table, dialogs } = useTable(campaign, view);
  const { me = "" } = table;
  const player = view.players[me];
  if (!player) return null;
  const panel = <PrivateArea table={table} player={me} />;
  return (
    <>
      <SeatedPage
        table={table}
        title={player.name}
        mark={<Emblem of={sideOf(view, me)} />}
        status={<Figures player={player} only={["goods", "counters"]} />}
        sections={[
          ...commonSections(table),
          { value: "private", label: tabName("private"), icon: "lock", panel },
          messagesSection(table),
        ]}
      />
      {dialogs}
    </>
  );
}

mount(() => (
  <Connected campaign={campaign} needs="player">
    {(view) => <Seat view={view} />}
  </Connected>
));
