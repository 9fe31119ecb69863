// The screens that are connected, and those that have gone silent.

import { dictionary } from "../../../../lib/i18n";
import type { Device } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { age } from "../../../../lib/time";
import { Icon } from "../../../../lib/ui/icon";
import { armyIds } from "../../options";
import type { VegaView } from "../../view";
import { armyName } from "../../words";
import type { AtDesk } from "../desk";
import { useFold } from "../fold";
import { Card } from "../parts";

const t = dictionary("vega.referee.hall.devices", {
  title: "Devices",
  referee: "Referee",
  desk: "Desk of {name}",
  display: "Display “{name}”",
  unnamed: "Unnamed display",
  live: "Live",
  silent: "Silent for {age}",
  players: "{n} of {total} armies have a live device.",
});

/** Two missed heartbeats. A reload, which closes the socket for a moment, is no silence. */
const SILENT_MS = 5000;
/** In a longer list, sleeping phones would bury the desks and displays. */
const MOST_LISTED = 60;

export const isSilent = ({ silent_ms }: Device) => silent_ms > SILENT_MS;

/** The event stops without these. A player's phone, on the other hand, is often asleep. */
export const isCrew = ({ page, name }: Device) => page === "referee" || (page === "map" && !!name);

/** A campaign's first key has no name but "referee". */
export const refereeName = (id = "referee") => (id === "referee" ? t("referee") : id);

export function deviceName(view: VegaView, { role, id = "", name }: Device): string {
  if (role === "public") return name ? t("display", { name }) : t("unnamed");
  const holder = role === "player" ? armyName(view, id) : t("desk", { name: refereeName(id) });
  return name ? `${holder} · ${name}` : holder;
}

const inHall = ({ page }: Device) => ["referee", "map", "play"].includes(page);

/** A player or a named display that has come back on another device is not missing. */
export function silentDevices(devices: Device[]): Device[] {
  const replaces = (other: Device, { role, id, name }: Device) =>
    !isSilent(other) &&
    other.role === role &&
    (role === "player" ? other.id === id : role === "public" && other.name === name);
  return devices.filter(
    (device) =>
      inHall(device) && isSilent(device) && !devices.some((other) => replaces(other, device)),
  );
}

export function Devices({ desk: { campaign, view } }: AtDesk) {
  const devices = (useStore(campaign.pong)?.devices ?? []).filter(inHall);
  const live = devices.filter((device) => !isSilent(device));
  const players = new Set(live.filter(({ role }) => role === "player").map(({ id }) => id));
  const listed = [...silentDevices(devices), ...live.filter(({ role }) => role !== "player")];
  const few = listed.length > MOST_LISTED ? listed.filter(isCrew) : listed;
  const [shown, unfold] = useFold(listed, few);
  return (
    <Card title={t("title")} icon="send">
      <p>{t("players", { n: players.size, total: armyIds(view).length })}</p>
      <ul class="plain-list hall-rows">
        {shown.map((device) => (
          <li key={device.device} class="spread">
            <span>{deviceName(view, device)}</span>
            <span class={isSilent(device) ? "chip tone-warn" : "chip tone-good"}>
              <Icon name={isSilent(device) ? "offline" : "check"} />
              {isSilent(device) ? t("silent", { age: age(device.silent_ms) }) : t("live")}
            </span>
          </li>
        ))}
      </ul>
      {unfold}
    </Card>
  );
}
