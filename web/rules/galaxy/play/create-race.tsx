// A player's first step: the race's name, colour and talent.
import "./create-race.css";
import { useState } from "preact/hooks";
import { useSubmit } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Choice, TextField } from "../../../lib/ui/fields";
import { ProblemNotice } from "../../../lib/ui/notice";
import { ColourField } from "../chart/colour-field";
import type { AtGalaxy } from "../chart/turns";
import type { Race } from "../view";
import { TRAITS, term, trait } from "../words/terms";

export const t = dictionary("galaxy.play.create-race", {
  create: "Create your race",
  change: "Change your race",
  how: "You start from sector {capital}, and win by holding {n} sectors. You can change all this until the first turn is resolved.",
  talentHow: "Your talent starts one level higher, and is your secret.",
  done: "Enter the galaxy",
  growth: "More waves each turn",
  combat: "Stronger attack and defence",
  economy: "More income and trade",
  research: "Cheaper technologies",
  espionage: "Better spies, and better guards",
  mobility: "A longer reach",
});

export function CreateRace(props: AtGalaxy & { id: Id; race: Race; onDone(): void }) {
  const { campaign, view, id, race, onDone } = props;
  const [name, setName] = useState(race.created ? race.name : "");
  const [colour, setColour] = useState(race.colour);
  const [talent, setTalent] = useState(race.talent);
  const { submit, busy, problem } = useSubmit(campaign);
  const send = async (event: Event) => {
    event.preventDefault();
    const command = { type: "create_race", race: id, name: name.trim(), colour, talent };
    if (await submit(command, t("create"))) onDone();
  };
  const gift = (value: (typeof TRAITS)[number]) => ({
    value,
    label: (
      <span>
        <b>{trait(value)}</b>
        <small>{t(value)}</small>
      </span>
    ),
  });
  return (
    <form class="stack create-race" onSubmit={send}>
      <h2>{t(race.created ? "change" : "create")}</h2>
      <p class="muted">{t("how", { capital: race.capital, n: view.goal })}</p>
      <TextField required label={term("name")} maxLength={80} value={name} onChange={setName} />
      <ColourField {...{ view, race }} value={colour} onChange={setColour} />
      <Choice
        list
        label={term("talent")}
        hint={t("talentHow")}
        value={talent}
        options={TRAITS.map(gift)}
        onChange={setTalent}
      />
      <ProblemNotice problem={problem} />
      <Button type="submit" kind="primary" icon="star" disabled={busy || !talent}>
        {t("done")}
      </Button>
    </form>
  );
}
