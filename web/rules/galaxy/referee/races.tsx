// Every race's secrets, and the game master's hand on them.
import { useState } from "preact/hooks";
import { Button } from "../../../lib/ui/button";
import { Tabs } from "../../../lib/ui/tabs";
import type { Enter } from "../../common/history";
import { RichText } from "../../common/report-view";
import { Dossier } from "../chart/dossier";
import { Figure } from "../chart/standings";
import type { GalaxyView } from "../view";
import { commandName } from "../words";
import { named, raceIds, raceName, term } from "../words/terms";

export function Races({ view, enter }: { view: GalaxyView; enter: Enter }) {
  const ids = raceIds(view);
  const [race, choose] = useState(ids[0] ?? "");
  const tabs = ids.map((value) => ({ value, label: <RichText of={named(view, value)} /> }));
  return (
    <>
      <Tabs class="race-tabs" label={term("race")} tabs={tabs} value={race} onChange={choose} />
      <div class="row race-head">
        <div class="row">
          <Figure label={term("r")} value={view.races[race]?.r} />
          <Figure label={term("sectors")} value={view.races[race]?.sectors} />
        </div>
        {(["adjust", "set_race", "set_border"] as const).map((type) => (
          <Button
            key={type}
            icon="edit"
            onClick={() => enter({ type, race }, ["race"], raceName(view, race))}
          >
            {commandName(type)}
          </Button>
        ))}
      </div>
      <Dossier view={view} id={race} />
    </>
  );
}
