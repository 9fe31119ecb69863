// Choosing the address and the wifi that every campaign's cards carry.
import { useState } from "preact/hooks";
import { hallOrigin, hallOrigins } from "../lib/address";
import { dictionary } from "../lib/i18n";
import { asOrganiser } from "../lib/organiser/calls";
import { AddressWarning, bare, cardOrigin, t as shared } from "../lib/organiser/venue";
import { useWork } from "../lib/organiser/work";
import { WorkDialog } from "../lib/organiser/work-dialog";
import type { Venue } from "../lib/protocol";
import { Button } from "../lib/ui/button";
import { TextField } from "../lib/ui/fields";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import type { Hall } from "./cards";

const t = dictionary("home.venue", {
  how: "They hold for every campaign on this server. Cards that are already printed keep what they carry.",
  address: "Address of the server",
  fixed: "VEGA_URL fixes it.",
  named:
    "With {named}, cards outlast a change of the router or of the laptop, but some phones cannot open them: try an old Android first.",
  unreachable:
    "Tablets cannot reach this address. Type the one that this computer has on the hall’s network, such as 192.168.1.10:8080.",
  wifi: "Wifi’s name",
  wifiHint: "Cards then carry it, with a QR code that joins it.",
  password: "Wifi’s password",
  passwordHint: "Leave it empty for an open network.",
  save: "Save",
  adopt: "Keep {now} for the cards",
});

const change = (hall: Hall, body: object) =>
  asOrganiser("PATCH /venue", { body }).finally(hall.refresh);

function VenueDialog({ hall, onClose }: { hall: Hall; onClose(): void }) {
  const { venue } = hall;
  const [seen] = useState<Venue>(venue);
  const [typed, setTyped] = useState(seen.fixed ? `${seen.address}` : (cardOrigin(seen) ?? ""));
  const [wifi, setWifi] = useState({ name: "", password: "", ...seen.wifi });
  const address = hallOrigin(typed, location.port);
  const wrong = !venue.fixed && !address && typed.trim() !== "";
  const save = () =>
    change(hall, { address: venue.fixed ? undefined : (address ?? ""), wifi }).then(onClose);
  const hint = venue.fixed ? t("fixed") : venue.named && t("named", { named: bare(venue.named) });
  return (
    <WorkDialog
      title={shared("change")}
      action={t("save")}
      work={wrong ? undefined : save}
      onClose={onClose}
    >
      <p>{t("how")}</p>
      <TextField
        label={t("address")}
        hint={hint}
        inputMode="url"
        maxLength={190}
        disabled={venue.fixed}
        value={typed}
        onChange={setTyped}
      />
      {wrong && <Notice tone="danger">{t("unreachable")}</Notice>}
      {!venue.fixed && (
        <div class="row">
          {hallOrigins(location.origin, venue).map((origin) => (
            <Button
              key={origin}
              icon={origin === address ? "check" : undefined}
              aria-pressed={origin === address}
              onClick={() => setTyped(origin)}
            >
              {bare(origin)}
            </Button>
          ))}
        </div>
      )}
      <TextField
        label={t("wifi")}
        hint={t("wifiHint")}
        maxLength={32}
        value={wifi.name}
        onChange={(name) => setWifi({ ...wifi, name })}
      />
      {wifi.name && (
        <TextField
          label={t("password")}
          hint={t("passwordHint")}
          maxLength={64}
          value={wifi.password}
          onChange={(password) => setWifi({ ...wifi, password })}
        />
      )}
    </WorkDialog>
  );
}

export function ChangeVenue({ hall }: { hall: Hall }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="edit" onClick={() => setOpen(true)}>
        {shared("change")}
      </Button>
      {open && <VenueDialog hall={hall} onClose={() => setOpen(false)} />}
    </>
  );
}

export function VenueWarning({ hall }: { hall: Hall }) {
  const { run, busy, problem } = useWork();
  const { venue, address } = hall;
  return (
    <>
      <AddressWarning venue={venue}>
        {address && !venue.fixed && (
          <Button disabled={busy} onClick={() => run(() => change(hall, { address }))}>
            {t("adopt", { now: bare(address) })}
          </Button>
        )}
      </AddressWarning>
      <ProblemNotice problem={problem} />
    </>
  );
}
