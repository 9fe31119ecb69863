// The report of one phase, made from the lines of the log.

import type { Id, LogLine } from "../../../../lib/protocol";
import type { Block, Report, Rich } from "../../../common/report";
import type { AnyView } from "../../variant";
import { eventText } from "../../words";
import { joined } from "../../words/events";
import { playerName } from "../../words/names";
import type { Stamp, Volley } from "../event";
import type { ForumView } from "../view";
import { t } from "../words/screens";
import { phaseName, sideNamed } from "../words/terms";
import { type Dice, effectText, type Fight, fightOf, shooterName } from "./dice";

type Line = LogLine<ForumView>;

export interface Bulletin extends Stamp {
  /** The cards that were played while the orders were being written. */
  played: Line[];
  events: Line[];
}

/** Whom an edition is for, if not for one player. No id is like these. */
export const PUBLIC = "";
export const EVERYTHING = "*";

export type Entry = { secret?: true } & ({ heading: Rich } | { line: Rich } | { fight: Fight });

const HEADINGS = ["activation", "activation_skipped", "lazax_arrived", "final_began"];

/** What these cards say is for people to act on, so the report quotes it. */
const QUOTED = ["item_played", "marker_found", "bill_proposed"];

const isCard = ({ type }: Line) => type === "item_played";
const isEarlyCard = (event: Line) => isCard(event) && !("turn" in event);

/** Oldest first. What was done by hand during a stop belongs to the report that it interrupts. */
export function bulletinsOf(lines: Line[]): Bulletin[] {
  const all: Bulletin[] = [];
  const played: Line[] = [];
  for (const event of lines) {
    if (isEarlyCard(event)) played.push(event);
    if (event.type === "resolved")
      all.push({ turn: event.turn, phase: event.phase, played: played.splice(0), events: [] });
    if ("turn" in event) all[all.length - 1]?.events.push(event);
  }
  return all;
}

/** The cards played in the open phase, whose report has begun if the GM has `paused` it. */
export function cardsInPlay(lines: Line[], paused: boolean): Line[] {
  const [begun] = paused ? bulletinsOf(lines).slice(-1) : [];
  if (begun) return [...begun.played, ...begun.events.filter(isCard)];
  return lines.slice(lines.map(({ type }) => type).lastIndexOf("resolved") + 1).filter(isEarlyCard);
}

export const bulletinName = ({ turn, phase }: Stamp) =>
  t("title", { n: turn, phase: phaseName(phase) });

export function editionName(view: AnyView, bulletin: Bulletin, reader: Id): string {
  const title = bulletinName(bulletin);
  if (reader === PUBLIC) return title;
  return reader === EVERYTHING
    ? t("secrets", { title })
    : t("private", { title, name: playerName(view, reader) });
}

function isRoutine(event: Line): boolean {
  return event.type === "resolution_paused" || (event.type === "resolved" && !event.missing);
}

export function lineOf(view: AnyView, event: Line): Rich {
  const laid = event.type === "item_moved" && event.to === "table";
  const quoted = (laid || QUOTED.includes(event.type)) && "item" in event;
  const text = quoted && view.items[event.item ?? ""]?.text;
  return [eventText(view, event), text && ` — ${text}`];
}

export function entriesOf(view: AnyView, { played, events }: Bulletin): Entry[] {
  return [...played, ...events]
    .filter((event) => !isRoutine(event))
    .map((event) => {
      const { secret } = event;
      if (event.type === "battle" || event.type === "volley")
        return { secret, fight: fightOf(view, event) };
      const text = lineOf(view, event);
      return HEADINGS.includes(event.type) ? { secret, heading: text } : { secret, line: text };
    });
}

function diceText(dice: Dice): Rich {
  const faces = dice.faces.map((face) =>
    face >= dice.hits_on ? { strong: `${face}` } : `${face}`,
  );
  return [`${shooterName(dice)} (${dice.hits_on}+) `, joined(faces, " ")];
}

function shotText(volley: Volley): Rich {
  return [joined(volley.dice.map(diceText), " · "), ` → ${effectText(volley)}`];
}

/** The outcome stands apart, or Markdown would run what follows into the battle's list. */
function battleBlocks(view: AnyView, { title, forces, rounds, outcome }: Fight): Block[] {
  const volleys = rounds.flatMap(({ name, shots }) =>
    shots.map(({ side, volley }) => joined([name, sideNamed(view, side), shotText(volley)], " · ")),
  );
  return [{ text: title }, { list: [...forces, ...volleys] }, { text: outcome }];
}

function blocksOf(view: AnyView, entry: Entry): Block[] {
  if ("heading" in entry) return [{ heading: entry.heading }];
  if ("line" in entry) return [{ list: [entry.line] }];
  const { title, rounds, outcome } = entry.fight;
  if (outcome) return battleBlocks(view, entry.fight);
  const shots = rounds.flatMap((round) => round.shots.map(({ volley }) => shotText(volley)));
  return [{ list: [joined([title, ...shots], " · ")] }];
}

/** `view` and `bulletin` are those that `reader` gets. */
export function reportOf(view: AnyView, bulletin: Bulletin, reader: Id): Report {
  const entries = entriesOf(view, bulletin);
  const blocks: Block[] = [];
  for (const block of entries.flatMap((entry) => blocksOf(view, entry))) {
    const last = blocks[blocks.length - 1];
    if (last && "list" in last && "list" in block) last.list.push(...block.list);
    else blocks.push(block);
  }
  if (entries.some((entry) => "fight" in entry)) blocks.push({ text: t("diceKey") });
  return { title: `${view.name} · ${editionName(view, bulletin, reader)}`, blocks };
}
