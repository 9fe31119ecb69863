// Two people's edits of one JSON document, put together. Where they clash, theirs stands.
import { isMap } from "../patch";

export interface Clash {
  /** Members' names. An item of a list goes by its id, or else by its place from 1. */
  path: string[];
  /** Either is absent if that side removed it. */
  mine?: unknown;
  theirs?: unknown;
}

const namesIn = (...maps: object[]) => [...new Set(maps.flatMap((map) => Object.keys(map)))];

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  return isMap(a) && isMap(b) && namesIn(a, b).every((name) => same(a[name], b[name]));
}

const idOf = (item: unknown) => (isMap(item) && typeof item.id === "string" ? item.id : undefined);

/**
 * Gives each item a name that holds on every side. Records with no id are known by what they hold;
 * if as many have gone as have come, they are the same ones, edited.
 */
function named(list: unknown[], base: unknown[]): Map<string, unknown> {
  const free = new Set(base.keys());
  const places = list.map((item) => {
    const place = idOf(item) ? undefined : [...free].find((index) => same(item, base[index]));
    free.delete(place ?? -1);
    return place;
  });
  const edited = free.size === places.filter((place) => place === undefined).length;
  const left = [...free];
  const items = new Map<string, unknown>();
  for (const [index, item] of list.entries()) {
    const place = places[index] ?? (edited && isMap(item) ? left.shift() : undefined);
    let name = idOf(item) ?? (place === undefined ? JSON.stringify(item) : `${place + 1}`);
    while (items.has(name)) name += "+";
    items.set(name, item);
  }
  return items;
}

/** The order of the side that has sorted its list, if one has, with the other's items in between. */
function orderOf(base: string[], mine: string[], theirs: string[]): string[] {
  const sorted = !same(
    mine.filter((name) => base.includes(name)),
    base.filter((name) => mine.includes(name)),
  );
  const [order, other] = sorted ? [[...mine], theirs] : [[...theirs], mine];
  let place = order.length;
  for (const name of [...other].reverse()) {
    if (order.includes(name)) place = order.indexOf(name);
    else order.splice(place, 0, name);
  }
  return order;
}

type Sides<T> = [base: T, mine: T, theirs: T];

function mergeLists([base, mine, theirs]: Sides<unknown[]>, path: string[], clashes: Clash[]) {
  const sides = [named(base, base), named(mine, base), named(theirs, base)] as const;
  const [was, own, other] = sides;
  return orderOf([...was.keys()], [...own.keys()], [...other.keys()])
    .map((name) =>
      mergeAt([was.get(name), own.get(name), other.get(name)], [...path, name], clashes),
    )
    .filter((item) => item !== undefined);
}

function mergeAt([base, mine, theirs]: Sides<unknown>, path: string[], clashes: Clash[]): unknown {
  if (same(mine, base) || same(mine, theirs)) return theirs;
  if (same(theirs, base)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists([Array.isArray(base) ? base : [], mine, theirs], path, clashes);
  if (isMap(mine) && isMap(theirs)) {
    const was = isMap(base) ? base : {};
    const members = namesIn(theirs, mine).map((name) => [
      name,
      mergeAt([was[name], mine[name], theirs[name]], [...path, name], clashes),
    ]);
    return Object.fromEntries(members.filter(([, value]) => value !== undefined));
  }
  clashes.push({ path, mine, theirs });
  return theirs;
}

export interface Merged<T> {
  value: T;
  clashes: Clash[];
}

/** Both began from `base`. The result shares values with them. */
export function merge<T>(base: T, mine: T, theirs: T): Merged<T> {
  const clashes: Clash[] = [];
  return { value: mergeAt([base, mine, theirs], [], clashes) as T, clashes };
}
