// Where a referee's browser keeps its copies of campaigns: IndexedDB, under the keys
// ["head", campaign, line] and ["row", campaign, line, number].
import { createStore, promisifyRequest } from "idb-keyval";

const shelf = createStore("vega", "copies");

export const under = (...start: IDBValidKey[]) => IDBKeyRange.bound(start, [...start, []]);

export const read = async <T>(...start: IDBValidKey[]) =>
  shelf("readonly", (store) => promisifyRequest<T[]>(store.getAll(under(...start))));

/** All of it or nothing. */
export const write = async (change: (store: IDBObjectStore) => void) =>
  shelf("readwrite", (store) => {
    change(store);
    return promisifyRequest(store.transaction);
  });

/** Every copy, a campaign's, or one line of it. A browser with no storage has none to erase. */
export const eraseCopies = (...which: IDBValidKey[]) =>
  write((store) => {
    for (const kind of ["head", "row"]) store.delete(under(kind, ...which));
  }).catch(() => {});
