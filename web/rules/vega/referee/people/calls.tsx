// The players who wait for a referee at their table, longest first.
import "./people.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useNow } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { age } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { toast } from "../../../../lib/ui/toast";
import { inOrder } from "../../chart/model";
import { shortPlace, TableBadge } from "../../labels";
import type { Call, VegaView } from "../../view";
import { playerName } from "../../words";
import type { AtDesk, Desk } from "../desk";
import { TapButton } from "../entry/buttons";
import { PlayerLabel } from "./player";

const t = dictionary("vega.referee.people.calls", {
  title: "Calls for a referee",
  calls: "{place}: {name} calls a referee.",
  waits: "Calling for {time}",
  answer: "I’ll go",
  more: "{n} more {n|call|calls}",
  show: "Show",
});

/** So many leave room for the battles on a laptop. */
const FOLDED = 3;

export const callsOf = ({ calls = {} }: VegaView) => inOrder(calls);

/** The first of two desks has the call. The other is told that it is answered. */
function Caller({ desk, id, row, zone = "", since_ms }: AtDesk & Call & { id: Id; row: number }) {
  const { view } = desk;
  const time = age(Math.max(0, useNow(desk.campaign, 1000) - since_ms));
  return (
    <li class="line request call" data-army={id}>
      <TableBadge view={view} id={zone} />
      <div>
        <PlayerLabel view={view} id={id} />
        <p class="small">{t("waits", { time })}</p>
      </div>
      <TapButton {...{ desk, row }} kind="warn" command={{ type: "answer", army: id }}>
        {t("answer")}
      </TapButton>
    </li>
  );
}

export function Calls({ desk }: AtDesk) {
  const [all, showAll] = useState(false);
  const calls = callsOf(desk.view);
  const shown = all || calls.length === FOLDED + 1 ? calls : calls.slice(0, FOLDED);
  useEffect(() => showAll(false), [calls.length === 0]);
  if (calls.length === 0) return null;
  return (
    <section class="stack waiting" aria-label={t("title")}>
      <ul class="plain-list waiters clip-labels">
        {shown.map((call, row) => (
          <Caller key={call.id} {...{ desk, row }} {...call} />
        ))}
      </ul>
      {shown.length < calls.length && (
        <Button icon="down" onClick={() => showAll(true)}>
          {t("more", { n: calls.length - shown.length })}
        </Button>
      )}
    </section>
  );
}

/** A new call is told on whichever tab is open, until it is answered or the word has passed. */
export function useCallAlarm(desk: Desk, view: VegaView): void {
  const calls = callsOf(view);
  const told = useRef(new Map(calls.map(({ id }) => [id, () => {}]))).current;
  const show = () => {
    desk.show("now");
    document.querySelector(".call")?.scrollIntoView({ block: "center" });
  };
  useEffect(() => {
    for (const [id, withdraw] of told) if (!view.calls?.[id] && told.delete(id)) withdraw();
    for (const { id, zone = "" } of calls.filter((call) => !told.has(call.id))) {
      const text = t("calls", { place: shortPlace(view, zone), name: playerName(view, id) });
      told.set(id, toast(text, { tone: "warn", action: { label: t("show"), run: show } }));
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    }
  }, [calls.map(({ id }) => id).join()]);
}
