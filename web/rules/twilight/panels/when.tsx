import { useStore } from "../../../lib/store";
import { campaignTime, formatWall } from "../../../lib/time";
import type { AtTable } from "../variant";

/** A game at a distance runs in real time, so a moment of it is a date. */
export function When({ table, ms }: AtTable & { ms: number }) {
  const { campaign, view } = table;
  // The server's date comes with its first pong.
  useStore(campaign.pong);
  const wall = view.clock.running && view.clock.speed === 1 ? campaign.wall() : undefined;
  if (wall === undefined) return <time>{campaignTime(ms)}</time>;
  const ago = campaign.now() - ms;
  const style: Intl.DateTimeFormatOptions =
    ago < 20 * 3_600_000
      ? { timeStyle: "short", hourCycle: "h23" }
      : { day: "numeric", month: "short" };
  return <time>{formatWall(wall - ago, style)}</time>;
}
