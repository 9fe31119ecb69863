// The referees' messages, which stay in sight until the player says that they have read them.
import { useEffect, useRef, useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { campaignTime } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Icon } from "../../../lib/ui/icon";
import { inOrder } from "../chart/model";
import { dotted } from "../labels";
import type { Message } from "../view";
import { term } from "../words";
import { ring } from "./bell";
import { t as parts, TimedTitle, Veil } from "./parts";
import { campaign, order, type Seat, type Seated, sendNow, veiled } from "./seat";

const t = dictionary("vega.play.messages", {
  messages: "{n} {n|message|messages}",
  everyone: "To everyone",
  alliance: "To your alliance",
  army: "To you alone",
  read: "Read",
});

const audience = ({ army, alliance }: Message) =>
  t(army ? "army" : alliance ? "alliance" : "everyone");
const isHidden = ({ army, alliance }: Message) => veiled.value && !!(army || alliance);

/** Oldest first, less those that were read here and of which the view has yet to hear. */
export function useUnread({ view }: Seat): (Message & { id: Id })[] {
  useStore(campaign.outbox.entries);
  const sent = [...campaign.ahead(), useStore(campaign.outbox.stored)];
  const read = sent.map((entry) => entry?.command.message);
  return inOrder(view.messages ?? {}).filter(({ id }) => !read.includes(id));
}

function useChime(ids: Id[]): void {
  const heard = useRef(new Set<Id>()).current;
  useEffect(() => {
    if (ids.some((id) => !heard.has(id))) ring();
    for (const id of ids) heard.add(id);
  }, [ids.join()]);
}

/** It takes its room from the panel, and no more for a long text, so it never covers an order. */
export function MessageBar({ seat }: Seated) {
  const unread = useUnread(seat);
  useChime(unread.map(({ id }) => id));
  const latest = unread.at(-1);
  return (
    <div role="status">
      {latest && (
        <button
          type="button"
          class="line play-message"
          onClick={() => seat.start({ kind: "messages" })}
        >
          <Icon name="mail" />
          <span class="play-clamp">
            <b>{unread[1] ? t("messages", { n: unread.length }) : audience(latest)} ·</b>{" "}
            {isHidden(latest) ? term("hidden") : latest.text}
          </span>
          <b>{t("read")}</b>
        </button>
      )}
    </div>
  );
}

/** One that comes while it is open waits in the bar, so that none is marked read unseen. */
export function MessagesDialog({ seat }: Seated) {
  const [all] = useState(useUnread(seat));
  const shown = all.filter((message) => !isHidden(message));
  const markRead = () => {
    for (const { id } of shown) void sendNow(campaign, order(seat, "read", { message: id }));
    seat.start();
  };
  return (
    <Dialog
      title={<TimedTitle seat={seat}>{t("messages", { n: all.length })}</TimedTitle>}
      onClose={() => seat.start()}
      onSubmit={markRead}
      footer={
        <Button type="submit" kind="primary" icon="check" disabled={!shown[0]}>
          {parts("dismiss")}
        </Button>
      }
    >
      {shown.map((message) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls, also by keyboard.
        <section key={message.id} tabIndex={0}>
          <h3 class="eyebrow">{dotted(audience(message), campaignTime(message.at_ms))}</h3>
          <p class="play-prose">{message.text}</p>
        </section>
      ))}
      {shown.length < all.length && <Veil />}
    </Dialog>
  );
}
