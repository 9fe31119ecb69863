// The colours that a race may take, each shown on its emblem.
import "./colour-field.css";
import { Choice } from "../../../lib/ui/fields";
import { Emblem } from "../../common/emblem";
import type { GalaxyView, Race } from "../view";
import { term } from "../words/terms";

interface Props {
  view: GalaxyView;
  race: Race;
  value: string;
  onChange(colour: string): void;
}

export function ColourField({ view, race, value, onChange }: Props) {
  const taken = Object.values(view.races).flatMap((other) => (other === race ? [] : other.colour));
  const free = view.colours.filter((colour) => !taken.includes(colour));
  const options = [...new Set([race.colour, ...free, value])].map((colour, at) => ({
    value: colour,
    label: (
      <>
        <Emblem of={{ index: race.index, colour }} />
        <span class="visually-hidden">{`${term("colour")} ${at + 1}`}</span>
      </>
    ),
  }));
  return (
    <div class="race-colours">
      <Choice label={term("colour")} {...{ options, value, onChange }} />
    </div>
  );
}
