// Everybody who holds a card in a campaign, and the way to add a referee.

import { useState } from "preact/hooks";
import { issueCard } from "../lib/organiser/calls";
import type { Holder } from "../lib/organiser/cards";
import { Heading } from "../lib/organiser/frame";
import { useWork } from "../lib/organiser/work";
import { Button } from "../lib/ui/button";
import { CheckField, TextField } from "../lib/ui/fields";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { CardDialog, CardTile, type Hall } from "./cards";
import { t } from "./words";

function NewReferee({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const [typed, setTyped] = useState("");
  const { run, busy, problem } = useWork();
  const id = typed.trim();
  const taken = holders.some((holder) => holder.id === id && holder.valid.length > 0);
  const add = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await issueCard(hall.campaign, { role: "referee", id });
      setTyped("");
      hall.refresh();
    });
  };
  return (
    <form class="row new-referee" onSubmit={add}>
      <TextField label={hall.say("refereeName")} value={typed} onChange={setTyped} maxLength={80} />
      <Button type="submit" icon="plus" disabled={busy || taken || !id}>
        {hall.say("addReferee")}
      </Button>
      {taken && <Notice>{hall.say("refereeTaken")}</Notice>}
      <ProblemNotice problem={problem} />
    </form>
  );
}

export function Roll({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<Holder>();
  const current = holders.find(({ role, id }) => role === chosen?.role && id === chosen.id);
  const referees = holders.filter(({ role }) => role === "referee");
  const tiles = (some: Holder[]) => (
    <div class="tiles">
      {some.map((holder) => (
        <CardTile key={holder.id} {...{ hall, holder, open }} onClick={() => setChosen(holder)} />
      ))}
    </div>
  );
  return (
    <>
      <section class="stack">
        <Heading as="h2" title={hall.say("referees")} how={hall.say("refereesWhy")}>
          <CheckField label={t("showCodes")} value={open} onChange={setOpen} />
        </Heading>
        {tiles(referees)}
        <NewReferee hall={hall} holders={referees} />
      </section>
      <section class="stack">
        <Heading as="h2" title={t("players")} how={hall.say("playersHow")} />
        {tiles(holders.filter(({ role }) => role === "player"))}
      </section>
      {current && <CardDialog hall={hall} holder={current} onClose={() => setChosen(undefined)} />}
    </>
  );
}
