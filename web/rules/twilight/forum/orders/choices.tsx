// The form of the orders that are only a choice or two among what the view offers.

import type { Id } from "../../../../lib/protocol";
import { SelectField } from "../../../../lib/ui/fields";
import { some } from "../../lists";
import { ItemCard, ItemPicker } from "../../panels/items";
import { Ticks } from "../../panels/ticks";
import { fieldNames } from "../../words/commands";
import { kindName, optionsOf } from "../../words/names";
import type { Deed, Order } from "../order";
import { deedHint } from "../words/deeds";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Editing, Sheet } from "./draft";
import { choiceName, chosenIn, isMany, itemNote, keysOf, offered } from "./offers";

/** Up to so many cards are laid out; more go into a list. */
const CARDS_IN_SIGHT = 4;

type ItemProps = { sheet: Sheet; deed: Deed; ids: Id[]; value: Id; onChange(id: Id): void };

function ItemChoice({ sheet, deed, ids, value, onChange }: ItemProps) {
  const { view } = sheet;
  const foot = (id: Id) => itemNote(sheet, deed, id);
  if (ids.length <= CARDS_IN_SIGHT)
    return <ItemPicker {...{ view, ids, foot }} chosen={[value]} onPick={onChange} />;
  return (
    <>
      <SelectField
        label={kindName(view.items[value]?.kind ?? "other")}
        options={optionsOf(ids, (id) => choiceName(sheet, deed, "item", id))}
        {...{ value, onChange }}
      />
      <ItemCard view={view} id={value} />
    </>
  );
}

export function Choices<O extends Order>({ sheet, order, onChange }: Editing<O>) {
  const deed = order.do;
  const hint = deedHint.find(deed);
  const fields = keysOf(deed).map((key) => {
    // What is chosen stays on offer, so that the form shows it.
    const ids = [
      ...new Set([...offered(sheet, deed, key), ...chosenIn(order, key).filter(Boolean)]),
    ];
    if (ids.length === 0) return null;
    const set = (value: unknown) => onChange({ ...order, [key]: value });
    const [value = ""] = chosenIn(order, key);
    if (key === "item")
      return <ItemChoice key={key} {...{ sheet, deed, ids, value }} onChange={set} />;
    const label = term.find(key) ?? fieldNames.find(key) ?? key;
    const options = optionsOf(ids, (id) => choiceName(sheet, deed, key, id));
    if (isMany(key))
      return (
        <Ticks
          key={key}
          {...{ label, options }}
          value={chosenIn(order, key)}
          onChange={(next = []) => set(next)}
        />
      );
    return (
      <SelectField
        key={key}
        {...{ label, options, value }}
        blank={key === "system" ? "—" : undefined}
        hint={(key === "system" || key === "planet") && t("onMap")}
        onChange={(id) => set(key === "between" ? some(id.split(" ").filter(Boolean)) : id)}
      />
    );
  });
  return (
    <>
      {fields}
      {hint && <small class="muted">{hint}</small>}
    </>
  );
}
