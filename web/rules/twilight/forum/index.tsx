// The forum variant's screens, as the pages of Twilight take them.
import "./forum.css";
import type { Command, Id } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import { Deadline } from "../../common/deadline";
import { sealedChanged } from "../../common/sealed-traits";
import type { AtTable, Token, Variant, Waiting } from "../variant";
import { GM } from "../view";
import { itemName, placeName, playerName } from "../words/names";
import { Council } from "./council";
import { Desk } from "./desk";
import { FinalCall, Invasions } from "./lazax";
import { isSealing, Orders, PastOrders } from "./orders/orders";
import { ordersText } from "./orders/summary";
import { PostPerson, peopleOf } from "./people";
import { LatestReport, Reports, Setbacks } from "./reports/reports";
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

function Spotlight({ table }: AtTable<ForumView>) {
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

function Turn({ table }: AtTable<ForumView>) {
  const { view, me, gm } = table;
  const { round } = view.sealed;
  return (
    <>
      <Spotlight table={table} />
      {gm && <Desk key={round} table={table} />}
      {me &&
        (view.over ? (
          <LatestReport table={table} />
        ) : (
          <>
            <Setbacks table={table} />
            <Orders key={round} table={table} player={me} />
          </>
        ))}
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

function battles({ forum, players }: ForumView): Id[] {
  const homes = forum.claimants?.flatMap((id) => players[id]?.home ?? []) ?? [];
  const targets = Object.values(forum.invasions ?? {}).map(({ system }) => system);
  return [...new Set([...homes, ...targets])];
}

function commandText(view: ForumView, command: Command): string | undefined {
  return isSealing(command)
    ? ordersText(view, command.player ?? "", command.orders ?? [])
    : undefined;
}

function changed(view: ForumView, path: string[]): string | undefined {
  const [top, part, id = ""] = path;
  const { paused, invasions, prisoners } = view.forum;
  const { system, planet } =
    (part === "invasions" ? invasions?.[id] : view.items[part ?? ""]) ?? {};
  const place = system || planet ? placeName(view, planet ? { planet } : { system }) : "—";
  if (top === "items" && peopleOf(view).includes(part ?? "") && id !== "holder")
    return t("nowAt", { name: itemName(view, part ?? ""), place });
  if (top !== "forum") return sealedChanged(view.sealed, path, (seat) => playerName(view, seat));
  if (part === "invasions") return t("nowAimed", { name: playerName(view, id), place });
  if (part === "discards") return t("nowPlayed");
  if (part === "paused") return t("nowDone", { n: paused?.done ?? 0 });
  const captor = prisoners?.[id] && t("prisonerOf", { captor: playerName(view, prisoners[id]) });
  return captor && t("nowAt", { name: itemName(view, id), place: captor });
}

export const forum: Variant<ForumView> = {
  ...{ waiting, Turn, Spotlight, PlayerNote, tokens, battles, commandText, changed },
  latestReport: ({ sealed }) => (sealed.round > 1 ? sealed.round : undefined),
  forms: { post_person: PostPerson, orders: PastOrders },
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
