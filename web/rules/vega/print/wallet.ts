// The cards that can be printed. The server keeps only hashes, so a card's key is known to the
// browser that had it issued, and to no other.
import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../../../lib/api";
import type { Campaign } from "../../../lib/campaign";
import { useAnswer } from "../../../lib/hooks";
import type { IssuedCard, KeyCard, Problem } from "../../../lib/protocol";
import { recall, remember } from "../../../lib/store";
import { afield, inOrder } from "../chart/model";
import type { VegaView } from "../view";

export type Holder = Pick<KeyCard, "role" | "id">;

export interface Wallet {
  /** Players by alliance, then referees. Undefined until the server has said which cards stand. */
  holders?: Holder[];
  cardOf(holder: Holder): IssuedCard | undefined;
  issue(holders: Holder[], revokeOthers?: boolean): Promise<void>;
  forget(): void;
  busy: boolean;
  problem?: Problem;
}

/** The first page issues a referee's card under this name for its own use. */
const ORGANISER = "organiser";

function holdersOf(view: VegaView, standing: KeyCard[]): Holder[] {
  const players = inOrder(view.alliances).flatMap((alliance) =>
    afield(view.armies).filter((army) => army.alliance === alliance.id),
  );
  const referees = standing.filter(({ role, id }) => role === "referee" && id !== ORGANISER);
  return [
    ...players.map(({ id }) => ({ role: "player" as const, id })),
    ...[...new Set(referees.map(({ id }) => id))].map((id) => ({ role: "referee" as const, id })),
  ];
}

export function useWallet(campaign: Campaign<VegaView>, view: VegaView): Wallet {
  const name = `cards.${campaign.id}`;
  const stored = () => recall<IssuedCard[]>(name) ?? [];
  const [kept, setKept] = useState(stored);
  const [{ busy, problem }, setWork] = useState<Pick<Wallet, "busy" | "problem">>({ busy: false });
  useEffect(() => {
    const follow = ({ key }: StorageEvent) => key?.endsWith(name) && setKept(stored());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const listed = useAnswer(() => campaign.ask<{ keys: KeyCard[] }>("keys"), [kept]);
  const standing = listed.value?.keys.filter(({ revoked }) => !revoked);
  const valid = kept.filter((known) => standing?.some(({ card }) => card === known.card));

  const issue = async (holders: Holder[], revoke_others = false) => {
    const issued: IssuedCard[] = [];
    setWork({ busy: true });
    try {
      for (const holder of holders) {
        issued.push(await campaign.call("keys", { body: { ...holder, revoke_others } }));
      }
      setWork({ busy: false });
    } catch (error) {
      setWork({ busy: false, problem: problemOf(error) });
    }
    remember(name, [...stored(), ...issued]);
    setKept([...kept, ...issued]);
  };
  return {
    holders: standing && holdersOf(view, standing),
    cardOf: ({ role, id }) => valid.filter((card) => card.role === role && card.id === id).pop(),
    issue,
    forget() {
      remember(name, undefined);
      setKept([]);
    },
    busy: busy || listed.loading,
    problem: problem ?? listed.problem,
  };
}
