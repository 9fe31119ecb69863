// A player's first step: the race's name, colour and talent.
import "./create-race.css";
import { useState } from "preact/hooks";
import { bind } from "../../../lib/entry/bind";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Choice, TextField } from "../../../lib/ui/fields";
import { ColourField } from "../chart/colour-field";
import type { AtGalaxy } from "../chart/turns";
import { EntryButton } from "../commands";
import type { Race, Trait } from "../view";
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
  // What has not been touched follows the view.
  const [chosen, choose] = useState<Partial<Pick<Race, "name" | "colour" | "talent">>>({});
  const {
    name = race.created ? race.name : "",
    colour = race.colour,
    talent = race.talent,
  } = chosen;
  const { set } = bind(chosen, choose);
  const gift = (value: Trait) => ({
    value,
    label: (
      <span>
        <b>{trait(value)}</b>
        <small>{t(value)}</small>
      </span>
    ),
  });
  return (
    <form class="stack create-race" onSubmit={(event) => event.preventDefault()}>
      <h2>{t(race.created ? "change" : "create")}</h2>
      <p class="muted">{t("how", { capital: race.capital, n: view.goal })}</p>
      <TextField
        required
        label={term("name")}
        maxLength={80}
        value={name}
        onChange={(name) => set({ name })}
      />
      <ColourField {...{ view, race }} value={colour} onChange={(colour) => set({ colour })} />
      <Choice
        list
        label={term("talent")}
        hint={t("talentHow")}
        value={talent}
        options={TRAITS.map(gift)}
        onChange={(talent) => set({ talent })}
      />
      <EntryButton
        campaign={campaign}
        command={talent && { type: "create_race", race: id, name: name.trim(), colour, talent }}
        button={{ type: "submit", kind: "primary", icon: "star" }}
        onSent={onDone}
      >
        {t("done")}
      </EntryButton>
    </form>
  );
}
