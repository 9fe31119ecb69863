// An .xlsx workbook's sheets as CSV, so that the server has one reader of rosters.

import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

export interface Sheet {
  name: string;
  contents: Blob;
}

const MOST_UNPACKED = 64 << 20;

function quoted(cell: unknown): string {
  const text = cell instanceof Date ? cell.toISOString() : `${cell ?? ""}`;
  return `"${text.replace(/"/g, '""')}"`;
}

export async function sheetsOf(workbook: Blob): Promise<Sheet[]> {
  // The library would inflate a large part in a worker, which the pages' policy forbids.
  const parts = unzipSync(new Uint8Array(await workbook.arrayBuffer()), {
    filter: ({ originalSize }) => originalSize <= MOST_UNPACKED,
  });
  const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    contents: new Blob(["\ufeff", data.map((row) => row.map(quoted).join()).join("\n")]),
  }));
}
