// Where each player stands: in the set-up, and in the order of play.
import type { Id } from "../../../lib/protocol";
import { Icon } from "../../../lib/ui/icon";
import type { Overlay } from "../board/overlay";
import { itemsWhere } from "../panels/items";
import { Who } from "../panels/who";
import { itemName, systemName } from "../words/names";
import type { MailView } from "./view";
import { mailFields } from "./words/commands";
import { t } from "./words/screens";

export function flagTags({ setup }: MailView): Overlay["tags"] {
  const flags = Object.entries(setup?.flags ?? {});
  return Object.fromEntries(
    flags.map(([player, { system, bid }]) => [system, { player, text: `${bid}` }]),
  );
}

/** Each player's race, flag and bid so far. */
export function SetupState({ view }: { view: MailView }) {
  const { order, blind = [], flags = {}, speaker_bid, out = [] } = view.setup ?? {};
  const byRoll = ["seat_pick", "race_pick", "race_draw"].includes(view.stage);
  const notes = (id: Id) => {
    const [race, flag] = [view.players[id]?.race, flags[id]];
    return [
      race ? itemName(view, race) : blind.includes(id) && t("secretRace"),
      flag && `${systemName(view, flag.system)} · ${mailFields("bid")}\u00a0${flag.bid}`,
      speaker_bid?.player === id && t("topBid", { n: speaker_bid.bid }),
      out.includes(id) && t("out"),
    ];
  };
  if (!order) return null;
  return (
    <ol class="plain-list order">
      {(byRoll ? order : view.seats).map((id, at) => (
        <li key={id} class="line" aria-current={view.waiting.includes(id)}>
          <span class="numeral">{at + 1}</span>
          <Who {...{ view, id }} />
          <span class="muted">{notes(id).filter(Boolean).join(" · ")}</span>
        </li>
      ))}
    </ol>
  );
}

/** The strategies in the order of play, with who holds them. Left-over cards show their bonus. */
export function TurnOrder({ view }: { view: MailView }) {
  const shown = itemsWhere(
    view,
    ({ kind, holder, place }) => kind === "strategy" && (view.turns ? !!holder : place !== "out"),
  );
  return (
    <ol class="plain-list order">
      {shown.map((id) => {
        const { name, value, holder, bonus } = view.items[id] ?? {};
        const turn = view.turns?.find(({ player }) => player === holder);
        const acting = view.action?.player ?? (view.stage === "action" && view.waiting[0]);
        return (
          <li key={id} class="line" aria-current={!!holder && holder === acting}>
            <span class="numeral">{value}</span>
            {holder && <Who view={view} id={holder} />}
            <span class="muted">{name}</span>
            {!!bonus && <b class="chip tone-warn">+{bonus}</b>}
            {turn?.played && (
              <span class="chip">
                <Icon name={turn.passed ? "pause" : "check"} />
                {t(turn.passed ? "passed" : "played")}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A player's strategy, beside their standing. */
export function StrategyNote({ view, id }: { view: MailView; id: Id }) {
  const turn = view.turns?.find(({ player }) => player === id);
  const card = view.items[turn?.item ?? ""];
  if (!turn || !card) return null;
  const state = turn.passed ? "passed" : "played";
  return (
    <span class="chip" title={turn.played && t(state)}>
      <b>{card.value}</b> {card.name}
      {turn.played && <Icon name={turn.passed ? "pause" : "check"} />}
      {turn.played && <span class="visually-hidden">{t(state)}</span>}
    </span>
  );
}
