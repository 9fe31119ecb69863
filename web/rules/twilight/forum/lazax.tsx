// The Lazax's announced targets, and the call to the final battle.

import type { Id } from "../../../lib/protocol";
import { Icon } from "../../../lib/ui/icon";
import { UnitChips } from "../board/units";
import { CommandButton } from "../panels/command-button";
import { AllOf, Said } from "../panels/who";
import type { AtTable } from "../variant";
import { planetName, systemName, unitCount } from "../words/names";
import { Forecast } from "./orders/forecast";
import type { Forum, ForumView } from "./view";
import { eventTexts } from "./words/event-texts";
import { t } from "./words/screens";
import { phaseName, sideNamed } from "./words/terms";

type Target = NonNullable<Forum["invasions"]>[Id];

/** It stands for three phases above the orders, so it is unfolded only while it is news. */
function Invasion({ table, player, target }: AtTable<ForumView> & { player: Id; target: Target }) {
  const { view, gm, me } = table;
  const { system, planet, fleet } = target;
  const place = planet ? `${planetName(view, planet)}\u00a0(${system})` : systemName(view, system);
  return (
    <details
      class="snug inset lazax"
      open={view.forum.phase === (view.rules.early_wishes ? "council" : "strategy")}
    >
      <summary class="spread">
        <Said
          as="span"
          of={eventTexts.rich("lazax_announced", { player: sideNamed(view, player), place })}
        />
        <Icon name="down" />
      </summary>
      <div class="stack">
        <UnitChips units={fleet} />
        <small class="muted">{t("arrival", { n: view.forum.bonuses.lazax })}</small>
        {me === player && <Forecast view={view} battle={view.forum.lazax_battle} />}
        {gm && (
          <CommandButton
            table={table}
            icon="swap"
            command={{ type: "redirect_lazax", from: player }}
          />
        )}
      </div>
    </details>
  );
}

export function Invasions({ table }: AtTable<ForumView>) {
  const cards = Object.entries(table.view.forum.invasions ?? {}).map(([player, target]) => (
    <Invasion key={player} {...{ table, player, target }} />
  ));
  return <>{cards}</>;
}

export function FinalCall({ view }: { view: ForumView }) {
  const { claimants } = view.forum;
  if (!claimants || view.over) return null;
  const { muster } = view.legal ?? view.legal_of?.[claimants[0] ?? ""] ?? {};
  return (
    <section class="stack snug inset lazax">
      <h2 class="eyebrow">{phaseName("final")}</h2>
      <p class="row waiting-for">
        <AllOf view={view} ids={claimants} />
      </p>
      <p>{t("final")}</p>
      {muster && (
        <>
          <h3 class="eyebrow">{t("lazaxFleet")}</h3>
          <UnitChips {...muster.lazax} />
          <small class="muted">
            {t("finalOdds", {
              bonus: view.forum.bonuses.lazax,
              guns: unitCount("pds", muster.pds),
            })}
          </small>
        </>
      )}
    </section>
  );
}
