// What the history and the commands' forms need to know of Twilight.

import { engineTraits } from "../../../lib/entry/traits";
import type { Change } from "../../../lib/history/game";
import type { Id } from "../../../lib/protocol";
import { changesAmong, type Telling } from "../../common/describe";
import { Emblem } from "../../common/emblem";
import { plainText } from "../../common/report";
import { Board } from "../board/board";
import { forumTraits } from "../forum/traits";
import { Standing } from "../panels/standing";
import { stageText } from "../panels/waiting";
import { playingOf } from "../playing";
import type { AnyView } from "../variant";
import { ACCOUNTS } from "../view";
import { commandName, eventText, word } from "../words";
import { fieldNames } from "../words/commands";
import {
  namedOptions,
  playerName,
  playerOptions,
  sideOf,
  systemName,
  systemOptions,
  unitsText,
} from "../words/names";
import { FORMS } from "./forms";
import { prefill } from "./prefill";

export function options(view: AnyView, kind: string) {
  if (kind === "system") return systemOptions(view);
  if (kind === "planet") return namedOptions(view.planets);
  if (kind === "item") return namedOptions(view.items);
  return kind === "player" ? playerOptions(view) : [];
}

/** Whatever a correction could change, each under a key and in words. */
function facts(view: AnyView): Record<string, Change> {
  const all: Record<string, Change> = { stage: { subject: view.name, text: stageText(view) } };
  const name = (id?: Id) => playerName(view, id);
  for (const [id, player] of Object.entries(view.players)) {
    const mark = <Emblem of={sideOf(view, id)} />;
    for (const account of ACCOUNTS) {
      const [subject, text] = [`${player.name} · ${fieldNames(account)}`, `${player[account]}`];
      all[`${account} ${id}`] = { subject, mark, text, major: account === "vp" };
    }
  }
  for (const [id, { name: subject, owner, units }] of Object.entries(view.planets))
    all[`planet ${id}`] = { subject, text: `${name(owner)} (${unitsText(units)})` };
  for (const [id, { space = {} }] of Object.entries(view.systems)) {
    for (const [owner, { units }] of Object.entries(space)) {
      const subject = `${systemName(view, id)} · ${name(owner)}`;
      all[`fleet ${id} ${owner}`] = { subject, text: unitsText(units) };
    }
  }
  for (const [id, { name: subject, holder, place = "deck" }] of Object.entries(view.items))
    all[`item ${id}`] = { subject, text: holder ? name(holder) : fieldNames(place) };
  return all;
}

function Past({ view }: { view: AnyView }) {
  return (
    <>
      <p class="eyebrow">{stageText(view)}</p>
      <div class="past-board">
        <Board view={view} still />
      </div>
      <Standing view={view} />
    </>
  );
}

/** A variant has names for its own commands alone. */
function lacks(view: AnyView, type: string): boolean {
  if (type in forumTraits) return view.variant !== "forum";
  return !(type in engineTraits || commandName(view, type));
}

/** Any view of the campaign will do: only its variant is read. */
export function tellingFor(first: AnyView): Telling<AnyView> {
  return {
    ...{ options, playerName, Past, prefill },
    changes: changesAmong(facts),
    kinds: ["player", "system", "planet", "item"],
    lacks,
    commandName: (type) => commandName(first, type),
    commandText: playingOf(first).commandText,
    word: (name) => word(first, name),
    eventText: (view, event) => plainText(eventText(view, event)),
    forms: { ...FORMS, ...playingOf(first).forms },
  };
}
