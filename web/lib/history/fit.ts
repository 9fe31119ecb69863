// A command that is moved to another moment, or turned into another kind, keeps what still applies.
import { withoutPreconditions } from "../entry/seen";
import { commands } from "../entry/traits";
import type { Command, Schema, View } from "../protocol";
import type { Path } from "../refusals";
import type { Game } from "./game";

const fieldsOf = (type: string) => commands.schemas[type]?.properties ?? {};
const isMap = (value: unknown): value is object =>
  typeof value === "object" && !Array.isArray(value);
const idsIn = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : Object.keys(isMap(value) ? value : {});

/** What the form shows of `command` on `view`, and so all that is sent. */
export function fitted<V extends View>(game: Game<V>, view: V | undefined, command: Command) {
  return (view && game.fit?.(view, command)) ?? command;
}

/** The places of `whole` that `shown` lacks: fields, or the ids of their maps and lists. */
export function leftOut(whole: Command, shown: Command): Path[] {
  return Object.entries(whole).flatMap(([field, value]): Path[] => {
    const { propertyNames, items } = fieldsOf(whole.type)[field] ?? {};
    const of = (propertyNames ?? items)?.["x-of"];
    if (!of) return value === undefined || field in shown ? [] : [[{ field }]];
    const kept = idsIn(shown[field]);
    return idsIn(value).flatMap((id) =>
      kept.includes(id) ? [] : [[{ field }, { id: `${id}`, of }]],
    );
  });
}

/** `next` with what was left out of `whole`, which comes back if a later change makes it apply. */
export function withLeftOut(next: Command, whole: Command, places: Path[]): Command {
  const command = { ...next };
  for (const [{ field = "" } = {}, { id } = {}] of places) {
    const [was, now] = [whole[field], command[field]];
    if (id === undefined) command[field] = now ?? was;
    else if (Array.isArray(was)) command[field] = [...new Set([...idsIn(now), id])];
    else command[field] = { [id]: Object(was)[id], ...Object(now) };
  }
  return command;
}

/** A move's `to` is a place and a gift's is an army. */
const meaningOf = (schema?: Schema) =>
  JSON.stringify(schema, (name, value) =>
    /^(description|min|max|x-choices)/.test(name) ? undefined : value,
  );

/** `blank`, with the fields of `last` that mean the same in both kinds. */
export function carriedOver(last: Command, blank: Command): Command {
  const [from, to] = [fieldsOf(last.type), fieldsOf(blank.type)];
  const shared = Object.entries(last).filter(
    ([name]) => name in to && meaningOf(from[name]) === meaningOf(to[name]),
  );
  return withoutPreconditions({ ...blank, ...Object.fromEntries(shared), type: blank.type });
}
