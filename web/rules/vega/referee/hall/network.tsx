// Where the hall finds the server, and the news that this has changed.
import { dictionary } from "../../../../lib/i18n";
import {
  AddressWarning,
  LostAddress,
  t as shared,
  venueFacts,
} from "../../../../lib/organiser/venue";
import { preference, useStore } from "../../../../lib/store";
import { Button, LinkButton } from "../../../../lib/ui/button";
import type { AtDesk } from "../desk";
import { Card, Facts } from "../parts";

const t = dictionary("vega.referee.hall.network", {
  title: "Network",
  understood: "Understood",
});

/** The change that this desk has been told of. */
const known = preference("desk.address", "");

export function AddressAlert({ desk }: AtDesk) {
  const venue = useStore(desk.campaign.pong)?.venue;
  const change = `${venue?.lost} ${venue?.addresses}`;
  if (useStore(known) === change) return null;
  return (
    <LostAddress venue={venue}>
      {venue?.addresses[0] && <Button onClick={() => known.set(change)}>{t("understood")}</Button>}
    </LostAddress>
  );
}

export function Network({ desk: { campaign } }: AtDesk) {
  const venue = useStore(campaign.pong)?.venue;
  return (
    <Card title={t("title")} icon="map">
      <AddressWarning venue={venue} />
      <Facts facts={venueFacts(venue)} />
      <LinkButton newTab icon="edit" href={`/?campaign=${campaign.id}`}>
        {shared("change")}
      </LinkButton>
    </Card>
  );
}
