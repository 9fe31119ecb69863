// The Lazax's announced targets, and the call to the final battle.

import { RichText } from "../../common/report-view";
import { UnitChips, Who } from "../board/units";
import { CommandButton } from "../panels/command-button";
import type { AtTable } from "../variant";
import { systemName, unitCount } from "../words/names";
import { InvasionOdds } from "./orders/forecast";
import type { ForumView } from "./view";
import { commandNames } from "./words/deeds";
import { eventTexts } from "./words/event-texts";
import { placeText } from "./words/events";
import { t } from "./words/screens";
import { phaseName, sideNamed } from "./words/terms";

export function Invasions({ table }: AtTable<ForumView>) {
  const { view, gm, me } = table;
  const cards = Object.entries(view.forum.invasions ?? {}).map(([player, target]) => {
    const place = [placeText(view, target), ...(target.planet ? [`(${target.system})`] : [])].join(
      "\u00a0",
    );
    return (
      <section
        key={player}
        class="lazax"
        aria-label={`${t("invasion")} · ${systemName(view, target.system)}`}
      >
        <h2 class="eyebrow">{t("invasion")}</h2>
        <p>
          <RichText
            of={eventTexts.rich("lazax_announced", { player: sideNamed(view, player), place })}
          />
        </p>
        <UnitChips units={target.fleet} />
        <small class="muted">{t("arrival", { n: view.forum.bonuses.lazax })}</small>
        {me === player && <InvasionOdds {...{ view, player, ...target }} />}
        {gm && (
          <CommandButton
            table={table}
            icon="swap"
            label={commandNames("redirect_lazax")}
            command={{ type: "redirect_lazax", from: player }}
          />
        )}
      </section>
    );
  });
  return <>{cards}</>;
}

export function FinalCall({ view }: { view: ForumView }) {
  const { claimants } = view.forum;
  if (!claimants || view.over) return null;
  const { muster } = view.legal ?? view.legal_of?.[claimants[0] ?? ""] ?? {};
  return (
    <section class="lazax">
      <h2 class="eyebrow">{phaseName("final")}</h2>
      <p class="waiting-for">
        {claimants.map((id) => (
          <Who key={id} {...{ view, id }} />
        ))}
      </p>
      <p>{t("final")}</p>
      {muster && <UnitChips {...muster.lazax} />}
      {muster && (
        <small class="muted">
          {t("finalOdds", { bonus: view.forum.bonuses.lazax, guns: unitCount("pds", muster.pds) })}
        </small>
      )}
    </section>
  );
}
