// The snapshot's lists. Each repeats its heading and the time on every page that it runs over.
import type { ComponentChildren } from "preact";
import type { Id } from "../../../lib/protocol";
import { campaignTime, countdown } from "../../../lib/time";
import { ArmyTag } from "../chart/emblem";
import { afield, inOrder } from "../chart/model";
import { tableNumber } from "../chart/names";
import { AllianceLabel, PlaceLabel } from "../labels";
import type { Army, Battle, VegaView, Zone } from "../view";
import { allianceName, armyName, planetName, term } from "../words";
import { t } from "./words";

interface Props {
  view: VegaView;
  stamp: string;
}

const joined = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

function placeNumber(view: VegaView, id: Id): string {
  const zone = view.zones[id];
  return zone ? tableNumber(id, zone) : term("space");
}

function List(props: {
  name: "zones" | "armies" | "battles";
  stamp: string;
  columns: string[];
  children: ComponentChildren;
}) {
  return (
    <table class={`snapshot-list snapshot-${props.name}`}>
      <thead>
        <tr>
          <td colSpan={props.columns.length}>
            <h3>{t(props.name)}</h3>
            <small>
              {t("refereesOnly")} · {props.stamp}
            </small>
          </td>
        </tr>
        <tr>
          {props.columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  );
}

function zoneParticulars(view: VegaView, zone: Zone): string {
  return joined([
    planetName(view, zone.planet),
    ...zone.features.map((feature) => term(feature)),
    zone.recovery && `${t("recoveryName")} ${zone.recovery}\u00a0PX`,
    zone.forecast && term(zone.forecast),
  ]);
}

export function Zones({ view, stamp, now }: Props & { now: number }) {
  const columns = ["table", "neighbours", "owner", "yield", "stock", "next", "changes"] as const;
  return (
    <List name="zones" stamp={stamp} columns={columns.map((column) => t(column))}>
      {inOrder(view.zones).map((zone) => (
        <tr key={zone.id}>
          <td>
            <PlaceLabel view={view} id={zone.id} />
            <small>{zoneParticulars(view, zone)}</small>
          </td>
          <td>{zone.adjacent.map((id) => placeNumber(view, id)).join(", ")}</td>
          <td>{zone.owner && <AllianceLabel view={view} id={zone.owner} />}</td>
          <td class="numeral">{zone.bonus ? `${zone.yield} + ${zone.bonus}` : zone.yield}</td>
          <td class="numeral">{zone.stock}</td>
          <td>
            {zone.next_ms !== undefined && (
              <>
                <b>{campaignTime(zone.next_ms)}</b>
                <small>{t("inSpan", { span: countdown(zone.next_ms - now) })}</small>
              </>
            )}
          </td>
          <td />
        </tr>
      ))}
    </List>
  );
}

function armyParticulars(view: VegaView, { id, engaged, contingent, plan }: Army & { id: Id }) {
  return joined([
    view.round.turn === id && t("hasTurn"),
    engaged && t("engaged"),
    contingent && t("lent", { table: placeNumber(view, contingent) }),
    plan && t("planned", { to: plan.to === "stay" ? t("stay") : placeNumber(view, plan.to) }),
  ]);
}

export function Armies({ view, stamp }: Props) {
  const { order, turn } = view.round;
  const place = (id: Id) => order.indexOf(id) + 1;
  const rank = (id: Id) => place(id) || order.length + 1;
  const armies = afield(view.armies).sort((a, b) => rank(a.id) - rank(b.id));
  const columns = ["#", t("army"), t("points"), t("at"), "PX", t("state"), t("changes")];
  return (
    <List name="armies" {...{ stamp, columns }}>
      {armies.map((army) => (
        <tr key={army.id} class={army.id === turn ? "has-turn" : undefined}>
          <td class="numeral">{place(army.id) || ""}</td>
          <td>
            <ArmyTag view={view} id={army.id} /> <b>{army.name}</b>
            <small>{joined([allianceName(view, army.alliance), army.commander])}</small>
          </td>
          <td>{army.points}</td>
          <td class="numeral">{placeNumber(view, army.at)}</td>
          <td class="numeral">{army.px}</td>
          <td>{armyParticulars(view, army)}</td>
          <td />
        </tr>
      ))}
    </List>
  );
}

function BattleSide({ view, battle, side }: { view: VegaView; battle: Battle; side: Id }) {
  const ours = ([id]: [Id, unknown]) => view.armies[id]?.alliance === side;
  const armies = Object.entries(battle.armies)
    .filter(ours)
    .map(([id, { spectator }]) =>
      spectator ? t("spectating", { army: armyName(view, id) }) : armyName(view, id),
    );
  const contingents = Object.entries(battle.contingents)
    .filter(ours)
    .map(([id, points]) => t("contingentOf", { army: armyName(view, id), points }));
  const vp = battle.sheet?.claims[side]?.vp;
  const claim = vp && t("sheet", { score: `${vp[battle.attacker]}–${vp[battle.defender]}` });
  return (
    <td>
      <AllianceLabel view={view} id={side} />
      <small>{joined([...armies, ...contingents, claim])}</small>
    </td>
  );
}

function battleParticulars(view: VegaView, battle: Battle): string {
  const { weather, sheltered, comms, comms_used, sheet } = battle;
  return joined([
    `${term(battle.phase)} (${campaignTime(battle.begun_ms ?? battle.opened_ms)})`,
    weather && term(weather),
    sheltered && t("sheltered", { alliance: allianceName(view, sheltered) }),
    comms_used ? t("commsUsed") : comms && t("commsRight", { alliance: allianceName(view, comms) }),
    sheet?.status === "disputed" && t("disputed"),
  ]);
}

export function Battles({ view, stamp }: Props) {
  const battles = inOrder(view.zones).flatMap(({ id }) => {
    const battle = view.battles[id];
    return battle ? { id, battle } : [];
  });
  if (battles.length === 0) return null;
  const columns = [t("table"), term("attacker"), term("defender"), t("state")];
  return (
    <List name="battles" {...{ stamp, columns }}>
      {battles.map(({ id, battle }) => (
        <tr key={id}>
          <td class="numeral">{placeNumber(view, id)}</td>
          <BattleSide {...{ view, battle }} side={battle.attacker} />
          <BattleSide {...{ view, battle }} side={battle.defender} />
          <td>{battleParticulars(view, battle)}</td>
        </tr>
      ))}
    </List>
  );
}
