// An order as its form has it, and the fields that each kind takes.
import type { Id } from "../../../lib/protocol";
import type { Operation, Options, Order, SectorList, Trait } from "../view";
import { inOrder, TRAITS } from "../words/terms";

/** An order that may lack fields, or still have those of another operation. */
export type Sketch = Pick<Order, "do"> &
  Partial<
    Record<"sector" | "target" | "to" | "with", Id> & Record<"waves" | "r" | "duty", number>
  > & {
    operation?: Operation;
    trait?: Trait;
    peaceful?: boolean;
  };

export type Picked = "operation" | "target" | "to" | "with" | "sector" | "trait";
type Counted = "waves" | "r" | "duty";

/** The fields that a sketch takes: what may be picked for some, and which are numbers. */
export function formOf(
  sketch: Sketch,
  options: Options,
): [Partial<Record<Picked, string[]>>, ...Counted[]] {
  const { in_reach, others } = options;
  const sectors = (...lists: SectorList[]) =>
    inOrder([...new Set(lists.flatMap((list) => options.sectors[list]))]);
  const traits = TRAITS.filter((name) => options.research.includes(name));
  const aim = options.operations[sketch.operation ?? "recon"];
  const spying = {
    operation: Object.keys(options.operations),
    ...(aim.target && { target: in_reach }),
    ...(aim.sector && { sector: sectors(aim.sector) }),
    ...(aim.trait && { trait: traits }),
  };
  const forms: Record<Order["do"], ReturnType<typeof formOf>> = {
    expand: [{ sector: sectors("reach", "surprise") }, "waves"],
    fortify: [{ sector: sectors("fortify") }],
    research: [{ trait: traits }, "r"],
    counter_espionage: [{}, "r"],
    spy: [spying, "r"],
    open_border: [{ to: others }, "duty"],
    close_border: [{ to: others }],
    trade: [{ with: in_reach }, "r"],
    send: [{ to: in_reach }, "r"],
    cede: [{ sector: sectors("own"), to: others }],
  };
  return forms[sketch.do];
}

/** Its own fields alone. A choice that is not on offer is blank, unless there is only one. */
export function tidied(sketch: Sketch, options: Options): Sketch {
  const [picks, ...counts] = formOf(sketch, options);
  const picked = Object.entries(picks).map(([name, offered]) => [
    name,
    offered.length === 1 ? offered[0] : offered.find((id) => id === sketch[name as Picked]),
  ]);
  const counted = counts.map((name) => [name, sketch[name]]);
  return Object.fromEntries([
    ["do", sketch.do],
    ...picked,
    ...counted,
    ...(sketch.peaceful ? [["peaceful", true]] : []),
  ]);
}
