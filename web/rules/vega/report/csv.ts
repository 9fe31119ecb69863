// CSV as spreadsheets read it. One that parts cells with semicolons reads a decimal comma.

export type Cell = string | number | undefined;
export type Separator = "," | ";";

/** Without it, Excel reads UTF-8 as Windows-1252. A `sep=` line would make it ignore this mark. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would run as a formula, full-width signs included. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function field(cell: Cell, separator: Separator): string {
  if (typeof cell !== "string") return `${cell ?? ""}`.replace(".", separator === ";" ? "," : ".");
  return `"${FORMULA.test(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}

export function csv(rows: Cell[][], separator: Separator): string {
  return (
    BYTE_ORDER_MARK +
    rows.map((row) => `${row.map((cell) => field(cell, separator)).join(separator)}\r\n`).join("")
  );
}
