// A player ranks the ten strategies.

import { Stepper } from "../../../../lib/ui/fields";
import { toggled } from "../../lists";
import { AllOf } from "../../panels/who";
import type { OrderOf } from "../order";
import { StrategyFace } from "../strategy";
import { STRATEGIES } from "../view";
import { t } from "../words/orders";
import type { Editing } from "./draft";

export function Wishes({ sheet, order, onChange }: Omit<Editing<OrderOf<"wish">>, "plan">) {
  const { view, legal } = sheet;
  const bonus = Math.max(
    0,
    ...order.strategies.map((each) => view.forum.strategies[each].bonus ?? 0),
  );
  return (
    <>
      <p class="row waiting-for">
        <span class="muted">{t("picking")}</span>
        <AllOf view={view} ids={legal.wish?.served ?? view.forum.order} />
      </p>
      <p class="muted">{t("rank")}</p>
      <div class="strategies">
        {STRATEGIES.map((strategy) => {
          const rank = order.strategies.indexOf(strategy) + 1;
          return (
            <button
              key={strategy}
              type="button"
              class="strategy"
              disabled={!rank && !legal.wish?.strategies.includes(strategy)}
              aria-pressed={rank > 0}
              onClick={() =>
                onChange({ ...order, strategies: toggled(order.strategies, strategy) })
              }
            >
              <StrategyFace {...{ view, strategy }} />
              <span class="rank">{rank || ""}</span>
            </button>
          );
        })}
      </div>
      {bonus > 0 && (
        <Stepper
          label={t("bonus")}
          hint={t("bonusHint")}
          max={bonus}
          value={Math.min(bonus, order.counters ?? bonus)}
          onChange={(n = 0) => onChange({ ...order, counters: n < bonus ? n : undefined })}
        />
      )}
    </>
  );
}
