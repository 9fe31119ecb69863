// Where the cards lead, and how those that this browser lacks are had.

import type { Holder } from "../../../lib/organiser/cards";
import { EndCardButton } from "../../../lib/organiser/substitute";
import { AddressWarning, t as shared, venueFacts } from "../../../lib/organiser/venue";
import { ConfirmButton } from "../../../lib/organiser/work-dialog";
import type { Id, Venue } from "../../../lib/protocol";
import { Button, LinkButton } from "../../../lib/ui/button";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import type { VegaView } from "../view";
import { holderName } from "./cards";
import type { Wallet } from "./wallet";
import { t } from "./words";

export function VenueFacts({ campaign, venue }: { campaign: Id; venue?: Venue }) {
  return (
    <>
      <AddressWarning venue={venue} />
      <dl>
        {venueFacts(venue).map(([name, value]) => (
          <div key={name} class="spread">
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <LinkButton newTab icon="edit" href={`/?campaign=${campaign}`}>
        {shared("change")}
      </LinkButton>
    </>
  );
}

export function CardActions(props: { view: VegaView; wallet: Wallet; chosen: Holder[] }) {
  const { view, wallet, chosen } = props;
  const single = chosen.length === 1 ? chosen[0] : undefined;
  // A referee's card is issued only when it is asked for by name.
  const missing = chosen.filter((each) => !each.shown && (single || each.role === "player"));
  const left = single ? [] : chosen.filter((each) => !each.shown && each.role === "referee");
  return (
    <>
      <ProblemNotice problem={wallet.problem} />
      {missing.length > 0 && (
        <>
          <Notice tone="warn">{t("missing", { n: missing.length })}</Notice>
          <Button icon="key" disabled={wallet.busy} onClick={() => wallet.issue(missing)}>
            {t("issue", { n: missing.length })}
          </Button>
        </>
      )}
      {left.map((holder) => (
        <Button
          key={holder.id}
          icon="key"
          disabled={wallet.busy}
          onClick={() => wallet.issue([holder])}
        >
          {t("issueFor", { name: holderName(view, holder) })}
        </Button>
      ))}
      {single?.role === "player" && (
        <EndCardButton
          campaign={wallet.campaign.id}
          player={single.id}
          refereeKey={() => wallet.campaign.key}
          label={t("replace")}
          how={t("replaceHow", { name: holderName(view, single) })}
          work={() => wallet.issue([single], true)}
        />
      )}
      {chosen.some(({ shown }) => shown) && (
        <ConfirmButton label={t("forget")} how={t("forgetHow")} work={wallet.forget} />
      )}
    </>
  );
}
