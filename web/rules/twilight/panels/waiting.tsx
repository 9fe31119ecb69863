// Whom the game waits for, and for what.

import { useEffect, useRef } from "preact/hooks";
import { tint } from "../../common/colour";
import { RichText } from "../../common/report-view";
import type { AnyView, AtTable, Table } from "../variant";
import { variantOf } from "../variants";
import { GM } from "../view";
import { sharedEventText } from "../words/events";
import { t } from "../words/screens";
import { AllOf, Said } from "./who";

export function isAwaited({ view, me, gm }: Table): boolean {
  return variantOf(view)
    .waiting(view)
    .who.includes(gm ? GM : (me ?? ""));
}

export function moment(view: AnyView): string {
  const { phase, round = t("round", { n: view.round }) } = variantOf(view).waiting(view);
  return view.round > 0 ? `${round} · ${phase}` : phase;
}

export const stageText = (view: AnyView) =>
  [moment(view), variantOf(view).waiting(view).what].filter(Boolean).join(" · ");

export function outcome(view: AnyView) {
  const end = { type: "game_over", at_ms: 0, player: view.winner };
  return sharedEventText(view, end);
}

export function WaitingCard({ table }: AtTable) {
  const { view } = table;
  const { who, what } = variantOf(view).waiting(view);
  const first = view.players[view.winner ?? who[0] ?? ""];
  const [mine, card] = [isAwaited(table), useRef<HTMLElement>(null)];
  // A new step begins at the top of the panel, wherever the last one ended.
  useEffect(() => {
    if (mine) card.current?.scrollIntoView({ block: "nearest" });
  }, [mine, what]);
  return (
    <section
      ref={card}
      class="stack inset waiting tinted"
      style={tint(first?.colour)}
      role="status"
    >
      <p class="eyebrow spread">
        {moment(view)}
        {mine && <b>{t("yourMove")}</b>}
      </p>
      <h2>{view.over ? <RichText of={outcome(view)} /> : what}</h2>
      {who.length > Number(mine) && (
        <p class="row waiting-for">
          <span class="muted">{t("waiting")}</span>
          <AllOf view={view} ids={who} />
          {view.over && what}
        </p>
      )}
    </section>
  );
}

/** The same in one line, for the tabs that have no card. */
export function WaitingLine({ view }: { view: AnyView }) {
  const { who, what } = variantOf(view).waiting(view);
  if (view.over && who.length === 0)
    return (
      <p class="row waiting-line">
        <Said as="span" of={outcome(view)} />
      </p>
    );
  return (
    <p class="row waiting-line">
      <span class="muted">{who.length > 0 ? `${what} · ${t("waiting")}` : what}</span>
      <AllOf view={view} ids={who} />
    </p>
  );
}
