// One holder's card: to scan, to print, to replace or to revoke.

import {
  asOrganiser,
  issueCard,
  keyedPage,
  organiserKey,
  refereeKey,
} from "../lib/organiser/calls";
import { cardLink, type Holder, OWN_NAME, shortCode } from "../lib/organiser/cards";
import { EndCardButton } from "../lib/organiser/substitute";
import { AddressWarning } from "../lib/organiser/venue";
import { useWork } from "../lib/organiser/work";
import type { Id, IssuedCard, KeyCard, Venue } from "../lib/protocol";
import { Button, LinkButton } from "../lib/ui/button";
import { CopyButton } from "../lib/ui/copy";
import { Dialog } from "../lib/ui/dialog";
import { Icon, type IconName } from "../lib/ui/icon";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { Qr } from "../lib/ui/qr";
import { type Say, t } from "./words";

export interface Hall {
  campaign: Id;
  venue: Venue;
  /** Where the hall's devices reach the server, if they can. */
  address?: string;
  /** Its cards are printed, and not sent as links. */
  inHall: boolean;
  say: Say;
  refresh(): void;
}

function nameOf(hall: Hall, { role, id, name }: Holder): string {
  if (role === "player") return name;
  return id === OWN_NAME ? t("ownCard") : id === "referee" ? hall.say("firstReferee") : name;
}

function CardCode({ hall, holder, card }: { hall: Hall; holder: Holder; card: IssuedCard }) {
  if (!hall.address) return <Icon name="offline" />;
  const [text, name] = [cardLink(hall.address, hall.campaign, card), nameOf(hall, holder)];
  return <Qr text={text} label={t("qrOf", { name })} apiKey={organiserKey.value} />;
}

export function CardTile(props: { hall: Hall; holder: Holder; open: boolean; onClick(): void }) {
  const { hall, holder, open } = props;
  const card = open ? holder.shown : undefined;
  return (
    <button type="button" class="card line tile" onClick={props.onClick}>
      {card ? (
        <CardCode {...{ hall, holder, card }} />
      ) : (
        <Icon name={holder.valid.length ? "key" : "lock"} />
      )}
      <span>
        <strong>{nameOf(hall, holder)}</strong>
        {holder.person && <span class="muted">{holder.person}</span>}
        {card && <span class="short-code">{shortCode(card)}</span>}
        {holder.valid.length === 0 && <span class="chip tone-warn">{hall.say("noCard")}</span>}
        {open && !card && holder.valid.length > 0 && <span class="chip">{t("elsewhere")}</span>}
      </span>
    </button>
  );
}

function Face({ hall, holder }: { hall: Hall; holder: Holder }) {
  const card = holder.shown;
  if (!card) return <Notice>{hall.say(holder.valid.length ? "elsewhereWhy" : "noCardWhy")}</Notice>;
  const printed = keyedPage(hall.campaign, "print", { sheets: "cards", only: holder.id });
  const { address = location.origin } = hall;
  return (
    <div class="auto-grid card-face">
      {hall.address && <CardCode {...{ hall, holder, card }} />}
      <div class="stack">
        {holder.person && <p>{holder.person}</p>}
        {hall.address && (
          <p class="muted">{t.rich("orType", { address: <b>{address}/join</b> })}</p>
        )}
        <p class="short-code">{shortCode(card)}</p>
        <div class="row">
          <CopyButton text={() => cardLink(address, hall.campaign, card)}>
            {t("copyLink")}
          </CopyButton>
          <LinkButton icon="arrow" href={cardLink("", hall.campaign, card)} newTab>
            {t("openHere")}
          </LinkButton>
          {hall.inHall && holder.id !== OWN_NAME && (
            <LinkButton icon="print" href={printed} newTab>
              {t("print")}
            </LinkButton>
          )}
        </div>
      </div>
    </div>
  );
}

export function CardDialog(props: { hall: Hall; holder: Holder; onClose(): void }) {
  const { hall, holder, onClose } = props;
  const { run, busy, problem } = useWork();
  const { role, id, valid } = holder;
  const issue = (revoke_others: boolean) =>
    issueCard(hall.campaign, { role, id, revoke_others }).finally(hall.refresh);
  const revoke = ({ card }: KeyCard) =>
    asOrganiser("DELETE /campaigns/{id}/keys/{card}", { id: hall.campaign, card });
  const grave = (icon: IconName, act: "revoke" | "reissue", work: () => Promise<unknown>) =>
    valid.length > 0 && (
      <EndCardButton
        label={t(act)}
        how={`${nameOf(hall, holder)} — ${hall.say(`${act}Warning`)}`}
        campaign={hall.campaign}
        player={role === "player" ? id : undefined}
        refereeKey={() => refereeKey(hall.campaign)}
        {...{ icon, work }}
      />
    );
  const footer = (
    <>
      {grave("lock", "revoke", () => Promise.all(valid.map(revoke)).finally(hall.refresh))}
      {grave("swap", "reissue", () => issue(true))}
      {!holder.shown && (
        <Button kind="primary" icon="plus" disabled={busy} onClick={() => run(() => issue(false))}>
          {hall.say(valid.length ? "issueMore" : "issue")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={nameOf(hall, holder)} onClose={onClose} footer={footer} wide>
      <AddressWarning venue={hall.venue} />
      <Face hall={hall} holder={holder} />
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}
