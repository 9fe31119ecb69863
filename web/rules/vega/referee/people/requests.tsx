// What players ask for from their phones, and only a referee can grant.
import "./people.css";
import { Icon } from "../../../../lib/ui/icon";
import { common } from "../../../../lib/ui/words";
import type { PlayerRequest } from "../../view";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { PlayerLabel, wishText } from "./player";
import { t } from "./words";

/** An oversized contingent goes through its form, where the points can be cut down. */
function Request({ desk, row, command, oversized }: AtDesk & PlayerRequest & { row: number }) {
  const { view } = desk;
  const { army } = command;
  const { asks, points = 0 } = view.armies[army] ?? {};
  const grant = { desk, command, icon: "check", label: common("confirm") } as const;
  return (
    <li class="line request" data-army={army}>
      <div>
        <PlayerLabel view={view} id={army} />
        <p class="small">{command.type === "back" ? t("back") : asks && wishText(view, asks)}</p>
        {oversized && (
          <p class="small request-warning">
            <Icon name="alert" /> {t("oversized", { points })}
          </p>
        )}
      </div>
      <TapButton
        {...{ desk, row }}
        icon="close"
        label={t("decline")}
        command={{ type: "unask", army }}
      />
      {oversized ? (
        <FormButton {...grant} kind="warn" />
      ) : (
        <TapButton {...grant} row={row} kind="primary" />
      )}
    </li>
  );
}

export function Requests({ desk }: AtDesk) {
  const { requests = [] } = desk.view.choices ?? {};
  if (requests.length === 0) return null;
  return (
    <ul class="plain-list waiters clip-labels" aria-label={t("requests")}>
      {requests.map((request, row) => (
        <Request key={request.command.army} {...{ desk, row }} {...request} />
      ))}
    </ul>
  );
}
