// The sector chosen on the map, and what can be ordered there.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { RichText } from "../../common/report-view";
import { holderOf } from "../chart/turns";
import type { GalaxyView, SectorList } from "../view";
import { deed } from "../words/orders";
import { named, raceName, refusal, term } from "../words/terms";
import { type Draft, usePlan } from "./draft";
import { Forecast } from "./forecast";
import type { Sketch } from "./sketch";

const t = dictionary("galaxy.orders.sector-card", {
  colonise: "Colonise",
  attack: "Attack",
  another: "One more wave",
  withIt: "With it,",
});

export function SectorCard(props: { view: GalaxyView; id: Id; children?: ComponentChildren }) {
  const { view, id } = props;
  const { owner, capital, fortified, defence } = view.sectors[id] ?? {};
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [id]);
  return (
    <section ref={card} class="card stack sector-card">
      <div class="row">
        <h2>{term("sectorN", { id })}</h2>
        <span>
          <RichText of={named(view, holderOf(view.sectors[id]))} />
        </span>
        {capital && (
          <span class="chip">
            {capital === owner
              ? term("capital")
              : term("capitalOf", { name: raceName(view, capital) })}
          </span>
        )}
        {fortified && <span class="chip">{term("fortified")}</span>}
        {defence !== undefined && <span class="chip">{`${term("defence")} ${defence}`}</span>}
      </div>
      {props.children}
    </section>
  );
}

function WaveButton({ draft, sector }: { draft: Draft; sector: Id }) {
  const { orders, view, options } = draft;
  const earlier = orders.find((order) => order.do === "expand" && order.sector === sector);
  const order: Sketch = {
    do: "expand",
    sector,
    ...earlier,
    waves: earlier ? (earlier.waves ?? 1) + 1 : 1,
  };
  const next = earlier
    ? orders.map((each) => (each === earlier ? order : each))
    : [...orders, order];
  const { trial, plan, lineOf } = usePlan(draft, next);
  const refused = !trial.stale && plan?.lines.find((line) => line.refused)?.refused;
  return (
    <>
      <Button kind="primary" icon="send" disabled={!!refused} onClick={() => draft.set(next)}>
        {t(earlier ? "another" : holderOf(view.sectors[sector]) ? "attack" : "colonise")} ·{" "}
        {options.prices.wave} R
      </Button>
      {refused && <small class="forecast tone-danger">{refusal(refused)}</small>}
      {!trial.stale && !refused && <Forecast line={lineOf(order)} lead={earlier && t("withIt")} />}
    </>
  );
}

export function SectorOrders(props: { draft: Draft; sector: Id; onSketch(sketch: Sketch): void }) {
  const { draft, sector, onSketch } = props;
  const { orders, options } = draft;
  const among = (list: SectorList) => options.sectors[list].includes(sector);
  const fortify: Sketch = { do: "fortify", sector };
  const fortifying = orders.some((order) => order.do === "fortify" && order.sector === sector);
  const far = among("surprise") && !among("reach");
  const reached = among("reach") || far;
  const spy: Sketch = { do: "spy", sector, operation: far ? "surprise_attack" : "subversion" };
  return (
    <div class="row sector-orders">
      {reached && <WaveButton key={sector} {...{ draft, sector }} />}
      {among("fortify") && !fortifying && (
        <Button kind="primary" icon="lock" onClick={() => draft.set([...orders, fortify])}>
          {deed("fortify")} · {options.prices.fortify} R
        </Button>
      )}
      {(among("enemy") || far) && (
        <Button icon="eye" onClick={() => onSketch(spy)}>
          {deed("spy")}
        </Button>
      )}
      {among("own") && (
        <Button icon="swap" onClick={() => onSketch({ do: "cede", sector })}>
          {deed("cede")}
        </Button>
      )}
      {!reached && !among("own") && <small class="forecast">{refusal("out_of_reach")}</small>}
    </div>
  );
}
