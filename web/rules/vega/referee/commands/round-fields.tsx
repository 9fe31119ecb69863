// V3 and V13: a round's order and weather, from the server's dice or the hall's.

import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Choice, SelectField, TextField } from "../../../../lib/ui/fields";
import { ArmyTag } from "../../chart/emblem";
import { armyTags } from "../../chart/names";
import { ArmyLabel } from "../../labels";
import { armyIds, armyOptions, placeOption } from "../../options";
import { closestFirst } from "../../search";
import type { Weather } from "../../view";
import { armyName, term } from "../../words";
import { field } from "../../words/commands";
import { bound, type Editor } from "./editor";

const t = dictionary("vega.referee.commands.round-fields", {
  drawn: "Drawn by the server",
  hat: "From a hat",
  next: "Army drawn in place {n}",
  nextHint: "Tap it below, or type a few letters and press Enter.",
  left: "{n} {n|army is|armies are} still in the hat.",
  putBack: "Put {army} back in the hat",
  rolled: "Rolled by the server",
});

/** The faces of the die that give each. */
const WEATHER = { acid_rain: "1", em_storm: "2", solar_bombardment: "3", clear: "4–6" };

type Drawing = Editor<"round"> & { order: Id[] };

function Drawn(props: Drawing) {
  const { view, order } = props;
  return (
    <ol class="row plain-list hat-drawn">
      {order.map((id, index) => (
        <li key={id}>
          <Button
            label={t("putBack", { army: armyName(view, id) })}
            onClick={() => bound(props).set({ order: order.filter((other) => other !== id) })}
          >
            <span class="numeral">{index + 1}</span> <ArmyTag view={view} id={id} />
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Hat(props: Drawing) {
  const { view, order } = props;
  const [query, setQuery] = useState("");
  const left = armyIds(view).filter((id) => !order.includes(id));
  if (left.length === 0) return null;
  const tagged = left.filter((id) => armyTags(view.armies)[id] === query.trim().toUpperCase());
  const named = closestFirst(
    query,
    armyOptions(view, left).map(({ value }) => value),
    (id) => `${armyName(view, id)} ${view.armies[id]?.commander}`,
  );
  const found = [...new Set([...tagged, ...named])];
  const draw = (id: Id) => {
    // The last army takes this field away, and the keyboard goes on to the confirmation.
    const form = document.activeElement?.closest("form");
    if (left.length === 1) form?.querySelector<HTMLElement>("[type=submit]")?.focus();
    setQuery("");
    bound(props).set({ order: [...order, id] });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (query && found[0]) draw(found[0]);
  };
  // While this field is there, the form cannot be sent.
  const hold = (box: HTMLElement | null) =>
    box?.querySelector("input")?.setCustomValidity(t("left", { n: left.length }));
  return (
    <div class="stack" ref={hold}>
      <TextField
        label={t("next", { n: order.length + 1 })}
        hint={t("nextHint")}
        value={query}
        onChange={setQuery}
        onKeyDown={onKeyDown}
      />
      <div class="hat">
        {found.map((id) => (
          <Button key={id} onClick={() => draw(id)}>
            <ArmyLabel view={view} id={id} />
          </Button>
        ))}
      </div>
    </div>
  );
}

export function Forecasts(props: Editor<"round">) {
  const [view, zones] = [props.view, props.offers.weather ?? []];
  const options = (Object.keys(WEATHER) as Weather[]).map((value) => ({
    value,
    label: `${WEATHER[value]} · ${term(value)}`,
  }));
  if (zones.length === 0) return null;
  return (
    <fieldset class="field group">
      <legend class="eyebrow">{field("weather")}</legend>
      <div class="auto-grid forecasts">
        {zones.map((id) => {
          const { value = "", onChange } = bound(props).entry("weather", id);
          const choose = (kind: typeof value) => onChange(kind || undefined);
          const list = { label: placeOption(view, id).label, blank: t("rolled"), options, value };
          return <SelectField key={id} {...list} onChange={choose} />;
        })}
      </div>
    </fieldset>
  );
}

export function Order(props: Editor<"round">) {
  const { order } = props.command;
  return (
    <>
      <Choice
        label={field("order")}
        value={order ? "hat" : "drawn"}
        options={(["drawn", "hat"] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(way) => bound(props).set({ order: way === "hat" ? [] : undefined })}
      />
      {order && <Hat {...props} order={order} />}
      {order && order.length > 0 && <Drawn {...props} order={order} />}
    </>
  );
}
