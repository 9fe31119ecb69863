// Ending a player's card. What the seat has sealed would still be carried out, so that is said first.
import { useState } from "preact/hooks";
import { api, newKey } from "../api";
import { useAnswer } from "../hooks";
import { dictionary } from "../i18n";
import type { Command, Id, View } from "../protocol";
import { Button, LinkButton } from "../ui/button";
import { CheckField } from "../ui/fields";
import type { IconName } from "../ui/icon";
import { Notice, ProblemNotice } from "../ui/notice";
import { common } from "../ui/words";
import { keyedPage } from "./calls";
import { WorkDialog } from "./work-dialog";

const t = dictionary("lib.organiser.substitute", {
  orders:
    "This seat has sealed {n} {n|order|orders}. Unless dropped, {n|it counts|they count} for this turn.",
  read: "Read the orders",
  dropOrders: "Drop these orders",
  wishes: "This seat has sent its strategy wishes. Unless dropped, they count for the next turn.",
  dropWishes: "Drop these wishes",
  dropBoth: "Drop these orders and wishes",
  plan: "This army plans to move to {place}. Unless dropped, that is played at its next turn.",
  space: "This army plans to go [to space]. Unless dropped, that is played at its next turn.",
  stay: "This army plans to stay put. Unless dropped, that is played at its next turn.",
  dropPlan: "Drop this plan",
});

/** The ways in which a referee's view holds what a seat has left. */
interface Seats extends View {
  sealed?: { round: number; seats?: Record<Id, { orders?: unknown[] }> };
  races?: unknown;
  wishes?: Record<Id, unknown>;
  armies?: Record<Id, { plan?: { to: Id } }>;
  zones?: Record<Id, { name: string }>;
}

function leftBy(view: Seats, id: Id) {
  const [orders, to] = [view.sealed?.seats?.[id]?.orders, view.armies?.[id]?.plan?.to];
  const wishes = view.wishes?.[id] ? true : undefined;
  if (orders || wishes) {
    const seat = view.races ? "race" : "player";
    const drop: Command = { type: "withdraw", [seat]: id, wishes, if_round: view.sealed?.round };
    const text = [orders && t("orders", { n: orders.length }), wishes && t("wishes")];
    const offer = t(!wishes ? "dropOrders" : orders ? "dropBoth" : "dropWishes");
    return { text: text.filter(Boolean).join(" "), offer, drop, listed: true };
  }
  if (!to) return undefined;
  const place = view.zones?.[to]?.name;
  const text = place ? t("plan", { place }) : t(to === "stay" ? to : "space");
  return { text, offer: t("dropPlan"), drop: { type: "unplan", army: id } };
}

interface Props {
  label: string;
  icon?: IconName;
  how: string;
  work(): unknown;
  campaign: Id;
  /** None for a referee's card. */
  player?: Id;
  refereeKey(): Promise<string | undefined> | string | undefined;
}

function EndCardDialog(props: Props & { onClose(): void }) {
  const { campaign: id, player, onClose } = props;
  const [dropping, setDropping] = useState(false);
  const [idempotencyKey] = useState(newKey);
  const seat = useAnswer(async () => {
    if (!player) return {};
    const key = await props.refereeKey();
    return { key, left: leftBy(await api("GET /campaigns/{id}/view", { id, key }), player) };
  }, []);
  const { key, left } = seat.value ?? {};
  // The card ends first, so that its holder cannot seal something else in between.
  const work = async () => {
    await props.work();
    if (left && dropping)
      await api("POST /campaigns/{id}/commands", { id, key, idempotencyKey, body: left.drop });
    onClose();
  };
  return (
    <WorkDialog
      title={props.label}
      action={common("confirm")}
      kind="warn"
      work={seat.loading ? undefined : work}
      onClose={onClose}
    >
      <p>{props.how}</p>
      <ProblemNotice problem={seat.problem} />
      {left && <Notice tone="warn">{left.text}</Notice>}
      {left?.listed && player && (
        <LinkButton icon="list" href={keyedPage(id, "referee", { seat: player })} newTab>
          {t("read")}
        </LinkButton>
      )}
      {left && <CheckField label={left.offer} value={dropping} onChange={setDropping} />}
    </WorkDialog>
  );
}

export function EndCardButton(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={props.icon} onClick={() => setAsking(true)}>
        {props.label}
      </Button>
      {asking && <EndCardDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
