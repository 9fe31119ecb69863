// All that lies in the chosen system, and the GM's ways to change it.

import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { common } from "../../../lib/ui/words";
import { tint } from "../../common/colour";
import { Globe } from "../board/globe";
import { selection } from "../board/overlay";
import { UnitChips } from "../board/units";
import { freshId } from "../desk/prefill";
import type { AtTable } from "../variant";
import { variantOf } from "../variants";
import { type Planet, type Stack, SYSTEM_FLAGS } from "../view";
import { fieldNames } from "../words/commands";
import { itemName, planetsOf, playerName, systemName } from "../words/names";
import { t } from "../words/screens";
import { CommandButton } from "./command-button";
import { itemsWhere } from "./items";
import { AllOf, Who } from "./who";

/** The fields that say where, which a row has settled. */
const PLACE = ["planet", "system", "player"];

function PlanetRow({ table, id, planet }: AtTable & { id: Id; planet: Planet }) {
  const { view } = table;
  const { name, owner, resources, influence, exhausted, units = {}, damaged } = planet;
  const tool = { table, compact: true, subject: name, omit: PLACE };
  const notes = [
    `${fieldNames("resources")}\u00a0${resources}`,
    `${fieldNames("influence")}\u00a0${influence}`,
    exhausted && fieldNames("exhausted"),
    planet.station && fieldNames("station"),
    view.markers?.[id] && t("markers", { n: view.markers[id] }),
    ...itemsWhere(view, (item) => item.planet === id).map((item) => itemName(view, item)),
  ];
  return (
    <li class="spread tinted" style={tint(view.players[owner ?? ""]?.colour)}>
      <svg class="globe" viewBox="-13 -13 26 26" aria-hidden="true">
        <Globe seed={id} station={planet.station} />
      </svg>
      <div>
        <b>{name}</b> · <Who view={view} id={owner} />
        <p class="muted small">{notes.filter(Boolean).join(" · ")}</p>
        <UnitChips {...{ units, damaged }} />
      </div>
      {table.gm && (
        <CommandButton {...tool} icon="edit" command={{ type: "set_planet", planet: id }} />
      )}
      {table.gm && (
        <CommandButton {...tool} icon="flag" command={{ type: "set_units", planet: id }} />
      )}
    </li>
  );
}

function FleetRow({ table, id, player, stack }: AtTable & { id: Id; player: Id; stack: Stack }) {
  const { view } = table;
  return (
    <li class="spread tinted" style={tint(view.players[player]?.colour)}>
      <div>
        <Who view={view} id={player} /> · {fieldNames("space")}
        <UnitChips {...stack} />
      </div>
      {table.gm && (
        <CommandButton
          {...{ table, compact: true, icon: "flag", subject: playerName(view, player) }}
          command={{ type: "set_units", system: id, player }}
          omit={PLACE}
        />
      )}
    </li>
  );
}

function Tools({ table, id: system }: AtTable & { id: Id }) {
  const { view } = table;
  const tool = { table, subject: systemName(view, system) };
  // A removed planet keeps its id, unseen.
  const planet = freshId("planet", view.planets, view.seq);
  return (
    <div class="row">
      <CommandButton {...tool} command={{ type: "set_system", system }} />
      <CommandButton
        {...tool}
        label={t("addPlanet")}
        command={{ type: "set_planet", planet, system }}
      />
      <CommandButton
        {...tool}
        label={t("addFleet")}
        command={{ type: "set_units", system }}
        omit={["planet", "system"]}
      />
      <CommandButton {...tool} command={{ type: "set_activation", system }} />
      {view.systems[system]?.face_down && (
        <CommandButton {...tool} command={{ type: "show", system }} omit={["system", "item"]} />
      )}
    </div>
  );
}

export function SystemCard({ table }: AtTable) {
  const { view } = table;
  const id = useStore(selection) ?? "";
  const system = view.systems[id];
  if (!system) return null;
  const notes = [
    ...SYSTEM_FLAGS.filter((flag) => system[flag]).map((flag) => fieldNames(flag)),
    system.wormhole && `${fieldNames("wormhole")} ${system.wormhole}`,
    system.markers && t("markers", { n: system.markers }),
    ...itemsWhere(view, (item) => item.system === id && !item.planet).map((item) =>
      itemName(view, item),
    ),
    ...(variantOf(view).tokens?.(view) ?? []).map(
      (token) => token.system === id && token.glyph !== "person" && token.label,
    ),
  ];
  return (
    <section key={id} class="card stack system-card" ref={showTop}>
      <header class="spread">
        <div>
          <h2>{systemName(view, id)}</h2>
          <p class="muted small">{notes.filter(Boolean).join(" · ")}</p>
        </div>
        <Button
          kind="quiet"
          icon="close"
          label={common("close")}
          onClick={() => selection.set(undefined)}
        />
      </header>
      <ul class="stack plain-list">
        {planetsOf(view, id).map(([key, planet]) => (
          <PlanetRow key={key} id={key} {...{ table, planet }} />
        ))}
        {Object.entries(system.space ?? {}).map(([player, stack]) => (
          <FleetRow key={player} {...{ table, id, player, stack }} />
        ))}
      </ul>
      {system.activated && (
        <p class="row">
          <span class="muted small">{t("activated")}</span>
          <AllOf view={view} ids={system.activated} />
        </p>
      )}
      {table.gm && <Tools {...{ table, id }} />}
    </section>
  );
}

/** The card opens at the top of a panel that may have been scrolled. */
function showTop(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "nearest" });
}
