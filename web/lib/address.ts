// The address that goes on the cards: one that a tablet in the hall can reach.

const OWN_MACHINE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?])$/;

/** `typed` as an origin, unless it is no address or means "this device" to whoever opens it. */
export function hallOrigin(typed: string): string | undefined {
  const text = typed.trim();
  try {
    const { origin, hostname, protocol } = new URL(text.includes("://") ? text : `http://${text}`);
    return /^https?:$/.test(protocol) && !OWN_MACHINE.test(hostname) ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** The page's own origin is known to work, so it comes before those that the server lists. */
export function hallOrigins(own: string, listed: string[]): string[] {
  return [...new Set([own, ...listed].flatMap((address) => hallOrigin(address) ?? []))];
}
