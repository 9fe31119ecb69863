// The ten strategies: ranked by a player, or shown with their holders.

import { Stepper } from "../../../../lib/ui/fields";
import { toggled } from "../../lists";
import { AllOf } from "../../panels/who";
import type { Order, OrderOf } from "../order";
import { type ForumView, STRATEGIES, type Strategy } from "../view";
import { t } from "../words/orders";
import { strategyEffect, strategyName } from "../words/terms";
import type { Sheet } from "./draft";

export function StrategyFace({ view, strategy }: { view: ForumView; strategy: Strategy }) {
  const { bonus } = view.forum.strategies[strategy];
  return (
    <>
      <span class="numeral">{STRATEGIES.indexOf(strategy) + 1}</span>
      <span class="strategy-text">
        <b>{strategyName(strategy)}</b> {!!bonus && <span class="chip tone-warn">+{bonus}</span>}
        <small>{strategyEffect(strategy)}</small>
      </span>
    </>
  );
}

export function Wishes(props: { sheet: Sheet; orders: Order[]; onChange(orders: Order[]): void }) {
  const { view, legal } = props.sheet;
  const order = props.orders.find((each) => each.do === "wish") ?? { do: "wish", strategies: [] };
  const onChange = (wish: OrderOf<"wish">) => props.onChange(wish.strategies[0] ? [wish] : []);
  const bonus = Math.max(
    0,
    ...order.strategies.map((each) => view.forum.strategies[each].bonus ?? 0),
  );
  return (
    <>
      <p class="row waiting-for">
        <span class="muted">{t("picking")}</span>
        <AllOf view={view} ids={view.forum.order} />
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
