// Where the galaxy's politics stand: strategies, the bill, treaties, prisoners and people.

import type { ComponentChildren } from "preact";
import type { Id } from "../../../lib/protocol";
import { RichText } from "../../common/report-view";
import { CommandButton } from "../panels/command-button";
import { Cards, itemsWhere } from "../panels/items";
import { Part } from "../panels/part";
import { AllOf, Said, Who } from "../panels/who";
import type { AtTable, Table } from "../variant";
import { fieldNames } from "../words/commands";
import { joined } from "../words/events";
import { itemName, named, placeName, planetName, systemName, unitName } from "../words/names";
import { peopleOf } from "./people";
import { StrategyFace } from "./strategy";
import { type ForumView, STRATEGIES } from "./view";
import { t } from "./words/screens";
import { phaseName, term } from "./words/terms";

type Fact = [name: ComponentChildren, value: ComponentChildren];

function Facts({ title, facts }: { title: string; facts: Fact[] }) {
  const known = facts.filter(([, value]) => value);
  if (known.length === 0) return null;
  return (
    <Part title={title}>
      <dl class="council-facts">
        {known.map(([name, value], at) => (
          <div key={at} class="row">
            <dt>{name}</dt>
            <dd class="row">{value}</dd>
          </div>
        ))}
      </dl>
    </Part>
  );
}

function inForce(view: ForumView): Fact[] {
  const { guild_head, closed, readiness, idle, silenced, dead } = view.forum;
  const players = (ids?: Id[]) => ids && <AllOf {...{ view, ids }} />;
  return [
    [fieldNames("speaker"), view.speaker && players([view.speaker])],
    [t("guild"), guild_head && players([guild_head])],
    [t("closed"), closed?.map((id) => systemName(view, id)).join(", ")],
    [term("readiness"), readiness && systemName(view, readiness)],
    [t("idle"), idle?.map((id) => planetName(view, id)).join(", ")],
    [t("silenced"), players(silenced)],
    [t("dead"), players(dead)],
  ];
}

function treaties(view: ForumView): Fact[] {
  return view.forum.treaties.map(({ players, agreements }) => {
    const partner = (at: number) => (
      <span>
        <Who view={view} id={players[at]} />{" "}
        {t("receives", { n: view.items[agreements[1 - at] ?? ""]?.value ?? 0 })}
      </span>
    );
    return [partner(0), partner(1)];
  });
}

function people(table: Table<ForumView>): Fact[] {
  const { view } = table;
  return peopleOf(view).map((item) => {
    const captor = view.forum.prisoners?.[item];
    const { holder, planet, system } = view.items[item] ?? {};
    const ship = view.forum.aboard?.[item];
    const where = captor
      ? t.rich("held", { captor: named(view, captor) })
      : planet || system
        ? joined(
            [placeName(view, { planet, system }), ship && t("aboard", { ship: unitName(ship) })],
            " · ",
          )
        : "—";
    return [
      <RichText key="who" of={{ ...named(view, holder), strong: itemName(view, item) }} />,
      <>
        <Said as="span" of={where} />
        {table.gm && (
          <CommandButton
            compact
            table={table}
            icon="edit"
            command={{ type: "post_person", item }}
          />
        )}
      </>,
    ];
  });
}

export function Council({ table }: AtTable<ForumView>) {
  const { view } = table;
  const { strategies, bill } = view.forum;
  const laid = itemsWhere(view, (item) => item.kind === "political_card" && item.place === "table");
  return (
    <div class="auto-grid columns council">
      <div class="stack">
        <Cards view={view} title={t("bill")} ids={bill ? [bill] : []} />
        <Facts title={t("thisTurn")} facts={inForce(view)} />
        <Facts title={t("treaties")} facts={treaties(view)} />
        <Facts title={term("people")} facts={people(table)} />
        <Cards view={view} title={t("laws")} ids={laid.filter((id) => id !== bill)} />
      </div>
      <Part title={phaseName("strategy")}>
        <ul class="strategies">
          {STRATEGIES.map((strategy) => {
            const { holder } = strategies[strategy];
            return (
              <li key={strategy} class={holder ? "strategy strategy-held" : "strategy"}>
                <StrategyFace {...{ view, strategy }} />
                {holder && <Who view={view} id={holder} />}
              </li>
            );
          })}
        </ul>
      </Part>
    </div>
  );
}
