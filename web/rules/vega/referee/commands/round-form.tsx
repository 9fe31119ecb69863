// V3 and V13: a round's order and weather, from the server's dice or the hall's.
import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Choice, SelectField, TextField } from "../../../../lib/ui/fields";
import { ArmyTag } from "../../chart/emblem";
import { armyTags } from "../../chart/names";
import { ArmyLabel } from "../../labels";
import { armyName, term } from "../../words";
import { closestFirst } from "../search";
import { armyIds, armyOptions, placeOption, zoneIds } from "./choices";
import { bind, type Editor } from "./parts";

const t = dictionary({
  en: {
    order: "Order of initiative",
    drawn: "Drawn by the server",
    hat: "From a hat",
    next: "Army drawn in place {n}",
    nextHint: "Tap it below, or type a few letters and press Enter.",
    left: "{n} {n|army is|armies are} still in the hat.",
    putBack: "Put {army} back in the hat",
    weather: "Weather",
    rolled: "Rolled by the server",
  },
  fr: {
    order: "Ordre d’initiative",
    drawn: "Tiré par le serveur",
    hat: "Tiré d’un chapeau",
    next: "Armée tirée au rang {n}",
    nextHint: "Touchez-la ci-dessous, ou tapez quelques lettres puis Entrée.",
    left: "Il reste {n} {n|armée|armées} dans le chapeau.",
    putBack: "Remettre {army} dans le chapeau",
    weather: "Météo",
    rolled: "Tirée par le serveur",
  },
});

const WEATHER = [
  ["acid_rain", "1"],
  ["em_storm", "2"],
  ["solar_bombardment", "3"],
  ["clear", "4–6"],
] as const;

type Drawing = Editor & { order: Id[] };

function Drawn({ view, order, ...editor }: Drawing) {
  return (
    <ol class="hat-drawn">
      {order.map((id, index) => (
        <li key={id}>
          <Button
            label={t("putBack", { army: armyName(view, id) })}
            onClick={() => bind(editor).listed("order", id).onChange(false)}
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
  const left = armyIds(view, ({ id }) => !order.includes(id));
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
    bind(props).listed("order", id).onChange(true);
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

function Forecasts(props: Editor) {
  const zones = zoneIds(props.view).filter((id) => "forecast" in (props.view.zones[id] ?? {}));
  const options = WEATHER.map(([value, faces]) => ({ value, label: `${faces} · ${term(value)}` }));
  if (zones.length === 0) return null;
  return (
    <fieldset class="group">
      <legend class="eyebrow">{t("weather")}</legend>
      <div class="columns">
        {zones.map((id) => {
          const { value = "", onChange } = bind(props).entry<string>("weather", id);
          const { label } = placeOption(props.view, id);
          return (
            <SelectField key={id} blank={t("rolled")} {...{ label, options, value, onChange }} />
          );
        })}
      </div>
    </fieldset>
  );
}

export function RoundForm(props: Editor) {
  const order = props.command.order as Id[] | undefined;
  return (
    <>
      <Choice
        label={t("order")}
        value={order ? "hat" : "drawn"}
        options={(["drawn", "hat"] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(way) => bind(props).set({ order: way === "hat" ? [] : undefined })}
      />
      {order && <Hat {...props} order={order} />}
      {order && order.length > 0 && <Drawn {...props} order={order} />}
      <Forecasts {...props} />
    </>
  );
}
