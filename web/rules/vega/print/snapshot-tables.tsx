// The snapshot's lists. Each repeats its heading and the time on every page that it runs over.

import type { ComponentChildren } from "preact";
import type { Id } from "../../../lib/protocol";
import { campaignTime, countdown } from "../../../lib/time";
import { type Column, Table } from "../../../lib/ui/table";
import { ArmyTag } from "../chart/emblem";
import { inOrder, SPACE } from "../chart/model";
import { numberOf } from "../chart/names";
import { AllianceLabel, PlaceLabel } from "../labels";
import type { Army, Battle, VegaView, Zone } from "../view";
import { allianceName, armyName, planetName, term } from "../words";
import { field } from "../words/commands";
import { heading } from "../words/own";
import { t } from "./words";

interface Props {
  view: VegaView;
  stamp: string;
}

const joined = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

const placeNumber = (view: VegaView, id: Id) => (id === SPACE ? term("space") : numberOf(view, id));

function list<Row>(
  name: "zones" | "armies" | "battles",
  stamp: string,
  rows: Row[],
  columns: Column<Row>[],
) {
  const title = (
    <>
      <h3>{t(name)}</h3>
      <small>{`${t("refereesOnly")} · ${stamp}`}</small>
    </>
  );
  return <Table class={`snapshot-list snapshot-${name}`} {...{ title, rows, columns }} />;
}

const noted = (main: ComponentChildren, note: string) => (
  <>
    {main}
    <small>{note}</small>
  </>
);

function zoneParticulars(view: VegaView, zone: Zone): string {
  return joined([
    planetName(view, zone.planet),
    zone.closed && field("closed"),
    ...zone.features.map((feature) => term(feature)),
    zone.recovery && `${t("recoveryName")} ${zone.recovery}\u00a0PX`,
    zone.forecast && term(zone.forecast),
  ]);
}

export function Zones({ view, stamp, now }: Props & { now: number }) {
  const next = (ms: number) =>
    noted(<b>{campaignTime(ms)}</b>, t("inSpan", { span: countdown(ms - now) }));
  return list("zones", stamp, inOrder(view.zones), [
    [
      field("zone"),
      (zone) => noted(<PlaceLabel view={view} id={zone.id} />, zoneParticulars(view, zone)),
    ],
    [t("neighbours"), ({ adjacent }) => adjacent.map((id) => placeNumber(view, id)).join(", ")],
    [t("owner"), ({ owner }) => owner && <AllianceLabel view={view} id={owner} />],
    [
      field("yield"),
      (zone) => (zone.bonus ? `${zone.yield} + ${zone.bonus}` : zone.yield),
      "numeral",
    ],
    [t("stock"), ({ stock }) => stock, "numeral"],
    [t("next"), ({ next_ms }) => next_ms !== undefined && next(next_ms)],
    [t("changes")],
  ]);
}

function armyParticulars(view: VegaView, army: Army & { id: Id }) {
  const { id, engaged, contingent, plan, waiting_since_ms } = army;
  return joined([
    army.retired && term("retired"),
    army.away && term("away"),
    waiting_since_ms !== undefined && t("waitingSince", { at: campaignTime(waiting_since_ms) }),
    view.round.turn === id && t("hasTurn"),
    engaged && t("engaged"),
    contingent && t("lent", { table: placeNumber(view, contingent) }),
    plan && t("planned", { to: plan.to === "stay" ? t("stay") : placeNumber(view, plan.to) }),
  ]);
}

export function Armies({ view, stamp }: Props) {
  const { order, turn } = view.round;
  const place = (id: Id) => (view.armies[id]?.retired ? 0 : order.indexOf(id) + 1);
  const rank = (id: Id) => place(id) || order.length + 1;
  const armies = inOrder(view.armies).sort((a, b) => rank(a.id) - rank(b.id));
  const named = ({ id, alliance, commander }: Army & { id: Id }) => (
    <>
      <ArmyTag view={view} id={id} />{" "}
      <b class={id === turn ? "has-turn" : undefined}>{armyName(view, id)}</b>
      <small>{joined([allianceName(view, alliance), commander])}</small>
    </>
  );
  return list("armies", stamp, armies, [
    ["#", ({ id }) => place(id) || "", "numeral"],
    [field("army"), named],
    [field("points"), ({ points }) => points],
    [t("at"), ({ at }) => placeNumber(view, at), "numeral"],
    [heading("px"), ({ px }) => px, "numeral"],
    [t("state"), (army) => armyParticulars(view, army)],
    [t("changes")],
  ]);
}

function battleSide(view: VegaView, battle: Battle, side: Id) {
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
  return noted(<AllianceLabel view={view} id={side} />, joined([...armies, ...contingents, claim]));
}

function battleParticulars(view: VegaView, battle: Battle): string {
  const { weather, sheltered, comms, comms_used, sheet } = battle;
  const due = battle.play_by_ms ?? battle.due_ms;
  return joined([
    `${term(battle.phase)} (${campaignTime(battle.begun_ms ?? battle.opened_ms)})`,
    due !== undefined && t("dueAt", { at: campaignTime(due) }),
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
  return list("battles", stamp, battles, [
    [field("zone"), ({ id }) => placeNumber(view, id), "numeral"],
    [term("attacker"), ({ battle }) => battleSide(view, battle, battle.attacker)],
    [term("defender"), ({ battle }) => battleSide(view, battle, battle.defender)],
    [t("state"), ({ battle }) => battleParticulars(view, battle)],
  ]);
}
