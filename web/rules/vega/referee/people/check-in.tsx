// V15: the morning's check-in, from who has answered the roll call or has their page open.
import { listOf } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { armyIds } from "../../options";
import { playerName } from "../../words";
import type { AtDesk, Desk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { isSilent } from "../hall/devices";
import { Card } from "../parts";
import { t } from "./words";

/** A phone left open does not bring back a player who is away: they have to ask. */
function useJoined({ campaign, view }: Desk): Id[] {
  const { devices = [] } = useStore(campaign.pong) ?? {};
  const live = devices.filter((device) => device.role === "player" && !isSilent(device));
  return armyIds(view).filter(
    (army) =>
      view.armies[army]?.here || (!view.armies[army]?.away && live.some(({ id }) => id === army)),
  );
}

export function CheckInButton({ desk }: AtDesk) {
  return <FormButton desk={desk} command={{ type: "check_in", present: useJoined(desk) }} />;
}

/** More names than this are read in the check-in's own list. */
const NAMED = 8;

export function Attendance({ desk }: AtDesk) {
  const { view } = desk;
  const [all, joined] = [armyIds(view), useJoined(desk)];
  const missing = all.filter((id) => !joined.includes(id)).map((id) => playerName(view, id));
  if (view.finished) return null;
  return (
    <Card title={t("players")} icon="user">
      <p>
        {t("joined", { n: joined.length, total: all.length })}{" "}
        {missing.length > 0 && missing.length <= NAMED && t("missing", { names: listOf(missing) })}
      </p>
      <div class="row">
        <CheckInButton desk={desk} />
        <TapButton desk={desk} command={{ type: "roll_call" }} />
      </div>
    </Card>
  );
}
