// Whose turn it is, and who is next.

import { useNow } from "../../../lib/hooks";
import type { Id } from "../../../lib/protocol";
import { countdown } from "../../../lib/time";
import { tint } from "../../common/colour";
import { ArmyTag } from "../chart/emblem";
import { Glyph } from "../chart/icons";
import { isPaced } from "../chart/model";
import { tableNumber } from "../chart/names";
import { shortPlace } from "../labels";
import type { VegaView } from "../view";
import { armyName, placeName, playerName, term } from "../words";
import { Digits } from "./heading";
import { longestName } from "./lineup";
import type { Live } from "./scene";
import { Snug } from "./snug";
import { Deadline } from "./week";
import { t } from "./words";

const HURRY_MS = 10_000;

function Countdown({ campaign, ends_ms }: Pick<Live, "campaign"> & { ends_ms: number }) {
  const left = ends_ms - useNow(campaign, 250);
  return (
    <span class="turn-timer" data-hurry={left <= HURRY_MS}>
      <Digits text={countdown(left)} />
    </span>
  );
}

/** An army as a row: its chip, its name, and its table. */
export function Whereabouts(props: { view: VegaView; id: Id; name?: string }) {
  const { view, id, name = armyName(view, id) } = props;
  const army = view.armies[id];
  if (!army) return null;
  const zone = view.zones[army.at];
  return (
    <>
      <ArmyTag view={view} id={id} />
      <Snug text={name} />
      <span
        class="wall-row where"
        role="img"
        aria-label={army.away ? term("away") : placeName(view, army.at)}
        data-away={army.away}
        data-engaged={army.engaged}
      >
        {army.engaged && <Glyph name="battle" />}
        {army.away ? term("away") : zone ? tableNumber(army.at, zone) : <Glyph name="space" />}
      </span>
    </>
  );
}

function Interval({ view }: { view: VegaView }) {
  const battles = Object.keys(view.battles).length;
  const text = view.finished ? "over" : view.round.number ? "roundOver" : "noRound";
  return (
    <section class="turn turn-idle">
      <p>{t(text)}</p>
      {battles > 0 && (
        <p class="turn-battles">
          <Glyph name="battle" /> {t("battles", { n: battles })}
        </p>
      )}
    </section>
  );
}

export function Turn({
  campaign,
  view,
  byPlayer = isPaced(view.settings),
}: Live & { byPlayer?: boolean }) {
  const { turn = "", next, ends_ms } = view.round;
  const order = view.round.order.filter(
    (id) => !view.armies[id]?.away && !view.armies[id]?.retired,
  );
  const army = view.armies[turn];
  if (view.settings.season) return <Deadline {...{ campaign, view }} />;
  if (!army || view.finished) return <Interval view={view} />;
  return (
    <section
      class="turn tinted"
      data-endless={longestName(view, [turn, next ?? turn]) === "endless"}
      style={tint(view.alliances[army.alliance]?.colour)}
    >
      <div class="turn-now" key={turn}>
        <h2 class="wall-row wall-label">
          {t("turn")}
          {ends_ms === undefined ? (
            <span>
              {order.indexOf(turn) + 1} / {order.length}
            </span>
          ) : (
            <Countdown campaign={campaign} ends_ms={ends_ms} />
          )}
        </h2>
        <p class="wall-row turn-army">
          <Snug text={armyName(view, turn)} least={0.6} />
        </p>
        <p class="turn-who wall-row">
          <ArmyTag view={view} id={turn} />
          <Snug text={playerName(view, turn)} />
          <span>{shortPlace(view, army.at)}</span>
        </p>
      </div>
      <div class="turn-next">
        <h2 class="wall-row wall-label">{t("next")}</h2>
        <p class="wall-row">
          {next ? (
            <Whereabouts
              view={view}
              id={next}
              name={byPlayer ? playerName(view, next) : undefined}
            />
          ) : (
            <span class="muted">{t("lastToPlay")}</span>
          )}
        </p>
      </div>
    </section>
  );
}
