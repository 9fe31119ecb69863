// What a referee should know before a command, and its preview does not say.
import { dictionary } from "../../../../lib/i18n";
import type { Command } from "../../../../lib/protocol";
import { Notice } from "../../../../lib/ui/notice";
import type { VegaView } from "../../view";
import { armyName } from "../../words";

const t = dictionary({
  en: {
    round: "Round {number} is not over: {n} {n|army has|armies have} yet to play.",
    finish: "The clock stops for good. The {px} PX not yet converted count for nothing.",
    disclose: "Every army’s PX, gifts and shipments become public, on every screen.",
    outOfTurn: "This is out of turn, and the log will say so.",
    submitted: "{army} submitted a sheet, which the other side has not answered.",
    disputed: "{army} submitted a sheet, and the other side disputes it. Ask both.",
  },
  fr: {
    round: "La manche {number} n’est pas finie : {n} {n|armée doit|armées doivent} encore jouer.",
    finish: "L’horloge s’arrête pour de bon. Les {px} PX non convertis ne comptent pas.",
    disclose:
      "Les PX, dons et expéditions de chaque armée deviennent publics, sur tous les écrans.",
    outOfTurn: "C’est hors tour, et le journal le dira.",
    submitted: "{army} : feuille remise, sans réponse de l’autre camp.",
    disputed: "{army} : feuille remise, mais contestée par l’autre camp. Interrogez les deux.",
  },
});

function cautionOf(view: VegaView, command: Command): string | undefined {
  const { number, order, turn } = view.round;
  const sheet = view.battles[`${command.zone}`]?.sheet;
  if (command.out_of_turn) return t("outOfTurn");
  if (command.type === "disclose") return t("disclose");
  if (command.type === "finish") {
    return t("finish", { px: (view.books?.carried ?? 0) + (view.books?.stock ?? 0) });
  }
  if (command.type === "round" && turn) {
    const free = (id: string) => !view.armies[id]?.engaged && !view.armies[id]?.retired;
    return t("round", { number, n: order.slice(order.indexOf(turn)).filter(free).length });
  }
  if (command.type !== "result" || !sheet || sheet.status === "agreed") return undefined;
  return t(sheet.status, { army: armyName(view, sheet.by) });
}

export function Cautions({ view, command }: { view: VegaView; command: Command }) {
  const caution = cautionOf(view, command);
  return caution ? <Notice tone="warn">{caution}</Notice> : null;
}
