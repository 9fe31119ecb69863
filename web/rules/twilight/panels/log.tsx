// Reading the log back, a page at a time.

import { useState } from "preact/hooks";
import { useAnswer } from "../../../lib/hooks";
import type { GameEvent, Problem } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { ProblemNotice } from "../../../lib/ui/notice";
import type { Table } from "../variant";
import { t } from "../words/screens";

/** That the server gives at once. */
export const MOST_LINES = 20_000;

interface Log<Event> {
  /** Latest first. */
  lines: Event[];
  problem?: Problem;
  older?(): void;
}

export function useLog<Event extends GameEvent>(
  table: Table,
  type: Event["type"] | undefined,
  first: number,
): Log<Event> {
  const [wanted, want] = useState(first);
  const load = () => table.campaign.ask("log", { type, limit: Math.min(wanted, MOST_LINES) });
  const { value, problem } = useAnswer(load, [table.view, wanted], 50);
  const more = value && wanted < MOST_LINES && value.lines.length < value.total;
  const isWanted = (line: GameEvent): line is Event => !type || line.type === type;
  return {
    lines: (value?.lines ?? []).filter(isWanted).reverse(),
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
