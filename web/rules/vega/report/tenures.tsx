// A ribbon for each table, in the colours and emblems of those who held it.
import { scaleLinear } from "d3-scale";
import { campaignTime, DAY } from "../../../lib/time";
import { tint } from "../../common/colour";
import { Emblem } from "../chart/emblem";
import { inOrder } from "../chart/model";
import { PlaceLabel } from "../labels";
import type { VegaView } from "../view";
import { allianceName } from "../words";
import type { Tenure } from "./chronicle";
import type { Told } from "./summary";
import { t } from "./words";

function Stretch({ view, tenure }: { view: VegaView; tenure: Tenure }) {
  const end = Math.max(1, view.clock.now_ms);
  const { alliance, from_ms, to_ms = end } = tenure;
  const percent = scaleLinear([0, end], ["0%", "100%"]);
  const place = { left: percent(from_ms), width: percent(to_ms - from_ms) };
  const [from, to] = [campaignTime(from_ms), campaignTime(to_ms)];
  const text = t("tenure", { alliance: allianceName(view, alliance), from, to });
  const style = { ...tint(view.alliances[alliance]?.colour), ...place };
  return (
    <span role="img" aria-label={text} title={text} style={style}>
      <Emblem alliance={view.alliances[alliance]} />
    </span>
  );
}

export function Tenures({ chronicle: { view, tenures } }: Told) {
  return (
    <div class="stack small report-tenures">
      {inOrder(view.zones).map(({ id }) => (
        <div key={id}>
          <PlaceLabel view={view} id={id} />
          <div class="report-ribbon">
            {tenures[id]?.map((tenure, index) => (
              <Stretch key={index} view={view} tenure={tenure} />
            ))}
          </div>
        </div>
      ))}
      <div>
        <span />
        <p class="spread muted">
          {[0, 0.5, 1].map((share) => (
            <span key={share}>{campaignTime(share * view.clock.now_ms, DAY)}</span>
          ))}
        </p>
      </div>
    </div>
  );
}
