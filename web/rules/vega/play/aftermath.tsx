// How the last battle ended for this army. It stays until it is put away or the army moves on,
// since the player is packing up miniatures when the referee confirms the result.
import { useAnswer } from "../../../lib/hooks";
import { dictionary, signed } from "../../../lib/i18n";
import type { Lines } from "../../../lib/protocol";
import { preference, useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Glyph } from "../chart/icons";
import type { Cause, LedgerLine } from "../view";
import type { LogEvent } from "../words";
import { arithmeticText, causeText } from "../words/ledger";
import { lineFor } from "./news";
import { Card, Veil } from "./parts";
import type { Seated } from "./seat";

const t = dictionary({
  en: {
    won: "Victory",
    lost: "Defeat",
    over: "The battle is over",
    unchanged: "Your PX have not changed.",
    dismiss: "Understood",
  },
  fr: {
    won: "Victoire",
    lost: "Défaite",
    over: "La bataille est terminée",
    unchanged: "Vos PX n’ont pas changé.",
    dismiss: "Compris",
  },
});

type Ending = Extract<LogEvent, { type: "battle_ended" }>;

const OF_BATTLE: Cause[] = ["recovery", "loss", "extraction", "spoils"];
const dismissed = preference("dismissed", "");

function Gains({ seat, ending }: Seated & { ending: Ending }) {
  const { value, loading } = useAnswer(
    () =>
      seat.campaign.ask<Lines<LedgerLine>>("statement", {
        account: `army:${seat.me.army}`,
        limit: 20,
      }),
    [ending],
  );
  if (!value) return null;
  const lines = value.lines.filter(
    ({ at_ms, zone, cause }) =>
      at_ms === ending.at_ms && zone === ending.zone && OF_BATTLE.includes(cause),
  );
  if (lines.length === 0) return loading ? null : <p class="muted">{t("unchanged")}</p>;
  return (
    <ul class="play-list play-conditions">
      {lines.map((line, index) => (
        <li key={index} class="play-aside">
          <span>
            {causeText(line)} <small>{arithmeticText(line)}</small>
          </span>
          <span class="numeral">
            {signed(line.by)} <small>PX</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** `news` is the army's log, newest first. */
export function Aftermath({ seat, news }: Seated & { news: LogEvent[] }) {
  const { view, army } = seat;
  const index = news.findIndex(({ type }) => ["battle_ended", "moved", "placed"].includes(type));
  const ending = news[index];
  const name = JSON.stringify(ending);
  const away = useStore(dismissed) === name || army.engaged || view.finished;
  if (ending?.type !== "battle_ended" || away) return null;
  const fought = ending.winner && ending.how !== "refused";
  const outcome = fought ? (ending.winner === army.alliance ? "won" : "lost") : "over";
  const retreat = news
    .slice(0, index)
    .find(({ type }) => type === "retreated" || type === "extracted");
  return (
    <Card
      class={`play-aftermath play-${outcome}`}
      title={
        <>
          <Glyph name="battle" /> {t(outcome)}
        </>
      }
    >
      <p>
        {lineFor(seat, ending)}. {retreat && <b>{lineFor(seat, retreat)}.</b>}
      </p>
      <Veil>
        <Gains {...{ seat, ending }} />
      </Veil>
      <Button onClick={() => dismissed.set(name)}>{t("dismiss")}</Button>
    </Card>
  );
}
