// V10: what each side says of a battle's score.
import type { VegaCommand } from "wire/vega";
import { ArmyLabel, sideTint } from "../labels";
import { playerName } from "./people/player";
import "./sheets.css";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { AllianceLabel } from "../labels";
import type { Amounts, Claim, Sheet, VegaView } from "../view";
import { allianceName, armyName } from "../words";

const t = dictionary("vega.referee.sheets", {
  victor: "Victory: {winner}",
  draw: "A draw",
  recovered: "{army} recovers {px} PX",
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

export function splitText(view: VegaView, weights: Amounts): string {
  const parts = Object.entries(weights).map(([id, n]) => `${playerName(view, id)}\u00a0${n}`);
  return t("split", { parts: parts.join(", ") });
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
      {weights && <p class="muted">{splitText(view, weights)}</p>}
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
        <ArmyLabel view={view} id={by} />
      </p>
      <p class="muted clip">{view.armies[by]?.commander}</p>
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
