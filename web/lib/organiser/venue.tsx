// The address that every card carries, and what is wrong with it.
import type { ComponentChildren } from "preact";
import { hallOrigins } from "../address";
import { api } from "../api";
import { useAnswer } from "../hooks";
import { dictionary } from "../i18n";
import type { Venue } from "../protocol";
import { recall } from "../store";
import { Notice } from "../ui/notice";

export const t = dictionary("lib.organiser.venue", {
  address: "Address on the cards",
  named: "By name",
  wifi: "Wifi",
  change: "Change the address or the wifi",
  none: "No other device can reach this address. Connect this computer to the hall’s network, or give the address that it has there.",
  left: "This computer has left the network. Its address was {lost}.",
  moved: "The server’s address has changed from {lost} to {now}.",
  movedMore:
    "Cut-off screens go there with “New address”. Printed QR codes are dead, but their short codes work at {now}/join.",
});

export const bare = (origin: string) => origin.replace("http://", "");

export const cardOrigin = (venue?: Venue) => venue && hallOrigins(location.origin, venue)[0];

/** The first address that the organiser's browser puts on a card is kept for all the others. */
export function useCardOrigin(venue?: Venue): string | undefined {
  const address = cardOrigin(venue);
  const key = recall<string>("organiser");
  const unchosen = !!(key && address && !venue?.address && !venue?.lost);
  useAnswer(
    () => (unchosen ? api("PATCH /venue", { key, body: { address } }) : undefined),
    [unchosen],
  );
  return address;
}

/** Its children are its buttons. */
export function LostAddress({ venue, children }: { venue?: Venue; children?: ComponentChildren }) {
  if (!venue?.lost) return null;
  const [lost, now] = [bare(venue.lost), bare(cardOrigin(venue) ?? "")];
  return (
    <Notice tone="danger" icon="offline">
      <div class="stack tight">
        <p>
          <b>{now ? t("moved", { lost, now }) : t("left", { lost })}</b>{" "}
          {now && t("movedMore", { now })}
        </p>
        {children && <div class="row">{children}</div>}
      </div>
    </Notice>
  );
}

export function AddressWarning({
  venue,
  children,
}: {
  venue?: Venue;
  children?: ComponentChildren;
}) {
  if (!venue || venue.lost || cardOrigin(venue)) return <LostAddress {...{ venue, children }} />;
  return <Notice tone="danger">{t("none")}</Notice>;
}

/** As names and values. */
export function venueFacts(venue?: Venue): [name: string, value: string][] {
  const origin = cardOrigin(venue);
  const facts: [string, string | undefined][] = [
    [t("address"), origin && bare(origin)],
    [t("named"), venue?.named && venue.named !== origin ? bare(venue.named) : undefined],
    [t("wifi"), venue?.wifi?.name],
  ];
  return facts.flatMap(([name, value]) => (value ? [[name, value]] : []));
}
