// The forum variant's screens, as the pages of Twilight take them.
import "./forum.css";
import type { Id } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import { Deadline } from "../../common/deadline";
import type { AtTable, Token, Variant, Waiting } from "../variant";
import { GM } from "../view";
import { itemName } from "../words/names";
import { Council } from "./council";
import { FinalCall, Invasions } from "./lazax";
import { peopleOf } from "./people";
import { Reports } from "./reports/reports";
import { type ForumView, STRATEGIES } from "./view";
import { commandNames, deedName } from "./words/deeds";
import { forumEventText } from "./words/events";
import { refusals } from "./words/refusals";
import { t } from "./words/screens";
import { phaseName, phaseTask, strategyName, term } from "./words/terms";

addRefusals(refusals.find);

const MINOR = [
  "orders_sent",
  "orders_withdrawn",
  "resolution_paused",
  "phase_opened",
  "activation",
  "troops_lifted",
  "mercenary_paid",
];

/** Who has sent orders is secret, so a player learns only whether they are awaited themself. */
function waiting({ round, forum, sealed, over, legal_of }: ForumView): Waiting {
  const now = { round: t("turn", { n: round }), phase: phaseName(forum.phase) };
  if (over) return { ...now, who: [], what: "" };
  if (forum.paused) return { ...now, who: [GM], what: phaseTask("paused") };
  const late = Object.entries(sealed.seats ?? {}).flatMap(([id, { sent }]) => (sent ? [] : [id]));
  if (late.length === 0 && legal_of) return { ...now, who: [GM], what: phaseTask("due") };
  return { ...now, who: late, what: phaseTask(forum.phase) };
}

export function Spotlight({ table }: AtTable<ForumView>) {
  const { campaign, view, gm } = table;
  return (
    <>
      {!gm && !view.over && !view.forum.paused && (
        <Deadline {...{ campaign, view }} sealed={view.sealed} />
      )}
      <FinalCall view={view} />
      <Invasions table={table} />
    </>
  );
}

function PlayerNote({ view, id }: { view: ForumView; id: string }) {
  const held = STRATEGIES.find((strategy) => view.forum.strategies[strategy].holder === id);
  if (view.forum.dead?.includes(id)) return <span class="chip tone-danger">{t("dead")}</span>;
  return held ? (
    <span class="chip">{`${STRATEGIES.indexOf(held) + 1} · ${strategyName(held)}`}</span>
  ) : null;
}

function tokens(view: ForumView): Token[] {
  const { closed = [], readiness, strategies } = view.forum;
  const lying = (systems: Id[], glyph: Token["glyph"], label: string, player?: Id) =>
    systems.map((system) => ({ system, glyph, label, player }));
  const people = peopleOf(view).flatMap((id) => {
    const { holder, planet = "", system = view.planets[planet]?.system } = view.items[id] ?? {};
    return lying(system ? [system] : [], "person", itemName(view, id), holder);
  });
  return [
    ...lying(closed, "closed", t("closed"), strategies.diplomacy.holder),
    ...lying(readiness ? [readiness] : [], "readiness", term("readiness"), strategies.war.holder),
    ...people,
  ];
}

function battles({ forum }: ForumView): Id[] {
  return [...new Set(Object.values(forum.invasions ?? {}).map(({ system }) => system))];
}

export const forum: Variant<ForumView> = {
  ...{ waiting, Spotlight, PlayerNote, tokens, battles },
  latestReport: ({ sealed }) => (sealed.round > 1 ? sealed.round : undefined),
  sections: (table) => [
    {
      value: "reports",
      label: t("reports"),
      icon: "dice",
      withMap: "beside",
      panel: <Reports table={table} />,
    },
    {
      value: "council",
      label: phaseName("council"),
      icon: "user",
      panel: <Council table={table} />,
    },
  ],
  eventText: forumEventText,
  commandName: commandNames.find,
  word: (name) => term.find(name) ?? deedName.find(name) ?? strategyName.find(name),
  isMinor: ({ type }) => MINOR.includes(type),
};
