// Leaders and mercenaries: who they are, and the GM's form that moves one.
import type { Id } from "../../../lib/protocol";
import { SelectField } from "../../../lib/ui/fields";
import type { FormProps } from "../../common/describe";
import { itemsWhere } from "../panels/items";
import type { AnyView } from "../variant";
import { itemName, optionsOf, placeName, playerName } from "../words/names";
import { t } from "./words/screens";
import { term } from "./words/terms";

/** Those who are in a player's service, prisoners included. */
export const peopleOf = (view: AnyView) =>
  itemsWhere(
    view,
    ({ kind, holder, open }) => (kind === "leader" || kind === "mercenary") && !!holder && !!open,
  );

type Destination = { planet?: Id; system?: Id; captor?: Id };

function destinations(view: AnyView, person: Id): Destination[] {
  const { holder, kind } = view.items[person] ?? {};
  if (!holder) return [];
  const planets = Object.keys(view.planets).filter((id) => view.planets[id]?.owner === holder);
  const captors = kind === "leader" ? view.seats.filter((id) => id !== holder) : [];
  return [
    ...planets.map((planet) => ({ planet })),
    ...captors.map((captor) => ({ captor })),
    ...Object.keys(view.systems).map((system) => ({ system })),
  ];
}

export function PostPerson({ view, command, onChange }: FormProps<AnyView>) {
  const { type } = command;
  const item = `${command.item ?? ""}`;
  const places = destinations(view, item);
  const key = ({ planet, system, captor }: Record<string, unknown>) =>
    [planet, system, captor].join();
  const name = ({ captor, ...place }: Destination) =>
    captor ? t("prisonerOf", { captor: playerName(view, captor) }) : placeName(view, place);
  const person = (id: Id) => `${itemName(view, id)} (${playerName(view, view.items[id]?.holder)})`;
  return (
    <>
      <SelectField
        required
        blank="—"
        label={t("person")}
        options={optionsOf(peopleOf(view), person)}
        value={item}
        onChange={(next) => onChange({ type, item: next })}
      />
      <SelectField
        required
        blank="—"
        label={term("place")}
        options={places.map((place) => ({ value: key(place), label: name(place) }))}
        value={places.map(key).find((each) => each === key(command)) ?? ""}
        onChange={(next) =>
          onChange({ type, item, ...places.find((place) => key(place) === next) })
        }
      />
    </>
  );
}
