// What is to be printed. It lives in the address, so that other pages can link to one card.
import { useState } from "preact/hooks";

export const KINDS = ["all", "cards", "tables", "results", "snapshot"] as const;
export const MOST_PAGES = 50;

export interface Order {
  sheets: (typeof KINDS)[number];
  /** One card's holder or one table, or "" for all. */
  only: string;
  /** Of result sheets. */
  pages?: number;
}

function readOrder(): Order {
  const query = new URLSearchParams(location.search);
  return {
    sheets: KINDS.find((kind) => kind === query.get("sheets")) ?? "all",
    only: query.get("only") ?? "",
    pages: Number(query.get("pages")) || 1,
  };
}

export function useOrder(): [Order, (changes: Partial<Order>) => void] {
  const [order, setOrder] = useState(readOrder);
  const change = (changes: Partial<Order>) => {
    const next = { ...order, ...changes };
    const given = Object.entries(next).filter(([, value]) => value);
    history.replaceState(null, "", `?${new URLSearchParams(given as string[][])}`);
    setOrder(next);
  };
  return [order, change];
}

export const wants = ({ sheets }: Order, kind: Order["sheets"]) => [kind, "all"].includes(sheets);
