// A race's orders as they are being written, and what the server makes of them.
import { applyPatch } from "../../../lib/patch";
import { type KeptOrders, useKeptOrders } from "../../common/kept-orders";
import { useTrial } from "../../common/sealed-sheet";
import type { AtGalaxy } from "../chart/turns";
import type { OrdersProblem } from "../view";
import { isWhole, type Seat, type Sketch } from "./sketch";

export type Draft = AtGalaxy & Seat & KeptOrders<Sketch>;

/** Undefined when that race can give no orders. */
export function useDraft({ campaign, view }: AtGalaxy, race = ""): Draft | undefined {
  const kept = useKeptOrders<Sketch>(campaign.id, view.sealed, race);
  const options = view.races[race]?.options;
  return options && { campaign, view, race, options, ...kept };
}

/** The costs and odds of those that are filled in. The last ones stand in until the next have come. */
export function usePlan(draft: Draft, sketches: Sketch[]) {
  const { campaign, view, race } = draft;
  const orders: Sketch[] = sketches.filter((sketch) => isWhole(draft, sketch));
  const trial = useTrial(campaign, { type: "orders", race, orders }, ({ value, problem }) =>
    value ? applyPatch(view, value.patch).races[race]?.plan : (problem as OrdersProblem)?.plan,
  );
  const { plan, orders: planned } = trial.last ?? {};
  const lineOf = (order: Sketch) =>
    planned?.length === orders.length ? plan?.lines[orders.indexOf(order)] : undefined;
  return { trial, plan, lineOf };
}
