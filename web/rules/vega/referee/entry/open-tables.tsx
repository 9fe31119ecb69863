// V1: the battles that stand in the way of the finish, each with the two ways to close it.
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { PlaceLabel } from "../../labels";
import { playerName } from "../../words";
import { commandName } from "../../words/commands";
import type { AtDesk, Desk } from "../desk";
import { resultOf, useQueued } from "../now/battle";
import { FormButton } from "./buttons";

const t = dictionary("vega.referee.entry.open-tables", {
  sides: "{attackers} v {defenders}",
  sheet: "Its sheet",
  queued: "In the outbox",
  reason: "Unfinished at the end",
});

function OpenTable({ desk, zone }: AtDesk & { zone: Id }) {
  const { view } = desk;
  const { attacker = "", defender = "", commanders = {}, sheet } = view.battles[zone] ?? {};
  const names = (side: Id) => (commanders[side] ?? []).map((id) => playerName(view, id)).join(", ");
  const queued = useQueued({ desk, zone });
  return (
    <li class="line" data-zone={zone}>
      <div>
        <PlaceLabel view={view} id={zone} />
        <p class="muted small">
          {t("sides", { attackers: names(attacker), defenders: names(defender) })}
        </p>
      </div>
      {queued ? (
        <span class="chip tone-warn">{t("queued")}</span>
      ) : (
        <>
          <FormButton
            desk={desk}
            icon="trash"
            label={commandName("cancel_battle")}
            command={{ type: "cancel_battle", zone, reason: t("reason") }}
          />
          <FormButton desk={desk} kind={sheet ? "primary" : "plain"} command={resultOf(view, zone)}>
            {sheet ? t("sheet") : commandName("result")}
          </FormButton>
        </>
      )}
    </li>
  );
}

/** Each form leads back here, until none is left. */
export function OpenTables({ desk }: AtDesk) {
  const next = { kind: "command", command: { type: "finish" } } as const;
  const open: Desk["open"] = (task) =>
    desk.open(task?.kind === "command" ? { ...task, next } : task);
  return (
    <ul class="plain-list open-tables">
      {desk.view.hall.busy.map((zone) => (
        <OpenTable key={zone} desk={{ ...desk, open }} zone={zone} />
      ))}
    </ul>
  );
}
