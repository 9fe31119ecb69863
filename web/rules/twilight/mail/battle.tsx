// M3: retreats and losses.

import type { Id } from "../../../lib/protocol";
import { Choice } from "../../../lib/ui/fields";
import { useOverlay } from "../board/overlay";
import { UnitSteppers } from "../board/units";
import { count } from "../units";
import { systemOptions } from "../words/names";
import { Finish, type Offered, Send, useChoice } from "./seat";
import { mailFields } from "./words/commands";
import { t } from "./words/screens";

export function Retreat({ seat, offer }: Offered<"announce_retreat">) {
  const { view } = seat;
  const [to, setTo] = useChoice<Id | undefined>(seat, "retreat", offer, undefined);
  const from = view.action?.battle?.system ?? "";
  const routes = to ? [{ through: [from, to] }] : [];
  useOverlay({ lit: offer.systems, chosen: [from], focus: [from], routes }, setTo);
  const options = systemOptions(view, offer.systems);
  return (
    <>
      {options.length > 0 && (
        <Choice list label={t("retreatTo")} options={options} value={to} onChange={setTo} />
      )}
      <Finish seat={seat} label={t("stay")} command={{ type: "announce_retreat" }}>
        <Send seat={seat} kind="warn" disabled={!to} command={{ type: "announce_retreat", to }} />
      </Finish>
    </>
  );
}

export function Losses({ seat, offer }: Offered<"take_losses">) {
  const [lose, setLose] = useChoice(seat, "lose", offer, offer.lose);
  const [damage, setDamage] = useChoice(seat, "damage", offer, offer.damage);
  const [n, hits] = [count(lose) + count(damage), offer.hits];
  return (
    <>
      {count(offer.armour) > 0 && (
        <div class="group">
          <h3>{mailFields("damage")}</h3>
          <UnitSteppers most={offer.armour} value={damage} onChange={setDamage} />
        </div>
      )}
      <div class="group">
        <h3>{mailFields("lose")}</h3>
        <UnitSteppers most={offer.units} value={lose} onChange={setLose} />
      </div>
      <Finish seat={seat} command={{ type: "take_losses", lose, damage }}>
        <p role="status">{t("placed", { n, hits })}</p>
      </Finish>
    </>
  );
}
