// What a command would do, in words, from the server's preview of it.

import type { ComponentProps } from "preact";
import { dictionary } from "../../../../lib/i18n";
import { applyPatch } from "../../../../lib/patch";
import type { Id, Preview } from "../../../../lib/protocol";
import { Icon } from "../../../../lib/ui/icon";
import { Notice } from "../../../../lib/ui/notice";
import { inOrder } from "../../chart/model";
import type { Account } from "../../labels";
import { AccountLabel, AllianceLabel, sideTint } from "../../labels";
import type { VegaEvent, VegaView } from "../../view";
import { eventText, placeName } from "../../words";
import { unit } from "../../words/own";
import type { VegaDraft } from "../commands/editor";
import { Tally } from "../sheets";

const t = dictionary("vega.referee.entry.outcome", {
  wins: "Victory for",
  more: "More VP: {alliance}",
  level: "Equal VP",
  yields: "{alliance} gives up",
  over: "over {loser}",
  margin: "by a margin of {n} VP",
  draw: "A draw",
  drawMore: "Nobody loses [PX], and {attacker} falls back.",
  spoils: "Spoils: {px} [PX], of which {stock} from the [table]’s stock.",
  recovery: "recovers {px} [PX]",
  loss: "loses {px} of {carried} [PX] ({percent}%)",
  extraction: "loses the last {px} [PX]",
  share: "receives {px} [PX] of the spoils",
  conversion: "converts {px} [PX] into [PP]",
  retreated: "retreats to {to}",
  withdrew: "withdraws [into space>to space]",
  extracted: "has no retreat, and is extracted",
  die: "The server will roll the die. Unless it shows a 1:",
  drawn: "Round {number} begins.",
});

/** These are told by the verdict or beside their army, and need no sentence of their own. */
const TOLD = ["ledger", "spoils", "retreated", "extracted", "converted"];

type Ending = Extract<VegaEvent, { type: "battle_ended" }>;

function Headline({ view, winner, attacker, defender, margin }: Ending & { view: VegaView }) {
  const loser = <AllianceLabel view={view} id={winner === attacker ? defender : attacker} />;
  return (
    <div class="verdict tinted" style={sideTint(view, winner)}>
      <p class="eyebrow">{t(winner ? "wins" : "draw")}</p>
      {winner && (
        <p class="verdict-winner">
          <AllianceLabel view={view} id={winner} />
        </p>
      )}
      <p>{winner ? t.rich("over", { loser }) : t.rich("drawMore", { attacker: loser })}</p>
      {!!margin && <p>{t.rich("margin", { n: <b>{margin}</b> })}</p>}
    </div>
  );
}

/** All that can be said with no server to ask: who has more, or who gives up. */
export function Lead({ view, command }: { view: VegaView; command: VegaDraft }) {
  const label = (id = "") => ({ alliance: <AllianceLabel view={view} id={id} /> });
  if (command.type === "concede")
    return <p class="victor">{t.rich("yields", label(command.alliance))}</p>;
  const scores = Object.entries(command.type === "result" ? (command.vp ?? {}) : {});
  const [first, second] = scores.sort(([, a], [, b]) => b - a);
  if (!first || !second) return null;
  return (
    <p class="victor">{first[1] > second[1] ? t.rich("more", label(first[0])) : t("level")}</p>
  );
}

export function Typed({ view, command }: { view: VegaView; command: VegaDraft }) {
  const { vp = {} } = command.type === "result" ? command : {};
  return (
    <div class="verdict">
      <Tally {...{ view, vp }} sides={Object.keys(vp)} />
      <Lead {...{ view, command }} />
    </div>
  );
}

function noteOf(view: VegaView, army: Id, event: VegaEvent): string | undefined {
  if ((event.type === "retreated" || event.type === "extracted") && event.army === army) {
    if (event.type === "extracted") return t("extracted");
    return event.to === "space" ? t("withdrew") : t("retreated", { to: placeName(view, event.to) });
  }
  if (event.type !== "ledger" || event.account !== `army:${army}`) return undefined;
  const { cause, by, carried = 0, percent = 0 } = event;
  return t.find(cause === "spoils" ? "share" : cause, { px: Math.abs(by), carried, percent });
}

type Changed = ComponentProps<typeof AccountLabel> & {
  from?: number;
  to?: number;
  notes?: string[];
};

/** An army's PX may be veiled, and its notes then stand alone. */
function Change({ from, to, notes = [], ...account }: Changed) {
  const known = from !== undefined && to !== undefined;
  if ((!known || from === to) && notes.length === 0) return null;
  return (
    <li>
      <AccountLabel {...account} />
      {known && (
        <span class="numeral">
          {from !== to && (
            <>
              <span class="muted">{from}</span> <Icon name="arrow" />{" "}
            </>
          )}
          {to} <small>{unit(account.kind === "alliance" ? "pp" : "px", to)}</small>
        </span>
      )}
      {notes.length > 0 && <p class="muted small">{notes.join(" · ")}</p>}
    </li>
  );
}

function Changes({ view, preview }: { view: VegaView; preview: Preview<VegaEvent> }) {
  const after = applyPatch<VegaView>(view, preview.patch);
  const before = applyPatch<VegaView>(after, preview.before);
  const notes = (id: Id) => preview.events.flatMap((event) => noteOf(view, id, event) ?? []);
  const stocks = !preview.events.some(({ type }) =>
    ["battle_ended", "clock_advanced"].includes(type),
  );
  const armies = inOrder(before.armies);
  const bySide = inOrder(before.alliances).flatMap(({ id }) =>
    armies.filter(({ alliance }) => alliance === id),
  );
  const row = (
    kind: Account,
    id: Id,
    of: (view: VegaView) => number | undefined,
    notes?: string[],
  ) => (
    <Change key={`${kind}:${id}`} {...{ view, kind, id, notes }} from={of(before)} to={of(after)} />
  );
  return (
    <ul class="changes">
      {bySide.map(({ id }) => row("army", id, ({ armies }) => armies[id]?.px, notes(id)))}
      {stocks &&
        Object.keys(before.zones).map((id) => row("zone", id, ({ zones }) => zones[id]?.stock))}
      {Object.keys(before.alliances).map((id) => row("alliance", id, (it) => it.alliances[id]?.pp))}
    </ul>
  );
}

function Sentence({ view, event }: { view: VegaView; event: VegaEvent }) {
  if (event.type === "round") return <p>{t("drawn", { number: event.number })}</p>;
  if (event.type === "spoils") return <p>{t("spoils", event)}</p>;
  if (event.type === "battle_ended" && event.margin !== undefined) {
    return <Headline view={view} {...event} />;
  }
  return TOLD.includes(event.type) ? null : <p>{eventText(view, event)}</p>;
}

export function Outcome({ view, preview }: { view: VegaView; preview: Preview<VegaEvent> }) {
  const rolls = preview.random && preview.events.some(({ type }) => type === "shipped");
  // After a draw of the server's, what follows in the preview is only one way that it may go.
  const events = preview.events.filter(({ type }) => !preview.random || type === "round");
  const after = applyPatch<VegaView>(view, preview.patch);
  const named = {
    ...view,
    armies: { ...after.armies, ...view.armies },
    zones: { ...after.zones, ...view.zones },
  };
  return (
    <div class="stack outcome">
      {rolls && <Notice icon="dice">{t("die")}</Notice>}
      {events.map((event, index) => (
        <Sentence key={index} view={named} event={event} />
      ))}
      {(rolls || !preview.random) && <Changes {...{ view, preview }} />}
    </div>
  );
}
