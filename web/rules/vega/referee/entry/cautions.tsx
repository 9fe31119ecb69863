// What a referee should know before a command, and its preview does not say.

import { dictionary, listOf } from "../../../../lib/i18n";
import { Notice } from "../../../../lib/ui/notice";
import { sum } from "../../chart/geometry";
import { playing } from "../../chart/model";
import { armyIds } from "../../options";
import type { VegaView } from "../../view";
import { allianceName, playerName } from "../../words";
import type { VegaDraft } from "../commands/editor";
import { splitOf } from "../commands/offers";

const t = dictionary("vega.referee.entry.cautions", {
  round: "Round {number} is not over: {n} {n|army has|armies have} yet to play.",
  finish: "The {px} [PX not yet converted count~counts] for nothing.",
  recovery: "Nobody is credited with any of the {px} [PX] to recover on this [table].",
  outOfTurn: "This is out of turn, and the log will say so.",
  huge: "Check the figure: {vp} VP, on [a table] with {points} points in all.",
  differs: "This is not the score that both sides agreed on: {score}.",
  disputed: "The two sides disagree. Ask both.",
  split: "The winners asked for another split of the spoils.",
  oversized: "This contingent is larger than its army of {points} points.",
  sides:
    "The army goes [to space] with its [PX], and keeps its card. [PP stay~stays] with {alliance}.",
  unticked: "Here, but not ticked: {names}.",
  away: "{n} {n|player|players} will be marked away.",
  truce: "A truce has been called.",
});

function endingCaution({ books }: VegaView): string | undefined {
  return books && t("finish", { px: books.carried + books.stock });
}

type Result = VegaDraft<"result">;

/** The keyboard goes from the scores straight to the confirmation, past the recovered PX. */
function recoveryCaution({ zones }: VegaView, { zone = "", recovered, recovered_from }: Result) {
  const px = zones[zone]?.recovery;
  return px && !recovered && !recovered_from ? t("recovery", { px }) : undefined;
}

/** A digit too many turns a narrow defeat into a rout. */
function typoCaution({ battles, armies }: VegaView, command: Result) {
  const { armies: present = {}, contingents = {} } = battles[command.zone ?? ""] ?? {};
  const own = Object.keys(present).map((id) => armies[id]?.points ?? 0);
  const points = sum([...own, ...Object.values(contingents)]);
  const vp = Math.max(...Object.values(command.vp ?? {}));
  return points > 0 && vp > 2 * points ? t("huge", { vp, points }) : undefined;
}

function sheetCaution(view: VegaView, command: Result) {
  const { status, vp = {} } = view.battles[command.zone ?? ""]?.sheet ?? {};
  if (status !== "agreed") return status === "disputed" ? t("disputed") : undefined;
  const sides = Object.entries(vp);
  if (sides.every(([side, agreed]) => command.vp?.[side] === agreed)) return undefined;
  const score = sides.map(([side, agreed]) => `${allianceName(view, side)} ${agreed}`).join(", ");
  return t("differs", { score });
}

function splitCaution(view: VegaView, command: VegaDraft<"result" | "concede">) {
  const asked = Object.entries(splitOf(view, command) ?? {});
  return asked.some(([id, parts]) => command.weights?.[id] !== parts) ? t("split") : undefined;
}

function checkInCautions(view: VegaView, { present = [] }: VegaDraft<"check_in">) {
  const absent = armyIds(view).filter((id) => !present.includes(id));
  const answered = absent.filter((id) => view.armies[id]?.here).map((id) => playerName(view, id));
  const n = absent.filter(
    (id) => view.hall.waiting.includes(id) && !view.armies[id]?.engaged,
  ).length;
  return [
    answered[0] && t("unticked", { names: listOf(answered) }),
    n ? t("away", { n }) : undefined,
  ];
}

function armyCaution(view: VegaView, command: VegaDraft<"reinforce" | "set_army">) {
  const { points = Infinity, alliance = "" } = view.armies[command.army ?? ""] ?? {};
  if (command.type === "reinforce") {
    return (command.points ?? 0) > points ? t("oversized", { points }) : undefined;
  }
  return command.alliance && t("sides", { alliance: allianceName(view, alliance) });
}

function cautionsOf(view: VegaView, command: VegaDraft): (string | undefined)[] {
  const { number, order, turn } = view.round;
  if ("out_of_turn" in command && command.out_of_turn) return [t("outOfTurn")];
  if (command.type === "finish") return [endingCaution(view)];
  if (command.type === "round" && turn) {
    return [t("round", { number, n: playing(view, order.slice(order.indexOf(turn))).length })];
  }
  if (command.type === "pair" && view.settings.truce) return [t("truce")];
  if (command.type === "check_in") return checkInCautions(view, command);
  if (command.type === "reinforce" || command.type === "set_army")
    return [armyCaution(view, command)];
  if (command.type === "concede") return [splitCaution(view, command)];
  if (command.type !== "result") return [];
  return [sheetCaution, typoCaution, recoveryCaution, splitCaution].map((of) => of(view, command));
}

export function Cautions({ view, command }: { view: VegaView; command: VegaDraft }) {
  return cautionsOf(view, command).map(
    (caution) =>
      caution && (
        <Notice key={caution} tone="warn">
          {caution}
        </Notice>
      ),
  );
}
