// The open battles, those that wait for a referee first, and the box that leads to a result.
import "./battles.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { numberOf } from "../../chart/names";
import { armyWords, matches, zoneWords } from "../../search";
import type { Battle, VegaView } from "../../view";
import type { AtDesk } from "../desk";
import { openForm } from "../entry/buttons";
import { useFold } from "../fold";
import { callsOf } from "../people/calls";
import { battleQuery } from "../shortcuts";
import { BattleCard, resultOf } from "./battle";

const t = dictionary("vega.referee.now.battles", {
  title: "Battles",
  find: "Result of [table]…",
  none: "No battle is open.",
  unknown: "No open battle matches “{query}”.",
});

const MOST_SHOWN = 24;
const URGENCY = ["disputed", "agreed", "submitted", "overdue", "pending", "fighting"];

/** Digits are the start of a table's number; anything else is a name. */
function found(view: VegaView, query: string, now: number): Id[] {
  const urgency = ({ sheet, phase, overdue, free_ms = Infinity }: Battle) =>
    URGENCY.indexOf(sheet?.status ?? (overdue || free_ms <= now ? "overdue" : phase));
  const fits = ([id, battle]: [Id, Battle]) => {
    if (/^\d+$/.test(query)) return numberOf(view, id).startsWith(query);
    const armies = Object.values(battle.commanders)
      .flat()
      .map((army) => armyWords(view, army));
    return matches(query, `${zoneWords(view, id)} ${armies.join(" ")}`);
  };
  return Object.entries(view.battles)
    .filter(fits)
    .sort(
      ([, a], [, b]) =>
        urgency(a) - urgency(b) ||
        (a.free_ms ?? 0) - (b.free_ms ?? 0) ||
        a.opened_ms - b.opened_ms ||
        a.number - b.number,
    )
    .map(([id]) => id);
}

function Finder({ desk, zones }: AtDesk & { zones: Id[] }) {
  const query = useStore(battleQuery);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (query) box.current?.focus();
  }, [query]);
  // "1" must never open table 12 because table 1 has no battle.
  const choose = (event: Event) => {
    event.preventDefault();
    const exact = zones.find((id) => numberOf(desk.view, id) === query.trim());
    const zone = exact ?? (zones.length === 1 && /\D/.test(query.trim()) ? zones[0] : undefined);
    if (zone === undefined) return box.current?.select();
    battleQuery.set("");
    box.current?.blur();
    openForm(desk, resultOf(desk.view, zone));
  };
  return (
    <form onSubmit={choose}>
      <input
        ref={box}
        class="input"
        type="search"
        autocomplete="off"
        enterkeyhint="go"
        aria-label={t("find")}
        placeholder={t("find")}
        value={query}
        onInput={(event) => battleQuery.set(event.currentTarget.value)}
      />
    </form>
  );
}

export function Battles({ desk }: AtDesk) {
  const query = useStore(battleQuery).trim();
  const zones = found(desk.view, query, desk.campaign.now());
  const [shown, unfold] = useFold(zones, zones.slice(0, MOST_SHOWN));
  // A call pushes the cards down, perhaps from under a finger.
  const above = callsOf(desk.view).length;
  return (
    <section class="battles" aria-label={t("title")}>
      <div class="spread battles-head">
        <h2>
          {t("title")} <span class="muted">{Object.keys(desk.view.battles).length}</span>
        </h2>
        <Finder {...{ desk, zones }} />
      </div>
      {zones.length === 0 && (
        <p class="muted desk-empty">{query ? t("unknown", { query }) : t("none")}</p>
      )}
      <ul class="plain-list">
        {shown.map((zone, row) => (
          <BattleCard key={zone} {...{ desk, zone }} row={above + row} />
        ))}
      </ul>
      {unfold}
    </section>
  );
}
