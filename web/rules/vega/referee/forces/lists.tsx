// Armies by alliance, tables by planet, and alliances by rank. A row opens its dossier.

import type { ComponentChildren } from "preact";
import type { Id } from "../../../../lib/protocol";
import { sum } from "../../chart/geometry";
import { afield, inOrder, ranked } from "../../chart/model";
import type { Account } from "../../labels";
import { AccountLabel, AllianceLabel, dotted, shortPlace } from "../../labels";
import { scoreParts, scoreText, scoreUnit } from "../../score/figures";
import { armyWords, matches, zoneWords } from "../../search";
import type { VegaView, Zone } from "../../view";
import { playerNote, term } from "../../words";
import { field } from "../../words/commands";
import { unit } from "../../words/own";
import { Unit } from "../../words/unit";
import type { AtDesk } from "../desk";
import { Opener } from "../parts";
import { t as people } from "../people/words";
import { figure } from "../veil";
import { t } from "./words";

type RowProps = AtDesk & { kind: Account; id: Id; amount?: number; children: ComponentChildren };

function Row({ desk, kind, id, amount, children }: RowProps) {
  const { view } = desk;
  const side = kind === "alliance" ? view.alliances[id] : undefined;
  const rank = side?.rank;
  const { retired, away } = (kind === "army" && view.armies[id]) || {};
  return (
    <li data-absent={retired || away}>
      <Opener {...{ desk, kind, id }} class="forces-row">
        <span class="label">
          {rank && <span class="numeral">{rank}</span>} <AccountLabel {...{ view, kind, id }} />
        </span>
        <b class="numeral">
          {side ? scoreText(side) : figure(amount)}{" "}
          <Unit word={side ? scoreUnit(view, side) : unit("px", amount)} />
        </b>
        <small class={rank ? undefined : "clip"}>{children}</small>
      </Opener>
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
          <ul class="plain-list clip-labels">{rows}</ul>
        </section>
      ))}
    </div>
  );
}

export function Armies({ desk, query }: AtDesk & { query: string }) {
  const { view } = desk;
  const armies = inOrder(view.armies).filter(({ id }) => matches(query, armyWords(view, id)));
  const groups = inOrder(view.alliances).map((side) => ({
    id: side.id,
    title: (
      <>
        <AllianceLabel view={view} id={side.id} /> <span class="muted">{side.size}</span>
      </>
    ),
    rows: armies
      .filter(({ alliance }) => alliance === side.id)
      .sort((a, b) => Number(!!a.retired) - Number(!!b.retired))
      .map(({ id, px, at, engaged, retired, away, games }) => (
        <Row key={id} {...{ desk, id }} kind="army" amount={px}>
          {dotted(
            playerNote(view, id),
            retired ? term("retired") : away ? people("away") : shortPlace(view, at),
            engaged && term("engaged"),
            people("games", { n: games }),
          )}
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
    <Row key={id} {...{ desk, id }} kind="zone" amount={zone.stock}>
      {zone.owner ? <AllianceLabel view={view} id={zone.owner} /> : t("unclaimed")}
      {" · "}
      {dotted(
        zone.closed && t("closed"),
        `${field("yield")}\u00a0${yieldText(zone)}`,
        view.battles[id] && term("engaged"),
        zone.forecast && term(zone.forecast),
      )}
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
  return (
    <ol class="plain-list forces-ranking">
      {ranked(view).map(({ id, ...alliance }) => (
        <Row key={id} {...{ desk, id }} kind="alliance">
          {dotted(scoreParts(view, alliance), holdings(view, id))}
        </Row>
      ))}
    </ol>
  );
}
