// The reports: their tab, the latest one, and what it says of a player's failed orders.

import { useState } from "preact/hooks";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Choice, SelectField } from "../../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../../lib/ui/notice";
import { useOverlay } from "../../board/overlay";
import { Part } from "../../panels/part";
import { Said } from "../../panels/who";
import type { AtTable } from "../../variant";
import { eventText } from "../../words";
import { playerOptions } from "../../words/names";
import type { ForumView } from "../view";
import { t } from "../words/screens";
import { useArchive, useCardsInPlay } from "./archive";
import { type Bulletin, bulletinName, EVERYTHING, lineOf, PUBLIC } from "./bulletin";
import { Edition } from "./edition";

/** The flights and the battles of a report, on the map. */
function Trails({ bulletin: { events } }: { bulletin: Bulletin }) {
  const flights = events.filter((event) => event.type === "fleet_moved");
  const battles = events.filter((event) => event.type === "battle");
  useOverlay({
    routes: flights.map(({ from, route, player }) => ({ through: [from, ...route], player })),
    chosen: [...new Set(battles.flatMap(({ system }) => system ?? []))],
  });
  return null;
}

/** The public edition, which is what the GM posts after each press. */
export function LatestReport({ table }: AtTable<ForumView>) {
  const { view, bulletin, problem } = useArchive(table, PUBLIC);
  if (!view || !bulletin) return <ProblemNotice problem={problem} />;
  return (
    <Part title={t("latest")}>
      <Edition {...{ view, bulletin }} reader={PUBLIC} />
    </Part>
  );
}

/** No rule applies a card, so the GM must see it before resolving. */
export function CardsInPlay({ table }: AtTable<ForumView>) {
  const cards = useCardsInPlay(table);
  if (cards.length === 0) return null;
  return (
    <Notice tone="warn">
      <small>{t("inPlay")}</small>
      {cards.map((event, at) => (
        <Said key={at} of={lineOf(table.view, event)} />
      ))}
    </Notice>
  );
}

/** A player writes the next orders knowing which of the last ones failed, or that none came. */
export function Setbacks({ table }: AtTable<ForumView>) {
  const { bulletin } = useArchive(table, table.me ?? PUBLIC);
  const failed = bulletin?.events.filter(({ type }) => type === "order_failed") ?? [];
  const missed = bulletin?.events.some(
    (event) => event.type === "resolved" && event.missing?.includes(table.me ?? ""),
  );
  if (!bulletin || (failed.length === 0 && !missed)) return null;
  return (
    <Notice tone="warn">
      <small>{bulletinName(bulletin)}</small>
      {missed && <p>{t("missed")}</p>}
      {failed.map((event, at) => (
        <Said key={at} of={eventText(table.view, event)} />
      ))}
    </Notice>
  );
}

function ReaderField({ table, ...field }: AtTable & { value: Id; onChange(id: Id): void }) {
  const { view, me, gm } = table;
  const open = { value: PUBLIC, label: t("public") };
  if (me)
    return (
      <Choice label={t("reader")} options={[open, { value: me, label: t("mine") }]} {...field} />
    );
  const options = [open, ...playerOptions(view), { value: EVERYTHING, label: t("everything") }];
  return gm ? <SelectField label={t("reader")} options={options} {...field} /> : null;
}

export function Reports({ table }: AtTable<ForumView>) {
  const [wanted, want] = useState<number>();
  const [reader, setReader] = useState(table.me ?? PUBLIC);
  const { view, heads, at = 0, bulletin, problem } = useArchive(table, reader, wanted);
  if (!heads) return <ProblemNotice problem={problem} />;
  if (heads.length === 0) return <p class="muted">{t("none")}</p>;
  const last = heads.length - 1;
  const options = heads.map((head, nth) => ({ value: `${nth}`, label: bulletinName(head) }));
  // Whoever comes back to the latest report follows the game again.
  const go = (to: number) => want(to < last ? to : undefined);
  return (
    <>
      <div class="bulletin-picker">
        <Button icon="back" label={t("previous")} disabled={at === 0} onClick={() => go(at - 1)} />
        <SelectField
          label={<span class="visually-hidden">{t("report")}</span>}
          options={options.reverse()}
          value={`${at}`}
          onChange={(to) => go(Number(to))}
        />
        <Button
          icon="next"
          label={t("following")}
          disabled={at === last}
          onClick={() => go(at + 1)}
        />
      </div>
      <ReaderField table={table} value={reader} onChange={setReader} />
      <ProblemNotice problem={problem} />
      {bulletin && <Trails bulletin={bulletin} />}
      {view && bulletin && <Edition {...{ view, bulletin, reader }} />}
    </>
  );
}
