// What a referee should know before a command, and its preview does not say.
import { dictionary } from "../../../../lib/i18n";
import type { Command } from "../../../../lib/protocol";
import { Notice } from "../../../../lib/ui/notice";
import { sum } from "../../chart/geometry";
import { inOrder, playing } from "../../chart/model";
import { tableNumber } from "../../chart/names";
import type { Amounts, Sheet, VegaView } from "../../view";
import { allianceName, armyName } from "../../words";

const t = dictionary({
  en: {
    round: "Round {number} is not over: {n} {n|army has|armies have} yet to play.",
    finish: "The clock stops for good. The {px} PX not yet converted count for nothing.",
    open: "Still to be closed: {n|table|tables} {tables}.",
    recovery: "Nobody is credited with any of the {px} PX to recover on this table.",
    disclose: "Every army’s PX, gifts and shipments become public, on every screen.",
    outOfTurn: "This is out of turn, and the log will say so.",
    huge: "Check the figure: {vp} VP, on a table with {points} points in all.",
    differs: "This is not the score that both sides agreed on: {score}.",
    submitted: "{army} submitted a sheet, which the other side has not answered.",
    disputed: "{army} submitted a sheet, and the other side disputes it. Ask both.",
  },
  fr: {
    round: "La manche {number} n’est pas finie : {n} {n|armée doit|armées doivent} encore jouer.",
    finish: "L’horloge s’arrête pour de bon. Les {px} PX non convertis ne comptent pas.",
    open: "Reste à clore : {n|table|tables} {tables}.",
    recovery: "Personne n’est crédité des {px} PX à récupérer sur cette table.",
    disclose:
      "Les PX, dons et expéditions de chaque armée deviennent publics, sur tous les écrans.",
    outOfTurn: "C’est hors tour, et le journal le dira.",
    huge: "Vérifiez le chiffre : {vp} PV, pour une table de {points} points en tout.",
    differs: "Ce n’est pas le score accepté par les deux camps : {score}.",
    submitted: "{army} : feuille remise, sans réponse de l’autre camp.",
    disputed: "{army} : feuille remise, mais contestée par l’autre camp. Interrogez les deux.",
  },
});

function endingCaution({ zones, battles, books }: VegaView): string {
  const open = inOrder(zones).flatMap((zone) =>
    battles[zone.id] ? tableNumber(zone.id, zone) : [],
  );
  if (open.length > 0) return t("open", { n: open.length, tables: open.join(", ") });
  return t("finish", { px: (books?.carried ?? 0) + (books?.stock ?? 0) });
}

/** The keyboard goes from the scores straight to the confirmation, past the recovered PX. */
function recoveryCaution({ zones }: VegaView, command: Command): string | undefined {
  const px = zones[`${command.zone}`]?.recovery;
  const forgotten = command.type === "result" && Object.keys(command.recovered ?? {}).length === 0;
  return px && forgotten ? t("recovery", { px }) : undefined;
}

/** A digit too many turns a narrow defeat into a rout. */
function typoCaution({ battles, armies }: VegaView, command: Command): string | undefined {
  const battle = battles[`${command.zone}`];
  if (command.type !== "result" || !battle) return undefined;
  const present = Object.keys(battle.armies).map((id) => armies[id]?.points ?? 0);
  const points = sum([...present, ...Object.values(battle.contingents)]);
  const vp = Math.max(...Object.values((command.vp ?? {}) as Amounts));
  return points > 0 && vp > 2 * points ? t("huge", { vp, points }) : undefined;
}

function sheetCaution(view: VegaView, command: Command, { status, by, vp }: Sheet) {
  if (status !== "agreed") return t(status, { army: armyName(view, by) });
  const typed = (command.vp ?? {}) as Amounts;
  const sides = Object.entries(vp);
  if (sides.every(([side, agreed]) => typed[side] === agreed)) return undefined;
  const score = sides.map(([side, agreed]) => `${allianceName(view, side)} ${agreed}`).join(", ");
  return t("differs", { score });
}

function cautionOf(view: VegaView, command: Command): string | undefined {
  const { number, order, turn } = view.round;
  const sheet = view.battles[`${command.zone}`]?.sheet;
  if (command.out_of_turn) return t("outOfTurn");
  if (command.type === "disclose") return t("disclose");
  if (command.type === "finish") return endingCaution(view);
  if (command.type === "round" && turn) {
    return t("round", { number, n: playing(view, order.slice(order.indexOf(turn))).length });
  }
  return command.type === "result" && sheet ? sheetCaution(view, command, sheet) : undefined;
}

export function Cautions({ view, command }: { view: VegaView; command: Command }) {
  const cautions = [cautionOf, typoCaution, recoveryCaution].flatMap(
    (of) => of(view, command) ?? [],
  );
  return (
    <>
      {cautions.map((caution) => (
        <Notice key={caution} tone="warn">
          {caution}
        </Notice>
      ))}
    </>
  );
}
