// What is now so at a place of the view that a command had counted on.
import { listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { plainText } from "../../common/report";
import { outcome, stageText } from "../panels/waiting";
import { playingOf } from "../playing";
import type { AnyView } from "../variant";
import { ACCOUNTS } from "../view";
import { changes as t } from "../words/changes";
import { fieldNames } from "../words/commands";
import { itemName, planetName, playerName, systemName, unitsText } from "../words/names";

const edited = (name: string) => t("edited", { name });

function ofSystem(view: AnyView, id: Id, part?: string, owner: Id = "") {
  const [system, { space, activated = [] } = {}] = [systemName(view, id), view.systems[id]];
  const [player, units] = [playerName(view, owner), unitsText(space?.[owner]?.units)];
  if (part === "space") return t("fleet", { player, system, units });
  const players = listOf(activated.map((each) => playerName(view, each))) || fieldNames("nobody");
  return part === "activated" ? t("counters", { system, players }) : edited(system);
}

function ofPlanet(view: AnyView, id: Id, part = "") {
  const [planet, { owner, units } = {}] = [planetName(view, id), view.planets[id]];
  if (!["owner", "units", "damaged"].includes(part)) return edited(planet);
  return t("garrison", { planet, player: playerName(view, owner), units: unitsText(units) });
}

function ofPlayer(view: AnyView, id: Id, part?: string) {
  const [player, account] = [playerName(view, id), ACCOUNTS.find((each) => each === part)];
  if (account)
    return t("account", { player, what: fieldNames(account), n: view.players[id]?.[account] ?? 0 });
  if (part === "units") return t("values");
  return part === "hand" || part === "notes" ? t(part, { player }) : edited(player);
}

function ofItem(view: AnyView, id: Id, part = "") {
  const [item, name] = [view.items[id], itemName(view, id)];
  if (!item) return t("gone");
  if (!["place", "holder", "open", "planet"].includes(part)) return edited(name);
  const place = item.holder ? playerName(view, item.holder) : fieldNames(item.place ?? "deck");
  return t("lies", { name, place });
}

function sharedChange(view: AnyView, [top, id, part, more]: string[]): string {
  switch (top) {
    case "systems":
      return id ? ofSystem(view, id, part, more) : t("board");
    case "planets":
      return id ? ofPlanet(view, id, part) : t("board");
    case "players":
      return ofPlayer(view, id ?? "", part);
    case "items":
      return ofItem(view, id ?? "", part);
    case "units":
      return t("values");
    case "rules":
      return t("rules");
    case "modifiers":
      return t("ended");
    case "over":
    case "winner":
      return `${plainText(outcome(view))}.`;
    case "speaker":
    case "reversed":
    case "goal":
      return t("table", { player: playerName(view, view.speaker), n: view.goal });
    default:
      return t("moment", { stage: stageText(view) });
  }
}

export const changedText = (view: AnyView, path: string[]) =>
  playingOf(view).changed?.(view, path) ?? sharedChange(view, path);
