// V17: the messages sent, the latest first, with who has yet to read each.
import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { campaignTime } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { inOrder } from "../../chart/model";
import { AllianceLabel } from "../../labels";
import type { Message, VegaView } from "../../view";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { Card, Prompt } from "../parts";
import { PlayerLabel } from "../people/player";
import { veiled } from "../veil";

const t = dictionary("vega.referee.story.messages", {
  title: "Messages",
  none: "To everyone, an alliance or one player. You see who has read it.",
  banner: "On the wall: “{text}”",
  down: "Take it down",
  everyone: "Everyone",
  readBy: "Read by {n} of {readers}",
  read: "Read",
  unread: "Not read yet",
  yet: "Yet to read it",
  earlier: "{n} earlier {n|message|messages}",
  veiled: "Private messages are hidden.",
});

const FOLDED = 4;

function Reading({ view, army, readers = 0, unread = [] }: Message & { view: VegaView }) {
  const count = t("readBy", { n: readers - unread.length, readers });
  if (unread.length === 0) {
    return (
      <p class="small message-read">
        <Icon name="check" /> {army ? t("read") : count}
      </p>
    );
  }
  if (army) return <p class="small muted">{t("unread")}</p>;
  return (
    <details class="fold small">
      <summary>{count}</summary>
      <p class="eyebrow">{t("yet")}</p>
      <ul class="plain-list message-unread">
        {unread.map((id) => (
          <li key={id}>
            <PlayerLabel view={view} id={id} />
          </li>
        ))}
      </ul>
    </details>
  );
}

function Sent(props: Message & { view: VegaView; id: Id }) {
  const { view, alliance, army, at_ms, text } = props;
  return (
    <li class="message clip-labels">
      <p class="spread small">
        {army && <PlayerLabel view={view} id={army} />}
        {alliance && <AllianceLabel view={view} id={alliance} />}
        {!army && !alliance && <b>{t("everyone")}</b>}
        <span class="muted">{campaignTime(at_ms)}</span>
      </p>
      <p class="story-text">{text}</p>
      <Reading {...props} />
    </li>
  );
}

export function Messages({ desk }: AtDesk) {
  const { view } = desk;
  const { banner } = view;
  const [all, showAll] = useState(false);
  const hidden = useStore(veiled);
  const messages = inOrder(view.messages ?? {}).reverse();
  return (
    <Card title={t("title")} icon="send">
      <FormButton desk={desk} kind="primary" icon="edit" command={{ type: "message" }} />
      {banner && (
        <Prompt icon="screen" text={t("banner", banner)}>
          <TapButton desk={desk} kind="quiet" command={{ type: "take_down", message: banner.id }}>
            {t("down")}
          </TapButton>
        </Prompt>
      )}
      {(hidden || !messages[0]) && <p class="muted">{t(hidden ? "veiled" : "none")}</p>}
      <ul class="plain-list story-rows">
        {(all ? messages : messages.slice(0, FOLDED)).map((message) => (
          <Sent key={message.id} view={view} {...message} />
        ))}
      </ul>
      {!all && messages.length > FOLDED && (
        <Button kind="quiet" icon="down" onClick={() => showAll(true)}>
          {t("earlier", { n: messages.length - FOLDED })}
        </Button>
      )}
    </Card>
  );
}
