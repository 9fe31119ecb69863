// V10: what each side says of a battle's score.
import type { VegaCommand } from "wire/vega";
import { PlayerLabel } from "./people/player";
import "./sheets.css";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { AllianceLabel, sideTint } from "../labels";
import type { Amounts, Claim, Sheet, VegaView } from "../view";
import { allianceName, armyName, playerName } from "../words";
import { figure, veiled } from "./veil";

const t = dictionary("vega.referee.sheets", {
  victor: "Victory: {winner}",
  draw: "A draw",
  recovered: "{army} recovers {px} [PX]",
  submitted: "{alliance} has not answered.",
  disputed: "{alliance} disputes it, and gives no score.",
  use: "Take this score",
  concedes: "{alliance} gives up",
  split: "The winners’ split: {parts}",
});

export type Closing = Extract<VegaCommand, { type: "result" | "concede" }>;

/** The command that confirms a sheet, or one side's. */
export function closingOf({ result, concede }: Partial<Sheet | Claim> = {}): Closing | undefined {
  return concede ? { type: "concede", ...concede } : result && { type: "result", ...result };
}

/** Its parts are the winners' own affair. */
export function Split({ view, weights }: { view: VegaView; weights: Amounts }) {
  const parts = Object.entries(weights).map(([id, n]) => `${playerName(view, id)}\u00a0${n}`);
  return <>{t("split", { parts: useStore(veiled) ? figure() : parts.join(", ") })}</>;
}

type Verdict = {
  view: VegaView;
  winner?: Id;
  concedes?: Id;
  recovered?: Amounts;
  weights?: Amounts;
};

/** Who wins by the server's word, in one line. */
export function Victor({ view, winner, concedes, recovered = {}, weights }: Verdict) {
  const label = winner && <AllianceLabel view={view} id={winner} />;
  return (
    <>
      <p class="victor">{label ? t.rich("victor", { winner: label }) : t("draw")}</p>
      {concedes && <p>{t("concedes", { alliance: allianceName(view, concedes) })}</p>}
      {weights && (
        <p class="muted">
          <Split {...{ view, weights }} />
        </p>
      )}
      {Object.entries(recovered).map(([id, px]) => (
        <p key={id} class="muted">
          {t("recovered", { army: armyName(view, id), px })}
        </p>
      ))}
    </>
  );
}

export function Tally({ view, sides, vp }: { view: VegaView; sides: Id[]; vp: Amounts }) {
  return sides.map((id) => (
    <p key={id} class="spread tally">
      <AllianceLabel view={view} id={id} /> <b class="numeral">{vp[id]}</b>
    </p>
  ));
}

interface Props {
  view: VegaView;
  zone?: Id;
  onUse?: false | ((command: Closing) => void);
}

function Said({ view, sides, claim, onUse }: Props & { sides: Id[]; claim: Claim }) {
  const { by, vp, winner, concedes, recovered } = claim;
  const closing = closingOf(claim);
  return (
    <>
      <p>
        <PlayerLabel view={view} id={by} />
      </p>
      {!concedes && <Tally {...{ view, sides, vp }} />}
      <Victor {...{ view, winner, concedes, recovered }} weights={closing?.weights} />
      {onUse && closing && <Button onClick={() => onUse(closing)}>{t("use")}</Button>}
    </>
  );
}

/** Each side's sheet beside the other's, until they agree. */
export function Claims(props: Props) {
  const { view, zone = "" } = props;
  const { attacker = "", defender = "", sheet } = view.battles[zone] ?? {};
  if (!sheet || sheet.status === "agreed") return null;
  const { status, claims } = sheet;
  const sides = [attacker, defender];
  return (
    <div class="claims clip-labels">
      {sides.map((side) => (
        <div key={side} class="stack claim small tinted" style={sideTint(view, side)}>
          {claims[side] ? (
            <Said {...props} sides={sides} claim={claims[side]} />
          ) : (
            <p class="muted">{t(status, { alliance: allianceName(view, side) })}</p>
          )}
        </div>
      ))}
    </div>
  );
}
