// A command carries what its author saw, so that it never lands on a state that they did not.
import { useRef } from "preact/hooks";
import type { Campaign } from "../campaign";
import type { Entry, NewEntry } from "../outbox";
import type { Command, Problem, View } from "../protocol";
import { useStore } from "../store";
import { commands, type Path } from "./traits";

const isWhole = (path: Path): path is string[] => !path.includes(undefined);

const valueAt = (view: unknown, path: string[]): unknown =>
  path.reduce(
    (place, key) => (Object.hasOwn(place ?? {}, key) ? Object(place)[key] : undefined),
    view,
  );

const overlap = (a: string[], b: string[]) => a.every((key, depth) => key === (b[depth] ?? key));

/** The `if_` fields that its schema declares, each with its place. */
function preconditions(view: View, command: Command): [string, string[]][] {
  const fields = Object.entries(commands.schemas[command.type]?.properties ?? {});
  return fields.flatMap(([field, { deprecated }]) => {
    const path = deprecated ? undefined : commands.preconditions[field]?.(command, view);
    return path && isWhole(path) ? [[field, path] as [string, string[]]] : [];
  });
}

export function withoutPreconditions<C extends Command>(command: C): C {
  const fields = Object.entries(command).filter(([name]) => !name.startsWith("if_"));
  return Object.fromEntries(fields) as C;
}

/** The places that made a command stale. */
export function changedPlaces(view: View, command: Command, problem: Problem): string[][] {
  const differs = ([field, path]: [string, string[]]) =>
    field in command && command[field] !== valueAt(view, path);
  return (
    problem.changed ??
    preconditions(view, command)
      .filter(differs)
      .map(([, path]) => path)
  );
}

export type Pinned = Pick<NewEntry, "command" | "changes" | "after">;

/**
 * A place that an entry `ahead` of this one will change is not pinned, since nobody has seen its
 * value yet. That entry pins it, and this one is held back if that one is refused.
 */
function pin(view: View, command: Command, ahead: Entry[], read: Reader): Pinned {
  const traits = commands.traits[command.type];
  const relied = traits?.relies(command, view).filter(isWhole) ?? [];
  const after = new Set<string>();
  const isKnown = (path: string[]) => {
    const last = ahead.filter(({ changes }) => changes?.some((each) => overlap(each, path))).pop();
    if (last) after.add(last.key);
    if (last) read(path, true);
    return !last;
  };
  const fields = preconditions(view, command)
    .filter(([, path]) => isKnown(path))
    .map(([field, path]) => [field, read(path)])
    .filter(([, value]) => value !== undefined);
  const seen = relied.filter(isKnown).map((at) => ({ at, was: read(at) }));
  return {
    command: { ...Object.fromEntries(fields), ...command, ...(seen[0] && { if_seen: seen }) },
    changes: traits?.changes?.(command, view).filter(isWhole) ?? relied,
    after: [...after],
  };
}

/** The value that was seen at a place. One that has been `unsure` is read afresh from then on. */
type Reader = (path: string[], unsure?: boolean) => unknown;

/** For a tap: what is on the screen at this moment. */
export function pinNow<V extends View>(campaign: Campaign<V>, view: V, command: Command): Pinned {
  return pin(view, command, campaign.ahead(), (path) => valueAt(view, path));
}

const AFRESH = Symbol();

/**
 * For a form: each place as it was when the form first counted on it, which is at its opening if it
 * has no command until it is filled in. `forget` takes today's view as seen, as a `live` form
 * always does. `own` is the form's key in the outbox.
 */
export function usePinned<V extends View>(
  campaign: Campaign<V>,
  command: Command | undefined,
  own: string,
  live = false,
): [pinned: Pinned | undefined, forget: () => void] {
  const view = useStore(campaign.view);
  useStore(campaign.outbox.entries);
  const form = useRef({ opened: view, values: new Map<string, unknown>() }).current;
  const forget = () => Object.assign(form, { opened: campaign.view.value, values: new Map() });
  if (!view || !command) return [undefined, forget];
  if (live) forget();
  const seen = form.opened ?? view;
  form.opened = undefined;
  const read: Reader = (path, unsure) => {
    const name = JSON.stringify(path);
    if (unsure) form.values.set(name, AFRESH);
    else if (!form.values.has(name)) form.values.set(name, valueAt(seen, path));
    const value = form.values.get(name);
    return value === AFRESH ? valueAt(view, path) : value;
  };
  const ahead = campaign.ahead().filter(({ key }) => key !== own);
  return [pin(view, command, ahead, read), forget];
}
