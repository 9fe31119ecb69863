// The address that goes on the cards: one that a tablet in the hall can reach.
import type { Venue, Wifi } from "./protocol";

const OWN_MACHINE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?])$/;

/** `typed` as an origin. A bare name or number is taken to have the `port`. */
export function originOf(typed: string, port = ""): string | undefined {
  const text = typed.trim();
  try {
    const url = new URL(text.includes("://") ? text : `http://${text}`);
    if (!/:\/\/|:\d+(\/|$)/.test(text)) url.port = port;
    return /^https?:$/.test(url.protocol) && !/\s/.test(text) ? url.origin : undefined;
  } catch {
    return undefined;
  }
}

/** The same, unless it means "this device" to whoever opens it. */
export function hallOrigin(typed: string, port = ""): string | undefined {
  const origin = originOf(typed, port);
  return origin && !OWN_MACHINE.test(new URL(origin).hostname) ? origin : undefined;
}

/**
 * Those that lead to the server now, with the one for the cards first: the chosen one, or else the
 * page's `own`, which is known to work. The name is last, since some phones cannot follow it.
 */
export function hallOrigins(own: string, { address, lost, addresses, named }: Venue): string[] {
  const standing = [address, own === named ? undefined : own, ...addresses, named].filter(
    (each) => each !== lost,
  );
  return [...new Set(standing.flatMap((each) => hallOrigin(each ?? "") ?? []))];
}

/** What a QR code holds for a phone to join the network. */
export function wifiText({ name, password }: Wifi): string {
  const plain = (text: string) => text.replace(/[\\;,:"]/g, "\\$&");
  return `WIFI:S:${plain(name)};${password ? `T:WPA;P:${plain(password)}` : "T:nopass"};;`;
}
