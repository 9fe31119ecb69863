// A strategy's number, name, bonus and effect.
import { type ForumView, STRATEGIES, type Strategy } from "./view";
import { strategyEffect, strategyName } from "./words/terms";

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
