// Each referee has a key of their own, whose name signs their entries.

import { useState } from "preact/hooks";
import { useAnswer } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import { cardLink, OWN_NAME, shortCode } from "../../../../lib/organiser/cards";
import { AddressWarning, bare, useCardOrigin } from "../../../../lib/organiser/venue";
import { useWork } from "../../../../lib/organiser/work";
import type { IssuedCard } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { Button } from "../../../../lib/ui/button";
import { TextField } from "../../../../lib/ui/fields";
import { ProblemNotice } from "../../../../lib/ui/notice";
import { Qr } from "../../../../lib/ui/qr";
import type { AtDesk } from "../desk";
import { Card } from "../parts";
import { refereeName } from "./devices";

const t = dictionary("vega.referee.hall.referees", {
  title: "Referees",
  name: "Another referee’s name",
  invite: "Invite",
  own: "Sign with my own name",
  take: "Sign",
  scan: "{name} scans this, or types {code} at {address}. It is shown only once.",
  code: "The code for {name} is {code}. It is shown only once.",
  qr: "QR code for {name}",
});

interface IssueProps extends AtDesk {
  label: string;
  action: string;
  disabled?: boolean;
  onIssued(card: IssuedCard): void;
}

/** It may stand in a dialog's form, so it has none of its own. */
function Issue({ desk, label, action, disabled, onIssued }: IssueProps) {
  const [name, setName] = useState("");
  const { run, problem } = useWork();
  const ready = !disabled && name.trim() !== "";
  const ask = async () => {
    const body = { role: "referee", id: name.trim() };
    onIssued(await desk.campaign.api("POST /campaigns/{id}/keys", { body }));
    setName("");
  };
  const issue = (event: Event) => {
    event.preventDefault();
    if (ready) void run(ask);
  };
  return (
    <>
      <div class="amount">
        <TextField
          label={label}
          maxLength={40}
          value={name}
          onChange={setName}
          onKeyDown={(event) => event.key === "Enter" && issue(event)}
        />
        <Button disabled={!ready} onClick={issue}>
          {action}
        </Button>
      </div>
      <ProblemNotice problem={problem} />
    </>
  );
}

/** An outbox belongs to a name, so the name changes only while that is empty. */
export function TakeName({ desk }: AtDesk) {
  const disabled = useStore(desk.campaign.outbox.entries).length > 0;
  const adopt = ({ key }: IssuedCard) => {
    location.hash = key;
  };
  return <Issue {...{ desk, disabled }} label={t("own")} action={t("take")} onIssued={adopt} />;
}

function Invitation({ desk: { campaign }, card }: AtDesk & { card: IssuedCard }) {
  const venue = useStore(campaign.pong)?.venue;
  const origin = useCardOrigin(venue);
  const [name, code] = [card.id, <kbd>{shortCode(card)}</kbd>];
  if (!origin)
    return (
      <>
        <AddressWarning venue={venue} />
        <p>{t.rich("code", { name, code })}</p>
      </>
    );
  return (
    <div class="hall-invitation">
      <Qr
        text={cardLink(origin, campaign.id, card)}
        label={t("qr", { name })}
        apiKey={campaign.key}
      />
      <p>{t.rich("scan", { name, code, address: `${bare(origin)}/join` })}</p>
    </div>
  );
}

export function Referees({ desk }: AtDesk) {
  const [card, setCard] = useState<IssuedCard | undefined>(undefined);
  const version = useStore(desk.campaign.pong)?.keys_version;
  const { value } = useAnswer(() => desk.campaign.ask("keys"), [card, version]);
  const ended = value?.keys.some((each) => each.card === card?.card && each.revoked);
  const names = (value?.keys ?? []).flatMap(({ role, id, revoked }) =>
    role === "referee" && !revoked && id !== OWN_NAME ? refereeName(id) : [],
  );
  return (
    <Card title={t("title")} icon="user">
      <p class="row">
        {[...new Set(names)].map((name) => (
          <span key={name} class="chip">
            {name}
          </span>
        ))}
      </p>
      <Issue desk={desk} label={t("name")} action={t("invite")} onIssued={setCard} />
      {card && !ended && <Invitation {...{ desk, card }} />}
    </Card>
  );
}
