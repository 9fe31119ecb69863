// Blank sheets on which two players write a battle's result, in the order of the desk's form.
import "./results.css";
import { range } from "../chart/geometry";
import { inOrder } from "../chart/model";
import { AllianceLabel } from "../labels";
import type { VegaView } from "../view";
import { term } from "../words";
import { field } from "../words/commands";
import { Blanks, lossesText, Sheet } from "./parts";
import { t } from "./words";

/** With more alliances than this, the name is written by hand. */
const MOST_TICKED = 4;

const Box = ({ label }: { label: string }) => <span class="write-here">{label}</span>;

function Side({ view, side }: { view: VegaView; side: "attacker" | "defender" }) {
  const alliances = inOrder(view.alliances);
  return (
    <div class="result-side">
      <div>
        <h3>{term(side)}</h3>
        {alliances.length > MOST_TICKED ? (
          <Box label={field("alliance")} />
        ) : (
          alliances.map(({ id }) => (
            <p key={id} class="line tick">
              <AllianceLabel view={view} id={id} />
            </p>
          ))
        )}
      </div>
      <Blanks columns={[t("kinds"), t("collected"), t("stolen"), t("retreat")]} rows={3} />
      <div class="result-score">
        <Box label={term("vp")} />
        <Box label={t("signature")} />
        <p class="line tick">{t("gaveUp")}</p>
      </div>
    </div>
  );
}

function ResultSlip({ view }: { view: VegaView }) {
  return (
    <article class="result-slip">
      <header>
        <div>
          <p class="clip sheet-campaign">{view.name}</p>
          <h2>{t("result")}</h2>
        </div>
        <Box label={field("zone")} />
        <Box label={t("round")} />
        <Box label={t("ended")} />
      </header>
      <Side view={view} side="attacker" />
      <Side view={view} side="defender" />
      <footer>
        <p>{lossesText(view.settings)}</p>
        <p class="line tick">{t("entered")}</p>
      </footer>
    </article>
  );
}

export function ResultSheets({ view, pages }: { view: VegaView; pages: number }) {
  return range(pages).map((page) => (
    <Sheet key={page} class="result-slips">
      <ResultSlip view={view} />
      <ResultSlip view={view} />
    </Sheet>
  ));
}
