// One holder's card: to scan, to print, to replace or to revoke.
import { useState } from "preact/hooks";
import type { Id, IssuedCard } from "../lib/protocol";
import { Button } from "../lib/ui/button";
import { CopyButton } from "../lib/ui/copy";
import { Dialog } from "../lib/ui/dialog";
import { Icon } from "../lib/ui/icon";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { Qr } from "../lib/ui/qr";
import { common } from "../lib/ui/words";
import type { Holder } from "./holders";
import { asOrganiser, issueCard, keyedPage, OWN_NAME, organiserKey } from "./organiser";
import { t } from "./words";
import { useWork } from "./work";

export interface Hall {
  campaign: Id;
  /** Where the hall's devices reach the server. */
  address: string;
  /** The game has a page that prints cards. Those of the others are sent as links. */
  prints: boolean;
  refresh(): void;
}

function nameOf({ role, id, name }: Holder): string {
  if (role === "player") return name;
  return id === OWN_NAME ? t("ownCard") : id === "referee" ? t("firstReferee") : name;
}

export const linkOf = ({ address, campaign }: Hall, { role, key }: IssuedCard) =>
  `${address}/c/${campaign}/${role === "referee" ? "referee" : "play"}#${key}`;

const grouped = (code: string) => code.replace(/.{4}(?=.)/g, "$&-");

function CardCode({ hall, holder, card }: { hall: Hall; holder: Holder; card: IssuedCard }) {
  return (
    <Qr
      text={linkOf(hall, card)}
      label={t("qrOf", { name: nameOf(holder) })}
      apiKey={organiserKey.value}
    />
  );
}

export function CardTile(props: { hall: Hall; holder: Holder; open: boolean; onClick(): void }) {
  const { hall, holder, open } = props;
  const card = open ? holder.shown : undefined;
  return (
    <button type="button" class="tile" onClick={props.onClick}>
      {card ? (
        <CardCode {...{ hall, holder, card }} />
      ) : (
        <Icon name={holder.valid.length ? "key" : "lock"} />
      )}
      <span>
        <strong>{nameOf(holder)}</strong>
        {holder.person && <span class="muted">{holder.person}</span>}
        {card && <span class="short-code">{grouped(card.code)}</span>}
        {holder.valid.length === 0 && <span class="chip tone-warn">{t("noCard")}</span>}
        {open && !card && holder.valid.length > 0 && <span class="chip">{t("elsewhere")}</span>}
      </span>
    </button>
  );
}

function Face({ hall, holder }: { hall: Hall; holder: Holder }) {
  const card = holder.shown;
  if (!card) return <Notice>{t(holder.valid.length ? "elsewhereWhy" : "noCardWhy")}</Notice>;
  return (
    <div class="card-face">
      <CardCode {...{ hall, holder, card }} />
      <div class="stack">
        {holder.person && <p>{holder.person}</p>}
        <p class="muted">{t.rich("orType", { address: <b>{hall.address}/join</b> })}</p>
        <p class="short-code">{grouped(card.code)}</p>
        <div class="row">
          <a
            class="button"
            href={linkOf({ ...hall, address: "" }, card)}
            target="_blank"
            rel="noreferrer"
          >
            <Icon name="arrow" />
            {t("openHere")}
          </a>
          <CopyButton text={() => linkOf(hall, card)}>{t("copyLink")}</CopyButton>
          {hall.prints && holder.id !== OWN_NAME && (
            <a
              class="button"
              href={keyedPage(hall.campaign, "print", { sheets: "cards", only: holder.id })}
              target="_blank"
              rel="noreferrer"
            >
              <Icon name="print" />
              {t("print")}
            </a>
          )}
        </div>
      </div>
    </div>
  );
}

export function CardDialog({
  hall,
  holder,
  onClose,
}: {
  hall: Hall;
  holder: Holder;
  onClose(): void;
}) {
  const [asked, setAsked] = useState<"reissue" | "revoke">();
  const { run, busy, problem } = useWork();
  const { role, id, valid } = holder;
  const change = (work: () => Promise<unknown>) => () =>
    run(() =>
      work()
        .then(() => setAsked(undefined))
        .finally(hall.refresh),
    );
  const issue = (revoke_others: boolean) =>
    change(() => issueCard(hall.campaign, { role, id, revoke_others }));
  const revoke = change(async () => {
    for (const { card } of valid) {
      await asOrganiser(`/campaigns/${hall.campaign}/keys/${card}`, { method: "DELETE" });
    }
  });
  const footer = asked ? (
    <>
      <Button onClick={() => setAsked(undefined)}>{common("cancel")}</Button>
      <Button kind="danger" disabled={busy} onClick={asked === "revoke" ? revoke : issue(true)}>
        {common("confirm")}
      </Button>
    </>
  ) : (
    <>
      {valid.length > 0 && (
        <>
          <Button icon="lock" onClick={() => setAsked("revoke")}>
            {t("revoke")}
          </Button>
          <Button icon="swap" onClick={() => setAsked("reissue")}>
            {t("reissue")}
          </Button>
        </>
      )}
      {!holder.shown && (
        <Button kind="primary" icon="plus" disabled={busy} onClick={issue(false)}>
          {t(valid.length ? "issueMore" : "issue")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={nameOf(holder)} onClose={onClose} footer={footer} wide>
      {asked ? (
        <Notice tone="warn">{t(`${asked}Warning`)}</Notice>
      ) : (
        <Face hall={hall} holder={holder} />
      )}
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}
