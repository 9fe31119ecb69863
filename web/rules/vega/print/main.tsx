// /c/{id}/print: everything that an event needs on paper.

import { mount } from "../../../lib/page";
import { useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Connected, ConnectionBanner } from "../../../lib/ui/connection";
import { Choice, SelectField, Stepper } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { PreferenceButtons } from "../../../lib/ui/preferences";
import { placeOption, zoneIds } from "../options";
import type { VegaView } from "../view";
import { followWords } from "../words/adopt";
import { field } from "../words/commands";
import "./print.css";
import { openCampaign } from "../../../lib/campaign";
import type { Holder } from "../../../lib/organiser/cards";
import { useCardOrigin } from "../../../lib/organiser/venue";
import { CardActions, VenueFacts } from "./card-controls";
import { CardSheets, holderName } from "./cards";
import { printWhenDrawn } from "./drawn";
import { KINDS, MOST_PAGES, type Order, useOrder, wants } from "./order";
import { ResultSheets } from "./results";
import { Snapshot } from "./snapshot";
import { TableSheets } from "./tables";
import { useWallet } from "./wallet";
import { t } from "./words";

const campaign = openCampaign<VegaView>({ unlisted: true });
followWords(campaign.view);

function OrderFields(props: {
  view: VegaView;
  holders: Holder[];
  order: Order;
  change(changes: Partial<Order>): void;
}) {
  const { view, holders, order, change } = props;
  const only = { value: order.only, onChange: (only: string) => change({ only }) };
  const named = holders.map((holder) => ({ value: holder.id, label: holderName(view, holder) }));
  const tables = zoneIds(view).map((id) => placeOption(view, id));
  return (
    <>
      <Choice
        list
        label={t("what")}
        value={order.sheets}
        options={KINDS.map((value) => ({ value, label: t(value) }))}
        onChange={(sheets) => change({ sheets, only: "" })}
      />
      {order.sheets === "cards" && (
        <SelectField label={t("holder")} blank={t("everyone")} options={named} {...only} />
      )}
      {order.sheets === "tables" && (
        <SelectField label={field("zone")} blank={t("everyTable")} options={tables} {...only} />
      )}
      {wants(order, "results") && (
        <Stepper
          label={t("pages")}
          {...{ min: 1, max: MOST_PAGES, value: order.pages }}
          onChange={(pages) => change({ pages })}
        />
      )}
    </>
  );
}

function PrintPage({ view }: { view: VegaView }) {
  const [order, change] = useOrder();
  const wallet = useWallet(campaign, view);
  const venue = useStore(campaign.pong)?.venue;
  const origin = useCardOrigin(wants(order, "cards") ? venue : undefined);
  const { holders } = wallet;
  const chosen = holders.filter(({ id }) => !order.only || id === order.only);
  const cards = chosen.flatMap(({ shown }) => shown ?? []);
  const pages = Math.min(MOST_PAGES, Math.max(1, Math.floor(order.pages ?? 1)));
  const waiting = wallet.busy || (order.sheets === "cards" && !(origin && cards.length > 0));
  document.title = `${view.name} · ${t(order.sheets === "all" ? "title" : order.sheets)}`;
  return (
    <div class="print-page">
      <aside class="print-controls stack">
        <ConnectionBanner campaign={campaign} />
        <header class="row">
          <h1>{t("title")}</h1>
          <PreferenceButtons />
        </header>
        <OrderFields {...{ view, holders, order, change }} />
        {wants(order, "cards") && <VenueFacts campaign={campaign.id} venue={venue} />}
        {wants(order, "cards") && <CardActions {...{ view, wallet, chosen }} />}
        {wants(order, "snapshot") && <Notice icon="lock">{t("secret")}</Notice>}
        <footer class="stack">
          <Button kind="primary" icon="print" disabled={waiting} onClick={printWhenDrawn}>
            {t("title")}
          </Button>
          <small class="muted">{t("paper")}</small>
        </footer>
      </aside>
      <main class="papers">
        {venue && origin && <CardSheets {...{ campaign, view, venue, origin, cards }} />}
        {wants(order, "tables") && <TableSheets view={view} only={order.only} />}
        {wants(order, "results") && <ResultSheets view={view} pages={pages} />}
        {wants(order, "snapshot") && <Snapshot campaign={campaign} view={view} />}
      </main>
    </div>
  );
}

mount(() => (
  <Connected campaign={campaign} needs="referee">
    {(view) => <PrintPage view={view} />}
  </Connected>
));
