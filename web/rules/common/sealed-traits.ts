// The commands of sealed orders, as a game's `defineCommands` takes them.
import { nothing, type Path } from "../../lib/entry/traits";
import type { Id } from "../../lib/protocol";
import type { Sealed } from "./sealed";
import { t } from "./sealed-words";

/** The list that it replaces, which another device or the game master may have sent meanwhile. */
const ownSeat = ({ race, player }: { type: string; race?: Id; player?: Id }): Path[] => [
  ["sealed", "seats", race ?? player],
];

export const sealedTraits = {
  orders: { relies: ownSeat },
  withdraw: { relies: ownSeat },
  resolve: {
    relies: (): Path[] => [["sealed", "seats"]],
    // A second one behind it must stay tied to this round.
    changes: nothing,
    grave: () => t("irrevocable"),
  },
  schedule: {
    relies: (): Path[] =>
      ["deadline_ms", "every_s", "when_all_in", "grace_s", "patient"].map((name) => [
        "sealed",
        name,
      ]),
  },
};

export const sealedPreconditions = { if_round: () => ["sealed", "round"] };

/** Undefined for a place outside `view.sealed`. */
export function sealedChanged(sealed: Sealed, path: string[], name: (seat: Id) => string) {
  const [top, part, seat] = path;
  if (top !== "sealed") return undefined;
  if (part === "round") return t("resolved");
  if (part !== "seats") return t("rescheduled");
  if (!seat) return t("listsChanged");
  return t(sealed.seats?.[seat]?.sent ? "nowSealed" : "nowAwaited", { name: name(seat) });
}
