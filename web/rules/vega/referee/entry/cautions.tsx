// What a referee should know before a command, and its preview does not say.
import { dictionary } from "../../../../lib/i18n";
import { Notice } from "../../../../lib/ui/notice";
import { sum } from "../../chart/geometry";
import { playing } from "../../chart/model";
import { numberOf } from "../../chart/names";
import { zoneIds } from "../../options";
import type { VegaView } from "../../view";
import { allianceName } from "../../words";
import type { VegaDraft } from "../commands/editor";

const t = dictionary("vega.referee.entry.cautions", {
  round: "Round {number} is not over: {n} {n|army has|armies have} yet to play.",
  finish: "The {px} PX not yet converted count for nothing.",
  open: "Still to be closed: {n|table|tables} {tables}.",
  recovery: "Nobody is credited with any of the {px} PX to recover on this table.",
  outOfTurn: "This is out of turn, and the log will say so.",
  huge: "Check the figure: {vp} VP, on a table with {points} points in all.",
  differs: "This is not the score that both sides agreed on: {score}.",
  disputed: "The two sides disagree. Ask both.",
});

function endingCaution(view: VegaView): string | undefined {
  const { battles, books } = view;
  const open = zoneIds(view).flatMap((id) => (battles[id] ? numberOf(view, id) : []));
  if (open.length > 0) return t("open", { n: open.length, tables: open.join(", ") });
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

function cautionsOf(view: VegaView, command: VegaDraft): (string | undefined)[] {
  const { number, order, turn } = view.round;
  if ("out_of_turn" in command && command.out_of_turn) return [t("outOfTurn")];
  if (command.type === "finish") return [endingCaution(view)];
  if (command.type === "round" && turn) {
    return [t("round", { number, n: playing(view, order.slice(order.indexOf(turn))).length })];
  }
  if (command.type !== "result") return [];
  return [sheetCaution, typoCaution, recoveryCaution].map((of) => of(view, command));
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
