// Reading the log back, a page at a time.
import { useState } from "preact/hooks";
import { useAnswer } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { GameEvent, Lines, Problem } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { ProblemNotice } from "../../../lib/ui/notice";
import type { Table } from "../variant";

const t = dictionary({
  en: {
    older: "Show older ones",
  },
  fr: {
    older: "Afficher la suite",
  },
  ru: {
    older: "Показать более ранние",
  },
  de: {
    older: "Ältere anzeigen",
  },
});

export interface Log<Event> {
  /** Latest first. */
  lines: Event[];
  problem?: Problem;
  older?(): void;
}

/** The latest `wanted` lines, oldest first, however few the server gives at once. */
export async function readLog<Event extends GameEvent>(
  { campaign }: Table,
  type: string | undefined,
  wanted: number,
): Promise<Lines<Event>> {
  const lines: Event[] = [];
  for (;;) {
    const query = { type, offset: lines.length, limit: Math.min(200, wanted - lines.length) };
    const page = await campaign.ask<Lines<Event>>("log", query);
    lines.unshift(...page.lines);
    const done = page.lines.length === 0 || lines.length >= Math.min(wanted, page.total);
    if (done) return { total: page.total, lines };
  }
}

export function useLog<Event extends GameEvent>(
  table: Table,
  type: string | undefined,
  first: number,
): Log<Event> {
  const [wanted, want] = useState(first);
  const load = () => readLog<Event>(table, type, wanted);
  const { value, problem } = useAnswer(load, [table.view, wanted], 50);
  const more = value && value.lines.length < value.total;
  return {
    lines: [...(value?.lines ?? [])].reverse(),
    problem,
    older: more ? () => want(wanted * 2) : undefined,
  };
}

export function OlderButton({ log }: { log: Log<unknown> }) {
  return (
    <>
      <ProblemNotice problem={log.problem} />
      {log.older && (
        <Button kind="quiet" icon="down" onClick={log.older}>
          {t("older")}
        </Button>
      )}
    </>
  );
}
