// Each commander's record, and every battle.
import type { Id } from "../../../lib/protocol";
import { campaignTime } from "../../../lib/time";
import { Icon } from "../../../lib/ui/icon";
import { ArmyTag } from "../chart/emblem";
import { ranked } from "../chart/model";
import { AllianceLabel, PlaceLabel } from "../labels";
import type { VegaView } from "../view";
import { term } from "../words";
import { type Battle, figuresOf, wasFought } from "./chronicle";
import { armiesOn } from "./exports";
import type { Told } from "./summary";
import { t } from "./words";

function AllianceRecords({ chronicle, alliance }: Told & { alliance: Id }) {
  const { view, commanders } = chronicle;
  const figures = figuresOf(chronicle);
  const rows = commanders.filter((each) => each.alliance === alliance);
  return (
    <table class="report-records">
      <thead>
        <tr>
          <th>
            <AllianceLabel view={view} id={alliance} />
          </th>
          {figures.map((name) => (
            <th key={name}>{t(name)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">
              <span class="label">
                <ArmyTag view={view} id={row.id} />
                <span>
                  {row.name}
                  <small>
                    {[row.commander, row.retired && t("retired")].filter(Boolean).join(" · ")}
                  </small>
                </span>
              </span>
            </th>
            {figures.map((name) => (
              <td key={name} class={row[name] ? "numeral" : "numeral muted"} data-label={t(name)}>
                {row[name]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Commanders({ chronicle }: Told) {
  return (
    <>
      <p class="muted">{t("commandersHow")}</p>
      {ranked(chronicle.view).map(({ id }) => (
        <AllianceRecords key={id} chronicle={chronicle} alliance={id} />
      ))}
    </>
  );
}

function Side(props: { view: VegaView; battle: Battle; side: "attacker" | "defender" }) {
  const { view, battle, side } = props;
  const won = wasFought(battle) && battle.winner === battle[side];
  return (
    <td class={`report-${side}`}>
      <AllianceLabel view={view} id={battle[side]} />{" "}
      {won && (
        <span class="chip tone-good">
          <Icon name="flag" /> {t("result")}
        </span>
      )}
      <small>{armiesOn(view, battle, battle[side]).join(" · ")}</small>
    </td>
  );
}

function BattleRow({ view, battle }: { view: VegaView; battle: Battle }) {
  const { at_ms, zone, vp, attacker, defender, how, spoils: px } = battle;
  return (
    <tr>
      <td>
        <PlaceLabel view={view} id={zone} />
        <small>{campaignTime(at_ms)}</small>
      </td>
      <Side {...{ view, battle }} side="attacker" />
      <td class="report-score">
        {vp ? <span class="numeral">{`${vp[attacker]} – ${vp[defender]}`}</span> : t(how)}
        {how === "draw" && <small>{t("draw")}</small>}
        {!!px && <small>{t("spoilsOf", { px })}</small>}
      </td>
      <Side {...{ view, battle }} side="defender" />
    </tr>
  );
}

export function Battles({ chronicle: { view, battles } }: Told) {
  if (battles.length === 0) return <p class="muted">{t("noBattles")}</p>;
  return (
    <table class="report-battles">
      <thead>
        <tr>
          <th>{t("table")}</th>
          <th>{term("attacker")}</th>
          <th class="report-score">{term("vp")}</th>
          <th>{term("defender")}</th>
        </tr>
      </thead>
      <tbody>
        {battles.map((battle, index) => (
          <BattleRow key={index} view={view} battle={battle} />
        ))}
      </tbody>
    </table>
  );
}
