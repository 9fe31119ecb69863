// M3: choosing an action.

import { usePreview } from "../../../lib/hooks";
import { applyPatch } from "../../../lib/patch";
import type { Id } from "../../../lib/protocol";
import { Choice, SelectField, TextField } from "../../../lib/ui/fields";
import { useOverlay } from "../board/overlay";
import { UnitChips } from "../board/units";
import { ItemCard } from "../panels/items";
import { count, sum } from "../units";
import { fieldNames } from "../words/commands";
import { optionsOf, systemOptions } from "../words/names";
import { useForecast } from "./forecast";
import { Finish, type Offered, type Seat, useCards, useChoice } from "./seat";
import type { Legal } from "./view";
import { t } from "./words/screens";

function Activate({ seat, offer }: Offered<"activate">) {
  const { view, player, campaign } = seat;
  const [system, setSystem] = useChoice(seat, "target", offer, "");
  const { value } = usePreview(campaign, system ? { type: "activate", player, system } : undefined);
  const next = value && applyPatch(view, value.patch);
  const move = (next?.legal_of?.[player] ?? next?.legal)?.move_units;
  const sources = Object.entries(move?.sources ?? {}).filter(([id]) => id !== system);
  const arriving = {
    units: sum(sources.map(([, { units }]) => units)),
    damaged: sum(sources.map(([, { damaged }]) => damaged)),
  };
  const { tags, forecast } = useForecast(seat, system, move?.battle, arriving);
  const ids = Object.keys(offer.systems);
  const isOwn = (id: Id) =>
    view.systems[id]?.space?.[player] ||
    Object.values(view.planets).some((planet) => planet.system === id && planet.owner === player);
  const lit = ids.filter((id) => count(offer.systems[id]) > 0 || isOwn(id));
  const routes = sources.map(([from]) => ({ through: [from, system] }));
  useOverlay({ lit, focus: lit, chosen: system ? [system] : [], routes, tags }, setSystem);
  return (
    <>
      <SelectField
        blank={t("tap")}
        options={systemOptions(view, [...new Set([...lit, ...ids])])}
        label={fieldNames("system")}
        value={system}
        onChange={setSystem}
      />
      {move && (
        <div>
          <p class="muted">{t(sources.length > 0 ? "reach" : "unreached")}</p>
          <UnitChips {...arriving} />
        </div>
      )}
      {forecast}
      <Finish seat={seat} disabled={!system} command={{ type: "activate", system }} />
    </>
  );
}

function Transfer({ seat, offer }: Offered<"transfer">) {
  const { view } = seat;
  const [[first = "", second = ""], setPair] = useChoice<Id[]>(seat, "pair", offer, []);
  const [all, partners] = [Object.keys(offer.systems), offer.systems[first] ?? []];
  const systems = [first, second].filter(Boolean);
  useOverlay({ lit: all, chosen: systems }, (id) =>
    setPair(partners.includes(id) && !second ? [first, id] : [id]),
  );
  return (
    <>
      <SelectField
        blank={t("tap")}
        options={systemOptions(view, all)}
        label={fieldNames("from")}
        value={first}
        onChange={(id) => setPair([id])}
      />
      <SelectField
        blank={t("tap")}
        options={systemOptions(view, partners)}
        label={fieldNames("to")}
        value={second}
        onChange={(id) => setPair([first, id])}
      />
      <Finish seat={seat} disabled={!second} command={{ type: "transfer", systems }} />
    </>
  );
}

function CardAction({ seat, offer }: Offered<"card_action">) {
  const { item, cards } = useCards(seat, offer.items);
  const [note, setNote] = useChoice(seat, "note", offer, "");
  return (
    <>
      {cards}
      <TextField label={fieldNames("note")} value={note} onChange={setNote} />
      <Finish
        seat={seat}
        disabled={!item}
        command={{ type: "card_action", item, note: note || undefined }}
      />
    </>
  );
}

const KINDS = ["activate", "transfer", "play_strategy", "card_action", "pass"] as const;

export const offersAction = (legal: Legal) => KINDS.some((kind) => legal[kind]);

export function ChooseAction({ seat }: { seat: Seat }) {
  const { legal, view } = seat;
  const kinds = KINDS.filter((kind) => legal[kind]);
  const [kind, choose] = useChoice(
    seat,
    "action",
    [kinds, legal.activate, legal.card_action],
    kinds[0],
  );
  const options = optionsOf(kinds, (each) => t(each));
  return (
    <>
      <Choice label={t("action")} options={options} value={kind} onChange={choose} />
      {kind === "activate" && legal.activate && <Activate seat={seat} offer={legal.activate} />}
      {kind === "transfer" && legal.transfer && <Transfer seat={seat} offer={legal.transfer} />}
      {kind === "card_action" && legal.card_action && (
        <CardAction seat={seat} offer={legal.card_action} />
      )}
      {kind === "play_strategy" && <ItemCard view={view} id={legal.play_strategy?.item ?? ""} />}
      {kind === "pass" && <p>{t("passing")}</p>}
      {(kind === "play_strategy" || kind === "pass") && (
        <Finish seat={seat} command={{ type: kind }} />
      )}
    </>
  );
}
