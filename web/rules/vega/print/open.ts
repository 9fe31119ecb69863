import { Campaign } from "../../../lib/campaign";
import type { VegaView } from "../view";

function keptKey(name: string, given: string): string {
  try {
    if (given) sessionStorage.setItem(name, given);
    return sessionStorage.getItem(name) ?? "";
  } catch {
    return given;
  }
}

/**
 * The campaign of a page that gets printed. Browsers print the address in the margin, so the key
 * moves from there to this tab's own storage.
 */
export function openUnlisted(): Campaign<VegaView> {
  const [, , id = "", page = ""] = location.pathname.split("/");
  const key = keptKey(`vega.key.${id}.${page}`, location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  return new Campaign<VegaView>(id, key || undefined, page);
}
