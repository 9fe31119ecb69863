// The forum variant's forms.
import type { Command } from "../../../lib/protocol";
import { sealedChanged } from "../../common/sealed-traits";
import type { AtTable, Playing } from "../variant";
import { itemName, placeName, playerName } from "../words/names";
import { Desk } from "./desk";
import { Spotlight } from "./index";
import { isSealing, Orders, PastOrders } from "./orders/orders";
import { ordersText } from "./orders/summary";
import { PostPerson, peopleOf } from "./people";
import { LatestReport, Setbacks } from "./reports/reports";
import type { ForumView } from "./view";
import { t } from "./words/screens";

function Turn({ table }: AtTable<ForumView>) {
  const { view, me, gm } = table;
  const { round } = view.sealed;
  return (
    <>
      <Spotlight table={table} />
      {gm && <Desk key={round} table={table} />}
      {me &&
        (view.over ? (
          <LatestReport table={table} />
        ) : (
          <>
            <Setbacks table={table} />
            <Orders key={round} table={table} player={me} />
          </>
        ))}
    </>
  );
}

function commandText(view: ForumView, command: Command): string | undefined {
  return isSealing(command)
    ? ordersText(view, command.player ?? "", command.orders ?? [])
    : undefined;
}

function changed(view: ForumView, path: string[]): string | undefined {
  const [top, part, id = ""] = path;
  const { paused, invasions, prisoners } = view.forum;
  const { system, planet } =
    (part === "invasions" ? invasions?.[id] : view.items[part ?? ""]) ?? {};
  const place = system || planet ? placeName(view, planet ? { planet } : { system }) : "—";
  if (top === "items" && peopleOf(view).includes(part ?? "") && id !== "holder")
    return t("nowAt", { name: itemName(view, part ?? ""), place });
  if (top !== "forum") return sealedChanged(view.sealed, path, (seat) => playerName(view, seat));
  if (part === "invasions") return t("nowAimed", { name: playerName(view, id), place });
  if (part === "discards") return t("nowPlayed");
  if (part === "paused") return t("nowDone", { n: paused?.done ?? 0 });
  const captor = prisoners?.[id] && t("prisonerOf", { captor: playerName(view, prisoners[id]) });
  return captor && t("nowAt", { name: itemName(view, id), place: captor });
}

export const forum: Playing<ForumView> = {
  Turn,
  commandText,
  changed,
  forms: { post_person: PostPerson, orders: PastOrders },
};
