// M1: the dice bot's tab. Open requests, every roll, their distribution, and the proof.

import { useState } from "preact/hooks";
import { language } from "../../../lib/i18n";
import { CopyButton } from "../../../lib/ui/copy";
import { SelectField } from "../../../lib/ui/fields";
import { OlderButton, useLog } from "../panels/log";
import { Part } from "../panels/part";
import { When } from "../panels/when";
import { Who } from "../panels/who";
import { fieldNames } from "../words/commands";
import { playerOptions } from "../words/names";
import { Hits, RequestCard, RollView, requestTitle } from "./rolls";
import type { AtMail } from "./seat";
import type { DiceBot, MailEvent, MailView } from "./view";
import { t } from "./words/screens";

type Rolled = Extract<MailEvent, { type: "rolled" }>;

function Distribution({ view }: { view: MailView }) {
  const [whose, setWhose] = useState("");
  const { tally } = view.dice;
  const rows = Object.entries(tally).filter(([id]) => !whose || id === whose);
  const counts = Array.from({ length: 10 }, (_, at) =>
    rows.reduce((sum, [, faces]) => sum + (faces[at] ?? 0), 0),
  );
  const n = counts.reduce((sum, count) => sum + count);
  const pips = counts.reduce((sum, count, at) => sum + count * (at + 1), 0);
  const mean = n ? (pips / n).toLocaleString(language.value, { maximumFractionDigits: 2 }) : "–";
  const top = Math.max(1, ...counts);
  return (
    <Part title={t("distribution")}>
      <SelectField
        label={fieldNames("player")}
        blank={t("everyone")}
        options={playerOptions(view, Object.keys(tally))}
        value={whose}
        onChange={setWhose}
      />
      <div class="histogram" style={{ "--even": n / 10 / top }}>
        {counts.map((count, at) => (
          <div key={at} role="img" aria-label={t("face", { face: at + 1, n: count })}>
            <small>{count}</small>
            <i style={{ "--share": count / top }} />
            <b class="numeral">{at + 1}</b>
          </div>
        ))}
      </div>
      <p class="muted">{t("mean", { n, mean })}</p>
    </Part>
  );
}

function Proof({ dice: { commitment, seed } }: { dice: DiceBot }) {
  if (!commitment) return null;
  return (
    <Part title={t("proof")}>
      {!seed && <p>{t("sealed")}</p>}
      <code class="inset proof">{commitment}</code>
      {seed && <p>{t("revealed")}</p>}
      {seed && <code class="inset proof">printf %s {seed} | sha256sum</code>}
      <CopyButton text={() => commitment}>{t("copyHash")}</CopyButton>
    </Part>
  );
}

/** It needs nothing from this server, which is the point. */
function checkLine(seed: string, { request, player, faces, salt }: Rolled): string {
  const digits = `printf %s "${seed}:${request}:${player}:$i${salt ? `:${salt}` : ""}" | sha256sum | cut -c1-12`;
  return `for i in $(seq ${faces.length}); do echo $((0x$(${digits}) % 10 + 1)); done`;
}

function AllRolls({ table }: AtMail) {
  const { view } = table;
  const { seed, requests } = view.dice;
  const log = useLog<Rolled>(table, "rolled", 12);
  return (
    <Part title={t("rolls")}>
      {log.lines.map((roll) => (
        <article key={`${roll.request} ${roll.player}`} class="inset letter">
          <h3>{requestTitle(roll.request, roll)}</h3>
          <When table={table} ms={roll.at_ms} />
          <p class="row">
            <Who view={view} id={roll.player} />
            <Hits roll={roll} />
            {roll.by_gm && <span class="muted">{t("byGm")}</span>}
          </p>
          <RollView roll={roll} hitsOn={requests[roll.request]?.hits_on} />
          {roll.salt && <small class="muted proof">{t("salt", { salt: roll.salt })}</small>}
          {seed && roll.faces.length > 0 && (
            <details>
              <summary>{t("check")}</summary>
              <code class="inset proof">{checkLine(seed, roll)}</code>
              <CopyButton text={() => checkLine(seed, roll)}>{t("copyLine")}</CopyButton>
            </details>
          )}
        </article>
      ))}
      <OlderButton log={log} />
    </Part>
  );
}

export function DicePanel({ table }: AtMail) {
  const { view } = table;
  const open = Object.entries(view.dice.requests).filter(([, request]) => request.open);
  return (
    <>
      {open.map(([number, request]) => (
        <RequestCard key={number} {...{ table, number, request }} />
      ))}
      <Distribution view={view} />
      <Proof dice={view.dice} />
      <AllRolls table={table} />
    </>
  );
}
