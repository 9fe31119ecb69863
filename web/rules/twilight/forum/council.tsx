// Where the galaxy's politics stand: strategies, the bill, treaties, prisoners and people.
import type { ComponentChildren } from "preact";
import type { Id } from "../../../lib/protocol";
import { RichText } from "../../common/report-view";
import { Who } from "../board/units";
import { CommandButton } from "../panels/command-button";
import { ItemCard, itemsWhere } from "../panels/items";
import { Part } from "../panels/part";
import type { AtTable } from "../variant";
import { fieldNames } from "../words/commands";
import { itemName, named, planetName, systemName } from "../words/names";
import { StrategyFace } from "./orders/wishes";
import { type ForumView, STRATEGIES } from "./view";
import { commandNames } from "./words/deeds";
import { placeText } from "./words/events";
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
          <div key={at}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Part>
  );
}

function inForce(view: ForumView): Fact[] {
  const { guild_head, closed, readiness, idle, silenced, dead } = view.forum;
  const players = (ids?: Id[]) => ids?.map((id) => <Who key={id} {...{ view, id }} />);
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

function people(view: ForumView): Fact[] {
  const ids = itemsWhere(
    view,
    ({ kind, holder }) => (kind === "leader" || kind === "mercenary") && !!holder,
  );
  return ids.map((id) => {
    const captor = view.forum.prisoners?.[id];
    const name = { ...named(view, view.items[id]?.holder), strong: itemName(view, id) };
    const where = captor ? (
      <RichText of={t.rich("held", { captor: named(view, captor) })} />
    ) : (
      placeText(view, view.items[id] ?? {})
    );
    return [<RichText key={id} of={name} />, where];
  });
}

export function Council({ table }: AtTable<ForumView>) {
  const { view, gm } = table;
  const { strategies, bill } = view.forum;
  return (
    <>
      {bill && (
        <Part title={t("bill")}>
          <ItemCard view={view} id={bill} />
        </Part>
      )}
      <Facts title={t("thisTurn")} facts={inForce(view)} />
      <Facts title={t("treaties")} facts={treaties(view)} />
      <Part title={phaseName("strategy")}>
        <ul class="strategies">
          {STRATEGIES.map((strategy) => (
            <li key={strategy} class="strategy">
              <StrategyFace {...{ view, strategy }} />
              {strategies[strategy].holder && <Who view={view} id={strategies[strategy].holder} />}
            </li>
          ))}
        </ul>
      </Part>
      <Facts title={term("people")} facts={people(view)} />
      {gm && (
        <CommandButton
          table={table}
          icon="user"
          label={commandNames("post_person")}
          command={{ type: "post_person" }}
        />
      )}
    </>
  );
}
