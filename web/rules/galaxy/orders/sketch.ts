// An order as its form has it, and the fields that each kind takes.
import type { Id } from "../../../lib/protocol";
import type { GalaxyView, Operation, Options, Order, SectorList, Trait } from "../view";
import { inOrder, TRAITS } from "../words/terms";

/** Whose orders they are, and what the server offers them. */
export interface Seat {
  view: GalaxyView;
  race: Id;
  options: Options;
}

type Aims = Record<"sector" | "target" | "to" | "with", Id> & {
  operation: Operation;
  trait: Trait;
};

/** An order that may lack fields. */
export type Sketch = Pick<Order, "do"> &
  Partial<Aims & Record<Counted, number> & { peaceful: boolean }>;

export type Picked = keyof Aims;
type Counted = "waves" | "r" | "duty";

/** The fields that a sketch takes: what may be picked for some, and which are numbers. */
export function formOf(
  { options }: Seat,
  sketch: Sketch,
): [Partial<Record<Picked, string[]>>, Counted?] {
  const { in_reach, partners, others } = options;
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
    trade: [{ with: partners }, "r"],
    send: [{ to: partners }, "r"],
    cede: [{ sector: sectors("own"), to: others }],
  };
  return forms[sketch.do];
}

export function isWhole(seat: Seat, sketch: Sketch): sketch is Order {
  const [picks, count] = formOf(seat, sketch);
  return Object.keys(picks).every((name) => name in sketch) && (count !== "r" || count in sketch);
}

/** Its own fields alone, as a form starts them. A choice that is the only one is made. */
export function tidied(seat: Seat, sketch: Sketch): Sketch {
  const [picks, count] = formOf(seat, sketch);
  const target = seat.view.sectors[sketch.sector ?? ""]?.owner;
  const given = {
    waves: 1,
    duty: 0,
    r: seat.options.prices.step,
    operation: "recon",
    target,
    ...sketch,
  };
  const picked = Object.entries(picks).flatMap(([name, offered]) => {
    const id =
      offered.length === 1 ? offered[0] : offered.find((id) => id === given[name as Picked]);
    return id ? [[name, id]] : [];
  });
  return { do: sketch.do, ...Object.fromEntries(picked), ...(count && { [count]: given[count] }) };
}
