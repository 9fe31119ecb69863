// What is now so at a place of the view that a command relied on. It never gives a secret figure.
import { dictionary, listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import type { VegaView } from "../view";
import { field } from "./commands";
import { allianceName, armyName, columnName, placeName, playerName, term } from "./terms";

const t = dictionary("vega.words.changed", {
  number: "It is now round {number}.",
  turn: "It is now the turn of {army}.",
  nobody: "Nobody has the turn now.",
  at: "{army} is now at: {place}.",
  px: "The [PX] of {army} [PX:have~has] changed.",
  plan: "The plan of {army} has been changed or carried out.",
  played: "The turn of {army} has gone by.",
  interceptors: "The enemies who could intercept it have changed.",
  contingent: "The contingent of {army} has been sent or recalled.",
  away: "The player of {army} has stepped out or come back.",
  retired: "{army} has left the campaign or come back.",
  here: "The answer of {army} to the roll call has changed.",
  asks: "The request of {army} has changed.",
  reveal: "The [PX] of {army} [PX:are~is] now shown to: {who}.",
  occupied: "{armies} now {n|stands|stand} on {place}.",
  empty: "Nobody stands on {place} now.",
  over: "The battle on {place} is over.",
  another: "Another battle has opened on {place}.",
  phase: "The battle on {place} has begun.",
  commanders: "The armies in the battle on {place} have changed.",
  sheet: "The sheets of {place} have changed.",
  splits: "The split of the spoils of {place} has changed.",
  comms_used: "Communications have been used on {place}.",
  stock: "The stock of {place} is now {n} [PX].",
  pp: "{alliance} now has {n} [PP].",
  running: "The clock is now running.",
  paused: "The clock is now paused.",
  outage: "The question about the outage has been answered.",
  finished: "The campaign is under way again.",
  calls: "The call of {army} has been answered or taken back.",
  objectives: "That objective has been changed, awarded or withdrawn.",
  marks: "The mark of {name} for {column} is now {mark}.",
  unmarked: "{name} now has no mark for {column}.",
  columns: "The columns have been changed.",
  other: "“{name}” has been changed.",
});

function atZone(view: VegaView, id: Id, name: string): string | undefined {
  const place = placeName(view, id);
  if (name === "stock") return t("stock", { place, n: view.zones[id]?.stock ?? 0 });
  if (name !== "armies") return undefined;
  const here = view.zones[id]?.armies ?? [];
  const armies = listOf(here.map((army) => armyName(view, army)));
  return armies ? t("occupied", { armies, place, n: here.length }) : t("empty", { place });
}

function markText(view: VegaView, ofArmy: boolean, id: Id, column: Id): string {
  const mark = (ofArmy ? view.armies : view.alliances)[id]?.marks?.[column];
  const name = (ofArmy ? playerName : allianceName)(view, id);
  const whose = { name, column: columnName(view, column) };
  return mark === undefined ? t("unmarked", whose) : t("marks", { ...whose, mark });
}

function told(
  view: VegaView,
  [list, id = "", name = "", column = ""]: string[],
): string | undefined {
  if (name === "marks") return markText(view, list === "armies", id, column);
  const { number, turn } = view.round;
  const { at = "", reveal = "nobody", played } = view.armies[id] ?? {};
  switch (list) {
    case "round":
    case "choices":
      if (id === "number") return t("number", { number });
      return turn ? t("turn", { army: armyName(view, turn) }) : t("nobody");
    case "me":
      return t.find(id);
    case "armies":
      if (name === "played" && !played) return t("number", { number });
      return t.find(name, {
        army: armyName(view, id),
        place: placeName(view, at),
        who: term(reveal),
      });
    case "zones":
      return atZone(view, id, name);
    case "battles": {
      const news = !view.battles[id] ? "over" : name === "number" ? "another" : name;
      return t.find(news, { place: placeName(view, id) });
    }
    case "alliances":
      return t("pp", { alliance: allianceName(view, id), n: view.alliances[id]?.pp ?? 0 });
    case "clock":
      return t.find(id === "running" && !view.clock.running ? "paused" : id);
    case "calls":
    case "columns":
    case "objectives":
    case "finished":
      return t(list, { army: armyName(view, id) });
    default:
      return undefined;
  }
}

export function changedText(view: VegaView, path: string[]): string | undefined {
  const name = field.find(path[path.length - 1] ?? "");
  return told(view, path) ?? (name && t("other", { name }));
}
