// M1: a request, and the dice rolled for it.

import type { Id } from "../../../lib/protocol";
import { UnitIcon } from "../board/units";
import { When } from "../panels/when";
import { Who } from "../panels/who";
import { systemName, unitName } from "../words/names";
import type { AtMail } from "./seat";
import type { Purpose, Roll, RollRequest } from "./view";
import { mailCommands } from "./words/commands";
import { purposeName } from "./words/events";
import { t } from "./words/screens";

function Dice({ faces, hitsOn = Infinity }: { faces: number[]; hitsOn?: number }) {
  return (
    <span class="row dice">
      {faces.map((face, at) => (
        <b key={at} class={face >= hitsOn ? "die-hit" : undefined}>
          {face}
          {face >= hitsOn && <span class="visually-hidden"> {t("hit")}</span>}
        </b>
      ))}
    </span>
  );
}

export function Hits({ roll }: { roll?: Roll }) {
  if (roll?.hits === undefined) return null;
  return <b class={roll.hits ? "chip tone-warn" : "chip"}>{t("hits", { n: roll.hits })}</b>;
}

/** The dice, unit by unit where they were dealt. */
export function RollView({ roll, hitsOn }: { roll: Roll; hitsOn?: number }) {
  const counted = roll.needed || roll.faces.length;
  const cut = roll.faces.slice(counted);
  return (
    <div class="row dealt">
      {roll.dealt?.map(({ unit, hits_on, faces }, at) => (
        <div key={at}>
          <small class="muted">
            <UnitIcon unit={unit} /> {unitName(unit)} {hits_on}+
          </small>
          <Dice faces={faces} hitsOn={hits_on} />
        </div>
      )) ?? <Dice faces={roll.faces.slice(0, counted)} hitsOn={hitsOn} />}
      {cut.length > 0 && (
        <div>
          <small class="muted">{t("cut")}</small>
          <s>
            <Dice faces={cut} />
          </s>
        </div>
      )}
    </div>
  );
}

export function requestTitle(number: string | number, of: { purpose: Purpose; reason?: string }) {
  return `#${number} · ${of.reason ?? purposeName(of.purpose)}`;
}

export function RequestCard(props: AtMail & { number: string; request: RollRequest }) {
  const { table, number, request } = props;
  const { view, EntryButton } = table;
  const { system, hits_on, rolls = {} } = request;
  const title = [
    requestTitle(number, request),
    system && systemName(view, system),
    hits_on && `${hits_on}+`,
  ];
  const row = (id: Id, roll?: Roll) => (
    <div key={id} class="stack snug">
      <p class="row">
        <Who {...{ view, id }} />
        {roll ? <Hits roll={roll} /> : <span class="muted">{t("awaited")}</span>}
      </p>
      {roll && <RollView roll={roll} hitsOn={hits_on} />}
    </div>
  );
  return (
    <article class="inset letter">
      <h3>{title.filter(Boolean).join(" · ")}</h3>
      <When table={table} ms={request.at_ms} />
      {Object.keys(request.dice).map((id) => row(id, rolls[id]))}
      {EntryButton && view.legal?.withdraw_request?.requests.includes(Number(number)) && (
        <div>
          <EntryButton
            campaign={table.campaign}
            command={{ type: "withdraw_request", request: Number(number) }}
          >
            {mailCommands("withdraw_request")}
          </EntryButton>
        </div>
      )}
    </article>
  );
}
