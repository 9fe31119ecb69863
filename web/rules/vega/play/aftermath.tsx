// How each battle ended for this army. Its card stays until it is put away, since the player is
// packing up miniatures when the referee confirms the result.

import { useEffect } from "preact/hooks";
import { useKept } from "../../../lib/entry/bind";
import { useAnswer } from "../../../lib/hooks";
import { dictionary, signed } from "../../../lib/i18n";
import { Button } from "../../../lib/ui/button";
import { Glyph } from "../chart/icons";
import type { LedgerLine, VegaEvent } from "../view";
import type { LogEvent } from "../words";
import { arithmeticText, causeText } from "../words/ledger";
import { unit } from "../words/own";
import { lineFor, type News } from "./news";
import { Card, Figure, t as parts, Veil } from "./parts";
import { campaign, type Seat, type Seated } from "./seat";

const t = dictionary("vega.play.aftermath", {
  won: "Victory",
  lost: "Defeat",
  over: "Out of the battle",
  unchanged: "Your [PX have~has] not changed.",
});

const TONES = { won: "good", lost: "danger", over: undefined } as const;
const EXITS = ["battle_ended", "retreated", "extracted"];
const isExit = (event: LogEvent): event is VegaEvent => EXITS.includes(event.type);

export interface Report {
  /** It changes with the outcome, so that a corrected one is told again. */
  name: string;
  events: VegaEvent[];
  lines: LedgerLine[];
  dismiss(): void;
}

/** The statement is read after the log, so that it has the lines of every battle found there. */
async function loadReports({ events: latest, seat: { me } }: News) {
  const exits = latest.filter(isExit).reverse();
  const battles = [...new Set(exits.flatMap(({ battle }) => battle ?? []))];
  if (battles.length === 0) return [];
  const statement = await campaign.ask("statement", { account: `army:${me.army}`, limit: 1000 });
  return battles.reverse().map((battle) => {
    const events = exits.filter((event) => event.battle === battle);
    const outcomes = events.map((each) => ("how" in each ? [each.winner, each.margin] : each.type));
    const lines = statement.lines.filter((line) => line.battle === battle);
    return { name: `${battle} ${outcomes}`, events, lines };
  });
}

/** Those not yet read on this device, the latest first. A new device starts with the latest alone. */
export function useReports(seat: Seat, news?: News): Report[] {
  const [kept, keep] = useKept<string[]>(campaign, `battles.${seat.me.army}`);
  const inputs = [JSON.stringify(news?.events.find(isExit)), news?.corrections];
  const { value } = useAnswer(() => news && loadReports(news), inputs);
  const read = kept ?? value?.slice(1).map(({ name }) => name) ?? [];
  // The number of a battle that was voided goes to a later one.
  useEffect(
    () => value && keep(value.map(({ name }) => name).filter((name) => read.includes(name))),
    [value],
  );
  return (value ?? [])
    .filter(({ name }) => !read.includes(name))
    .map((report) => ({ ...report, dismiss: () => keep([...read, report.name]) }));
}

function Gains({ lines }: Pick<Report, "lines">) {
  if (lines.length === 0) return <p class="muted">{t("unchanged")}</p>;
  return (
    <ul class="plain-list play-list inset play-conditions">
      {lines.map((line, index) => (
        <li key={index} class="spread play-aside">
          <span>
            {causeText(line)} <small>{arithmeticText(line)}</small>
          </span>
          <Figure unit={unit("px", line.by)}>{signed(line.by)}</Figure>
        </li>
      ))}
    </ul>
  );
}

export function Aftermath({ seat, events, lines, dismiss }: Seated & Report) {
  const ending = events.find((event) => event.type === "battle_ended");
  const fought = ending?.winner && ending.how !== "refused";
  // The army may have changed sides since.
  const won = ending?.winner === ending?.commanders[seat.me.army];
  const outcome = fought ? (won ? "won" : "lost") : "over";
  return (
    <Card
      class="play-aftermath"
      tone={TONES[outcome]}
      icon={<Glyph name="battle" />}
      title={t(outcome)}
    >
      <p>{events.map((event) => `${lineFor(seat, event)}. `)}</p>
      <Veil>
        <Gains lines={lines} />
      </Veil>
      <Button onClick={dismiss}>{parts("dismiss")}</Button>
    </Card>
  );
}
