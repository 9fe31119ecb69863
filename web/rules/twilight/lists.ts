// Changed copies of the lists that forms edit.

export function toggled<T>(list: T[] | undefined, item: T): T[] {
  return list?.includes(item) ? list.filter((each) => each !== item) : [...(list ?? []), item];
}

/** With no `item`, that place is removed. */
export function replaced<T>(list: T[], at: number, item?: T): T[] {
  return [...list.slice(0, at), ...(item === undefined ? [] : [item]), ...list.slice(at + 1)];
}

/** A list with nothing in it is left out of a command. */
export const some = <T>(list?: T[]) => (list?.length ? list : undefined);
