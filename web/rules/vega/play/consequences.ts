// What an order would do to this army, in words, from the server's preview of it.
import { dictionary } from "../../../lib/i18n";
import { applyPatch } from "../../../lib/patch";
import type { Preview } from "../../../lib/protocol";
import type { Tone } from "../../../lib/ui/notice";
import type { Figures, VegaEvent, VegaView } from "../view";
import { allianceName, placeName, planetName } from "../words";
import { hasTurn, type Order, type Seat, secret, veiled } from "./seat";

const t = dictionary("vega.play.consequences", {
  claimed: "You plant your alliance’s [PX:CPX>collector].",
  captured: "You take this [zone] from {alliance}.",
  planet: "Your alliance will hold all of {planet}.",
  took: "You pick up {px} [PX].",
  converted: "Your alliance gains {pp} [PP], for good.",
  arrives: "If the cargo arrives, your alliance gains {pp} [PP].",
  opened: "You start a battle against {alliance}.",
  joined: "You join the battle.",
  spectator: "You join the battle as a spectator: you share in victory or defeat.",
  yielded: "The enemy will take {zone} and its stock.",
  loseAll: "You will lose all {px} [PX].",
  loseOnly: "You will lose your only [PX#1].",
  loseHidden: "You will lose all your [PX].",
  atStake: "Your {px} [PX] will be at stake.",
  carry: "You will carry {px} [PX].",
  turnEnds: "Your turn will end.",
  won: "Victory for your side: {alliance} wins by {margin} VP.",
  lost: "Defeat for your side: {alliance} wins by {margin} VP.",
  draw: "A draw.",
  submitted: "Your opponent agrees or disputes, then a referee confirms.",
  agreed: "Both sheets will say the same, for a referee to confirm.",
  closesOnceAgreed: "Once your opponent agrees, the battle ends.",
  closes: "Both sheets will say the same, which ends the battle.",
  evenly: "The spoils are split evenly, unless you propose a split first.",
  theirSplit: "If the winners propose a split, it waits for a referee.",
  oversized: "That is more than your whole army, as the referees will see.",
  replaces: "This takes the place of your earlier request.",
  disputed: "A referee will see that the score is disputed.",
});

type Consequence = [Tone, string];

const TONES: Tone[] = ["danger", "warn", "good", "info"];

function consequenceOf(seat: Seat, event: VegaEvent, random: boolean): Consequence | undefined {
  const { view, me, army } = seat;
  const alliance = (id: string) => allianceName(view, id);
  switch (event.type) {
    case "claimed":
      if (event.alliance !== army.alliance) {
        return ["warn", t("yielded", { zone: placeName(view, event.zone) })];
      }
      if (!event.from) return ["good", t("claimed")];
      return ["good", t("captured", { alliance: alliance(event.from) })];
    case "planet_held":
      if (event.alliance !== army.alliance) return undefined;
      return ["good", t("planet", { planet: planetName(view, event.planet) })];
    case "took":
      return event.army === me.army ? ["good", t("took", { px: event.px })] : undefined;
    case "converted":
      return event.alliance === army.alliance
        ? ["good", t(random ? "arrives" : "converted", { pp: secret(event.pp) })]
        : undefined;
    case "battle_opened":
      return ["danger", t("opened", { alliance: alliance(event.defender) })];
    case "battle_joined":
      return ["danger", t(event.spectator ? "spectator" : "joined")];
    case "offered":
      return event.oversized && ["warn", t("oversized")];
    default:
      return undefined;
  }
}

function purseAfter(seat: Seat, command: Order, after: VegaView): Consequence | undefined {
  const had = seat.army.px ?? 0;
  const { px: left = 0, engaged } = after.armies[seat.me.army] ?? {};
  // Hidden PX are not told, and neither is whether there are any.
  if (veiled.value) return command.type === "extract" ? ["danger", t("loseHidden")] : undefined;
  if (command.type === "extract" && had > 0) {
    return ["danger", had === 1 ? t("loseOnly") : t("loseAll", { px: had })];
  }
  if (engaged && !seat.army.engaged && left > 0) return ["danger", t("atStake", { px: left })];
  return left === had ? undefined : ["info", t("carry", { px: left })];
}

/** Who wins, by name, so that a score typed the wrong way round is noticed. */
export function verdict({ view, army }: Seat, { winner, margin }: Figures): Consequence {
  if (!winner) return ["info", t("draw")];
  const values = { alliance: allianceName(view, winner), margin };
  return winner === army.alliance ? ["good", t("won", values)] : ["warn", t("lost", values)];
}

function sheetAfter(seat: Seat, command: Order, after: VegaView): Consequence[] {
  const scores = "vp" in command || "concedes" in command;
  const { sheet, commanders } = (scores && after.battles[command.zone]) || {};
  if (!sheet) return [];
  const side = seat.army.alliance;
  const { closes } = sheet;
  const closing = sheet.status === "agreed" ? "closes" : "closesOnceAgreed";
  const all: Consequence[] = [["info", t(closes ? closing : sheet.status)]];
  if (closes && sheet.winner && commanders?.[sheet.winner]?.[1]) {
    all.push(["info", t(sheet.winner === side ? "evenly" : "theirSplit")]);
  }
  return command.type === "submit" ? [verdict(seat, sheet), ...all] : all;
}

/** The gravest first. Those of one tone make one paragraph. */
export function consequences(seat: Seat, command: Order, preview: Preview<VegaEvent>) {
  const after = applyPatch<VegaView>(seat.view, preview.patch);
  const all = preview.events.map((event) => consequenceOf(seat, event, !!preview.random));
  all.push(purseAfter(seat, command, after), ...sheetAfter(seat, command, after));
  if (seat.army.asks && ["ask", "offer"].includes(command.type)) all.push(["info", t("replaces")]);
  if (hasTurn(seat) && after.round.turn !== seat.me.army) all.push(["info", t("turnEnds")]);
  return TONES.map((tone): Consequence => {
    const texts = all.flatMap((each) => (each?.[0] === tone ? each[1] : []));
    return [tone, texts.join(" ")];
  }).filter(([, text]) => text);
}
