// The person behind an army, whom a referee calls by name.
import type { Id } from "../../../../lib/protocol";
import { ArmyTag } from "../../chart/emblem";
import { shortPlace } from "../../labels";
import type { VegaView, Wish } from "../../view";
import { armyName, playerName } from "../../words";
import { t } from "./words";

/** The player first, then the army, since two players may have one name. */
export function PlayerLabel({ view, id }: { view: VegaView; id: Id }) {
  const { commander, name } = view.armies[id] ?? {};
  return (
    <span class="label">
      <ArmyTag view={view} id={id} />
      <span>
        <b>{commander || armyName(view, id)}</b> <span class="muted">{commander && name}</span>
      </span>
    </span>
  );
}

export function wishText(view: VegaView, wish: Wish): string {
  const { opponent, zone = "", points = 0 } = wish;
  if (wish.for === "contingent") return t("contingent", { points, table: shortPlace(view, zone) });
  return opponent ? t("duel", { name: playerName(view, opponent) }) : t(wish.for);
}
