// What a command would do, in words, from the server's preview of it.

import type { ComponentChildren } from "preact";
import { dictionary } from "../../../../lib/i18n";
import { applyPatch } from "../../../../lib/patch";
import type { Id, Preview } from "../../../../lib/protocol";
import { Icon } from "../../../../lib/ui/icon";
import { Notice } from "../../../../lib/ui/notice";
import { tint } from "../../../common/colour";
import { inOrder } from "../../chart/model";
import { AllianceLabel, ArmyLabel, PlaceLabel } from "../../labels";
import type { VegaEvent, VegaView } from "../../view";
import { eventText, placeName } from "../../words";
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
  drawMore: "Nobody loses PX, and {attacker} falls back.",
  spoils: "Spoils: {px} PX, of which {stock} from the table’s stock.",
  recovery: "recovers {px} PX",
  loss: "loses {px} of {carried} PX ({percent}%)",
  extraction: "loses the last {px} PX",
  share: "receives {px} PX of the spoils",
  conversion: "converts {px} PX into PP",
  retreated: "retreats to {to}",
  withdrew: "withdraws into space",
  extracted: "has no retreat, and is extracted",
  die: "The server will roll the die. Unless it shows a 1:",
  drawn: "Round {number} begins.",
});

/** These are told by the verdict or beside their army, and need no sentence of their own. */
const TOLD = ["ledger", "spoils", "retreated", "extracted", "converted"];

interface Ending {
  winner?: Id;
  leaves: Id;
  margin?: number;
}

function Headline({ view, winner, leaves, margin }: Ending & { view: VegaView }) {
  const loser = <AllianceLabel view={view} id={leaves} />;
  return (
    <div class="verdict tinted" style={tint(view.alliances[winner ?? ""]?.colour)}>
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

interface ChangeProps {
  from?: number;
  to?: number;
  unit?: string;
  notes?: string[];
  children: ComponentChildren;
}

function Change({ from = 0, to = 0, unit, notes = [], children }: ChangeProps) {
  if (from === to && notes.length === 0) return null;
  return (
    <li>
      {children}
      {unit && (
        <span class="numeral">
          {from !== to && (
            <>
              <span class="muted">{from}</span> <Icon name="arrow" />{" "}
            </>
          )}
          {to} <small>{unit}</small>
        </span>
      )}
      {notes.length > 0 && <p class="muted">{notes.join(" · ")}</p>}
    </li>
  );
}

function Changes({ view, preview }: { view: VegaView; preview: Preview<VegaEvent> }) {
  const after = applyPatch<VegaView>(view, preview.patch);
  const before = applyPatch<VegaView>(after, preview.before);
  const notes = (id: Id) => preview.events.flatMap((event) => noteOf(view, id, event) ?? []);
  const purse = (id: Id) => {
    const [from, to] = [before, after].map(({ armies }) => armies[id]?.px);
    return from === undefined || to === undefined ? {} : { from, to, unit: "PX" };
  };
  const stocks = !preview.events.some(({ type }) =>
    ["battle_ended", "clock_advanced"].includes(type),
  );
  const armies = inOrder(before.armies);
  const bySide = inOrder(before.alliances).flatMap(({ id }) =>
    armies.filter(({ alliance }) => alliance === id),
  );
  return (
    <ul class="changes">
      {bySide.map(({ id }) => (
        <Change key={`army:${id}`} {...purse(id)} notes={notes(id)}>
          <ArmyLabel view={view} id={id} />
        </Change>
      ))}
      {Object.entries(stocks ? before.zones : {}).map(([id, { stock }]) => (
        <Change key={`zone:${id}`} from={stock} to={after.zones[id]?.stock} unit="PX">
          <PlaceLabel view={view} id={id} />
        </Change>
      ))}
      {Object.entries(before.alliances).map(([id, { pp }]) => (
        <Change key={`alliance:${id}`} from={pp} to={after.alliances[id]?.pp} unit="PP">
          <AllianceLabel view={view} id={id} />
        </Change>
      ))}
    </ul>
  );
}

function Sentence({ view, event }: { view: VegaView; event: VegaEvent }) {
  if (event.type === "round") return <p>{t("drawn", { number: event.number })}</p>;
  if (event.type === "spoils") return <p>{t("spoils", event)}</p>;
  if (event.type === "battle_ended" && event.margin !== undefined) {
    const { winner, attacker, defender, margin } = event;
    return (
      <Headline {...{ view, winner, margin }} leaves={winner === attacker ? defender : attacker} />
    );
  }
  return TOLD.includes(event.type) ? null : <p>{eventText(view, event)}</p>;
}

export function Outcome({ view, preview }: { view: VegaView; preview: Preview<VegaEvent> }) {
  const rolls = preview.random && preview.events.some(({ type }) => type === "shipped");
  // After a draw of the server's, what follows in the preview is only one way that it may go.
  const events = preview.events.filter(({ type }) => !preview.random || type === "round");
  const after = applyPatch<VegaView>(view, preview.patch);
  const named = { ...view, armies: { ...after.armies, ...view.armies } };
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
