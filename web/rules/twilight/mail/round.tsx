// M3: strategies and the status phase.

import { Stepper } from "../../../lib/ui/fields";
import { ItemCard } from "../panels/items";
import { Who } from "../panels/who";
import { fieldNames } from "../words/commands";
import { Finish, type Offered, Send, useCards, useChoice } from "./seat";
import { t } from "./words/screens";

export function PickStrategy({ seat, offer }: Offered<"pick_strategy">) {
  const { item, cards } = useCards(seat, offer.items);
  const bonus = seat.view.items[item]?.bonus ?? 0;
  const [counters, setCounters] = useChoice(seat, "bonus", [item, bonus], 0);
  return (
    <>
      {cards}
      <Finish seat={seat} disabled={!item} command={{ type: "pick_strategy", item, counters }}>
        {bonus > 0 && (
          <Stepper
            label={t("bonus")}
            hint={t("bonusHint")}
            max={bonus}
            value={counters}
            onChange={(n = 0) => setCounters(n)}
          />
        )}
      </Finish>
    </>
  );
}

export function Secondary({ seat, offer }: Offered<"secondary">) {
  const have = seat.view.players[seat.player]?.strategy_counters ?? 0;
  return (
    <>
      {offer.cost > 0 && <p>{t("secondaryCost", { n: offer.cost, have })}</p>}
      <Finish seat={seat} disabled={!offer.may_use} command={{ type: "secondary", use: true }}>
        <Send
          seat={seat}
          kind="plain"
          label={t("decline")}
          command={{ type: "secondary", use: false }}
        />
      </Finish>
    </>
  );
}

export function Claim({ seat, offer }: Offered<"claim">) {
  const { chosen, item, cards } = useCards(seat, offer.items, true);
  return (
    <>
      {cards}
      <Finish
        seat={seat}
        instead={!item && t("claimNothing")}
        command={{ type: "claim", items: chosen }}
      />
    </>
  );
}

export function Score({ seat, offer }: Offered<"score">) {
  const { view } = seat;
  const claims = Object.entries(offer.claims).flatMap(([player, items]) =>
    items.map((item) => ({ player, item })),
  );
  return (
    <>
      {claims.map(({ player, item }) => (
        <ItemCard key={`${player} ${item}`} view={view} id={item}>
          <Send seat={{ ...seat, player }} kind="plain" command={{ type: "score", item }} />
          <Who view={view} id={player} />
        </ItemCard>
      ))}
    </>
  );
}

const POOLS = ["counters", "strategy_counters", "fleet_limit"] as const;

export function Redistribute({ seat, offer }: Offered<"redistribute">) {
  const own = seat.view.players[seat.player];
  const { counters = 0, strategy_counters = 0, fleet_limit = 0 } = own ?? {};
  const held = { counters, strategy_counters, fleet_limit };
  const [pools, setPools] = useChoice(seat, "pools", held, held);
  const left = POOLS.reduce((rest, pool) => rest - pools[pool], offer.total);
  return (
    <>
      <div class="unit-steppers">
        {POOLS.map((pool) => (
          <Stepper
            key={pool}
            label={fieldNames(pool)}
            min={pool === "fleet_limit" ? offer.least_fleet_limit : 0}
            max={pools[pool] + left}
            value={pools[pool]}
            onChange={(n = 0) => setPools({ ...pools, [pool]: n })}
          />
        ))}
      </div>
      <Finish seat={seat} disabled={left !== 0} command={{ type: "redistribute", ...pools }}>
        {left !== 0 && <p role="status">{t("left", { n: left })}</p>}
      </Finish>
    </>
  );
}
