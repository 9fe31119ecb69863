// Races, technologies and cards, drawn as cards.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { UnitChips } from "../board/units";
import type { AnyView } from "../variant";
import { ITEM_KINDS, type Item } from "../view";
import { fieldNames } from "../words/commands";
import { kindName } from "../words/names";
import { Part } from "./part";
import { AllOf } from "./who";

/** By kind, then by number. */
export function itemsWhere(view: AnyView, wanted: (item: Item) => boolean): Id[] {
  const rank = ({ kind, value = 0 }: Item) => ITEM_KINDS.indexOf(kind) * 1000 + value;
  return Object.entries(view.items)
    .filter(([, item]) => wanted(item))
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .map(([id]) => id);
}

function traitsText({ traits = {} }: Item): string {
  return Object.entries(traits)
    .map(([name, n]) => `${fieldNames.find(name) ?? name}\u00a0${n}`)
    .join(" · ");
}

export function ItemCard(props: { view: AnyView; id: Id; children?: ComponentChildren }) {
  const { view, id, children } = props;
  const item = view.items[id];
  if (!item) return null;
  return (
    <article
      class="stack snug inset item"
      style={{ "--hue": `${20 + ITEM_KINDS.indexOf(item.kind) * 67}` }}
    >
      <header class="spread">
        <div>
          <p>{kindName(item.kind)}</p>
          <h3>{item.name}</h3>
        </div>
        {!!item.bonus && <b class="chip tone-warn">+{item.bonus}</b>}
        {!!item.value && (
          <span class="numeral">
            {item.value}
            {item.kind.endsWith("objective") && <small> {fieldNames("vp")}</small>}
          </span>
        )}
      </header>
      {item.text && <p class="prose">{item.text}</p>}
      {item.options && <p class="muted">{item.options.join(" · ")}</p>}
      {item.kind === "mercenary" && <p class="muted">{traitsText(item)}</p>}
      {item.units && <UnitChips units={item.units} />}
      {item.gained_by && !item.holder && (
        <p class="row">
          <AllOf view={view} ids={item.gained_by} />
        </p>
      )}
      {children && <footer class="row">{children}</footer>}
    </article>
  );
}

/** `foot` gives each card's buttons. */
export function ItemGrid(props: { view: AnyView; ids: Id[]; foot?(id: Id): ComponentChildren }) {
  return (
    <div class="items">
      {props.ids.map((id) => (
        <ItemCard key={id} view={props.view} id={id}>
          {props.foot?.(id)}
        </ItemCard>
      ))}
    </div>
  );
}

export function Cards({ title, ...grid }: { view: AnyView; title: string; ids: Id[] }) {
  return grid.ids.length > 0 ? (
    <Part title={title}>
      <ItemGrid {...grid} />
    </Part>
  ) : null;
}

interface PickerProps {
  view: AnyView;
  ids: Id[];
  chosen: Id[];
  many?: boolean;
  onPick(id: Id): void;
  foot?(id: Id): ComponentChildren;
}

export function ItemPicker({ view, ids, chosen, many, onPick, foot }: PickerProps) {
  const name = useId();
  return (
    <div class="items">
      {ids.map((id) => (
        <label key={id} class="pick">
          <input
            type={many ? "checkbox" : "radio"}
            name={name}
            aria-label={view.items[id]?.name}
            checked={chosen.includes(id)}
            onChange={() => onPick(id)}
          />
          <ItemCard {...{ view, id }}>{foot?.(id)}</ItemCard>
        </label>
      ))}
    </div>
  );
}
