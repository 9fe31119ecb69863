// Calling a referee to the table, which is open even when no order is.
import { useNow } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { useStore } from "../../../lib/store";
import { duration } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { Notice } from "../../../lib/ui/notice";
import { dotted, shortPlace } from "../labels";
import type { Call } from "../view";
import { orderName } from "./order-dialog";
import { campaign, can, order, type Seated, sendNow } from "./seat";

const t = dictionary("vega.play.call", {
  called: "The referees see your call.",
  unsent: "Your call has not gone through yet. Raise a hand meanwhile.",
});

function Wait({ seat, call: { zone, since_ms } }: Seated & { call: Call }) {
  const waited = duration(useNow(campaign, 5000) - since_ms);
  return <small>{dotted(zone && shortPlace(seat.view, zone), waited)}</small>;
}

/** The player's last word stands, though it may still wait in the outbox. */
export function CallReferee({ seat }: Seated) {
  useStore(campaign.outbox.entries);
  if (!can(seat, "call") && !can(seat, "uncall")) return null;
  const [call] = Object.values(seat.view.calls ?? {});
  const said = campaign.ahead().map(({ command }) => command.type);
  const last = said.filter((type) => type === "call" || type === "uncall").pop();
  const calling = last ? last === "call" : !!call;
  const type = calling ? "uncall" : "call";
  // The second half of a double tap would undo the first.
  const send = ({ detail }: MouseEvent) => detail < 2 && sendNow(campaign, order(seat, type, {}));
  const button = (
    <Button icon={calling ? undefined : "bell"} onClick={send}>
      {orderName(type)}
    </Button>
  );
  return (
    <div class="stack play-call" role="status">
      {calling ? (
        <Notice icon="bell" tone={call ? "info" : "warn"}>
          {t(call ? "called" : "unsent")}
          {call && <Wait {...{ seat, call }} />}
          {button}
        </Notice>
      ) : (
        button
      )}
    </div>
  );
}
