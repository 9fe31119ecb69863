// "Why do I have 17 PX?": every change to an army's, a zone's or an alliance's account.
import "./statement.css";
import { useState } from "preact/hooks";
import type { Campaign } from "../../../lib/campaign";
import { lastCorrection } from "../../../lib/history/stamp";
import { useAnswer } from "../../../lib/hooks";
import { dictionary, signed } from "../../../lib/i18n";
import { useStore } from "../../../lib/store";
import { campaignTime } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { ProblemNotice } from "../../../lib/ui/notice";
import { common } from "../../../lib/ui/words";
import type { LedgerLine, VegaView } from "../view";
import { arithmeticText, causeText, circumstances, unitOf } from "./ledger";
import { Unit } from "./unit";

const t = dictionary("vega.words.statement", {
  cause: "Cause",
  change: "Change",
  balance: "Balance",
  empty: "Nothing has come in or gone out yet.",
  earlier: "Show earlier lines ({n})",
});

const PAGE = 40;

/** The latest `count` lines, oldest first. The server caps an answer, so they come in pages. */
async function latestLines(campaign: Campaign<VegaView>, account: string, count: number) {
  const pages = await Promise.all(
    Array.from({ length: count / PAGE }, (_, page) =>
      campaign.ask("statement", { account, offset: page * PAGE, limit: PAGE }),
    ),
  );
  const total = pages[0]?.total ?? 0;
  return { account, total, lines: pages.reverse().flatMap(({ lines }) => lines) };
}

/**
 * A statement is work for the server, so it is not read again at each of the hall's moves. PX that
 * come to an army on a CT leave no trace but in the PP, and a stock picked up as it is produced
 * none but in the zone's hour.
 */
function signsOfChange(view: VegaView, account: string): unknown[] {
  const id = account.slice(account.indexOf(":") + 1);
  const holder = account.startsWith("zone:") ? view.zones[id] : view.armies[id];
  return [holder, view.alliances, view.seq, lastCorrection(view)];
}

function Line({ view, line }: { view: VegaView; line: LedgerLine }) {
  return (
    <tr>
      <td>
        <b>{causeText(line)}</b>
        <p class="muted small">{circumstances(view, line).join(" · ")}</p>
        <p class="statement-sum small">{arithmeticText(line)}</p>
        <p class="muted small">
          {campaignTime(line.at_ms)} · {common("rule", { rule: line.rule })}
        </p>
      </td>
      <td class={line.by < 0 ? "numeral" : "numeral statement-gain"}>{signed(line.by)}</td>
      <td class="numeral">
        {line.balance} <Unit word={unitOf(line.account, line.balance)} />
      </td>
    </tr>
  );
}

/** `account` is "army:ID", "zone:ID", "alliance:ID" or "column:ID". Latest first, and kept up to date. */
export function Statement(props: { campaign: Campaign<VegaView>; account: string }) {
  const { campaign, account } = props;
  const view = useStore(campaign.view);
  const [count, setCount] = useState(PAGE);
  const { value, problem } = useAnswer(
    () => latestLines(campaign, account, count),
    [account, count, ...(view ? signsOfChange(view, account) : [])],
    50,
  );
  if (!view || value?.account !== account) {
    return problem ? <ProblemNotice problem={problem} /> : <p class="muted">{common("loading")}</p>;
  }
  if (value.total === 0) return <p class="muted">{t("empty")}</p>;
  const earlier = value.total - value.lines.length;
  return (
    <>
      <table class="statement">
        <thead>
          <tr class="eyebrow">
            <th>{t("cause")}</th>
            <th aria-label={t("change")}>+/−</th>
            <th>{t("balance")}</th>
          </tr>
        </thead>
        <tbody>
          {value.lines
            .map((line, index) => <Line key={earlier + index} {...{ view, line }} />)
            .reverse()}
        </tbody>
      </table>
      {earlier > 0 && (
        <Button onClick={() => setCount(count + PAGE)}>{t("earlier", { n: earlier })}</Button>
      )}
    </>
  );
}
