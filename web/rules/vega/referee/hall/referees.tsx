// Each referee has a key of their own, whose name signs their entries.

import { useState } from "preact/hooks";
import { hallOrigins } from "../../../../lib/address";
import { api } from "../../../../lib/api";
import { useAnswer } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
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
  // Where other devices find the server, even if this one reaches it as localhost.
  const { value } = useAnswer(() => api("GET /server"), []);
  const [address = location.origin] = hallOrigins(location.origin, value?.addresses ?? []);
  const { id: name, key } = card;
  const link = `${address}/c/${campaign.id}/referee#${key}`;
  return (
    <div class="hall-invitation">
      <Qr text={link} label={t("qr", { name })} apiKey={campaign.key} />
      <p>{t.rich("scan", { name, code: <kbd>{card.code}</kbd>, address: `${address}/join` })}</p>
    </div>
  );
}

export function Referees({ desk }: AtDesk) {
  const [card, setCard] = useState<IssuedCard | undefined>(undefined);
  const { value } = useAnswer(() => desk.campaign.ask("keys"), [card]);
  const names = (value?.keys ?? []).flatMap(({ role, id, revoked }) =>
    role === "referee" && !revoked && id !== "organiser" ? refereeName(id) : [],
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
      {card && <Invitation {...{ desk, card }} />}
    </Card>
  );
}
