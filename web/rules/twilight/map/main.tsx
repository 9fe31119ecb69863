// The public board.
import { openCampaign } from "../../../lib/campaign";
import { mount } from "../../../lib/page";
import { Connected } from "../../../lib/ui/connection";
import { commonSections, Page } from "../page";
import { Feed, headlines } from "../panels/news";
import { Standing } from "../panels/standing";
import { moment } from "../panels/waiting";
import type { AnyView, Table } from "../variant";
import { variantOf } from "../variants";

const campaign = openCampaign<AnyView>({ keyless: true });

function PublicBoard({ view }: { view: AnyView }) {
  const table: Table = { campaign, view, gm: false, enter: () => undefined };
  const { Spotlight } = variantOf(view);
  const first = (
    <>
      {Spotlight && <Spotlight table={table} />}
      <Standing view={view} />
      <Feed table={table} events={headlines(view, 6)} />
    </>
  );
  return <Page {...{ table, first }} title={moment(view)} sections={commonSections(table)} />;
}

mount(() => <Connected campaign={campaign}>{(view) => <PublicBoard view={view} />}</Connected>);
