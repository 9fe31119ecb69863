import { localMinute } from "./zone";

/** Downloads `contents`. `name` may be any text: it is reduced to what every file system takes. */
export function saveFile(name: string, extension: string, contents: Blob): void {
  const link = document.createElement("a");
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "vega"}.${extension}`;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A campaign's export, named so that copies sort by the time when they were taken. */
export function saveExport(campaignName: string, contents: Blob, takenMs = Date.now()): void {
  saveFile(`${campaignName} ${localMinute(takenMs).replace("T", " ")}`, "vega", contents);
}

export async function base64Of(contents: Blob): Promise<string> {
  const bytes = new Uint8Array(await contents.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export const bytesOf = (base64: string) =>
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
