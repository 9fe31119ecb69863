// Armies by alliance, tables by planet, and alliances by rank. A row opens its dossier.
import type { ComponentChildren } from "preact";
import type { Id } from "../../../../lib/protocol";
import { sum } from "../../chart/geometry";
import { afield, inOrder, ranked } from "../../chart/model";
import { AllianceLabel, ArmyLabel, PlaceLabel, shortPlace } from "../../labels";
import type { VegaView, Zone } from "../../view";
import { term } from "../../words";
import type { Account, AtDesk } from "../desk";
import { armyWords, matches, zoneWords } from "../search";
import { figure } from "../veil";
import { t } from "./words";

interface RowProps extends AtDesk {
  kind: Account;
  id: Id;
  label: ComponentChildren;
  amount?: number;
  children: ComponentChildren;
}

function Row({ desk, kind, id, label, amount, children }: RowProps) {
  return (
    <li>
      <button type="button" class="desk-row forces-row" onClick={() => desk.open({ kind, id })}>
        {label}
        <b class="numeral">
          {figure(amount)} <small>{kind === "alliance" ? "PP" : "PX"}</small>
        </b>
        <small>{children}</small>
      </button>
    </li>
  );
}

function Groups(props: { groups: { id: Id; title: ComponentChildren; rows: unknown[] }[] }) {
  const groups = props.groups.filter(({ rows }) => rows.length > 0);
  if (groups.length === 0) return <p class="muted desk-empty">{t("nothing")}</p>;
  return (
    <div class="forces">
      {groups.map(({ id, title, rows }) => (
        <section key={id}>
          <h2>{title}</h2>
          <ul class="desk-list">{rows}</ul>
        </section>
      ))}
    </div>
  );
}

const dotted = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

export function Armies({ desk, query }: AtDesk & { query: string }) {
  const { view } = desk;
  const armies = inOrder(view.armies).filter(({ id }) => matches(query, armyWords(view, id)));
  const groups = inOrder(view.alliances).map((side) => ({
    id: side.id,
    title: <AllianceLabel view={view} id={side.id} />,
    rows: armies
      .filter(({ alliance }) => alliance === side.id)
      .map(({ id, px, commander, at, engaged, retired }) => (
        <Row
          key={id}
          {...{ desk, id }}
          kind="army"
          label={<ArmyLabel {...{ view, id }} />}
          amount={px}
        >
          {dotted([
            retired ? t("retired") : shortPlace(view, at),
            engaged && t("engaged"),
            commander,
          ])}
        </Row>
      )),
  }));
  return <Groups groups={groups} />;
}

export const yieldText = ({ yield: base, bonus }: Zone) =>
  bonus ? `${figure(base)} + ${bonus}` : `${figure(base)}`;

export function Zones({ desk, query }: AtDesk & { query: string }) {
  const { view } = desk;
  const zones = inOrder(view.zones).filter(({ id }) => matches(query, zoneWords(view, id)));
  const row = ({ id, ...zone }: Zone & { id: Id }) => (
    <Row
      key={id}
      {...{ desk, id }}
      kind="zone"
      label={<PlaceLabel {...{ view, id }} />}
      amount={zone.stock}
    >
      {zone.owner ? <AllianceLabel view={view} id={zone.owner} /> : t("unclaimed")}
      {" · "}
      {dotted([
        `${t("yield")}\u00a0${yieldText(zone)}`,
        view.battles[id] && t("engaged"),
        zone.forecast && term(zone.forecast),
      ])}
    </Row>
  );
  const groups = inOrder(view.planets).map(({ id, name }) => ({
    id,
    title: name,
    rows: zones.filter(({ planet }) => planet === id).map(row),
  }));
  return <Groups groups={groups} />;
}

export function holdings(view: VegaView, id: Id): string {
  const zones = Object.values(view.zones).filter(({ owner }) => owner === id);
  const armies = afield(view.armies).filter(({ alliance }) => alliance === id);
  const known = armies.every(({ px }) => px !== undefined);
  return t("holds", {
    n: zones.length,
    carried: figure(known ? sum(armies.map(({ px = 0 }) => px)) : undefined),
    stock: sum(zones.map(({ stock }) => stock)),
  });
}

export function Alliances({ desk }: AtDesk) {
  const { view } = desk;
  const label = (id: Id, rank: number) => (
    <span class="label">
      <span class="numeral">{rank}</span> <AllianceLabel view={view} id={id} />
    </span>
  );
  return (
    <ol class="desk-list forces-ranking">
      {ranked(view).map(({ id, rank, pp }) => (
        <Row key={id} {...{ desk, id }} kind="alliance" label={label(id, rank)} amount={pp}>
          {holdings(view, id)}
        </Row>
      ))}
    </ol>
  );
}
