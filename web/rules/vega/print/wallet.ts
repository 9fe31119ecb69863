// The cards that can be printed, and the way to have the others issued.
import { useEffect } from "preact/hooks";
import type { Campaign } from "../../../lib/campaign";
import { useAnswer } from "../../../lib/hooks";
import {
  forgetCards,
  type Holder,
  holdCards,
  holdersOf,
  OWN_NAME,
} from "../../../lib/organiser/cards";
import { useWork } from "../../../lib/organiser/work";
import { useRedraw, useStore } from "../../../lib/store";
import { afield, inOrder } from "../chart/model";
import type { VegaView } from "../view";

export type Wallet = ReturnType<typeof useWallet>;

function inPiles(view: VegaView, holders: Holder[]): Holder[] {
  const players = inOrder(view.alliances)
    .flatMap(({ id }) => afield(view.armies).filter(({ alliance }) => alliance === id))
    .flatMap((army) => holders.filter(({ role, id }) => role === "player" && id === army.id));
  const referees = holders.filter(
    ({ role, id, valid }) => role === "referee" && id !== OWN_NAME && valid[0],
  );
  return [...players, ...referees];
}

export function useWallet(campaign: Campaign<VegaView>, view: VegaView) {
  const [turn, refresh] = useRedraw();
  const { run, busy, problem } = useWork();
  useEffect(() => {
    const follow = ({ key }: StorageEvent) => key?.endsWith(`cards.${campaign.id}`) && refresh();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const version = useStore(campaign.pong)?.keys_version;
  const listed = useAnswer(
    async () => ({ ...(await campaign.ask("keys")), turn }),
    [turn, version, `${Object.keys(view.armies)}`],
  );
  const issue = async (holders: Holder[], revoke_others: boolean) => {
    for (const { role, id } of holders) {
      const body = { role, id, revoke_others };
      holdCards(campaign.id, [await campaign.api("POST /campaigns/{id}/keys", { body })]);
    }
  };
  return {
    campaign,
    /** Players by alliance, then referees. None until the server has said which cards stand. */
    holders: listed.value ? inPiles(view, holdersOf(campaign.id, listed.value)) : [],
    issue: (holders: Holder[], revoke = false) =>
      run(() => issue(holders, revoke).finally(refresh)),
    forget() {
      forgetCards(campaign.id);
      refresh();
    },
    // Not for a list that another device has changed: a press at that instant would be lost.
    busy: busy || (listed.loading && listed.value?.turn !== turn),
    problem: problem ?? listed.problem,
  };
}
