// Each commander's record, and every battle.

import type { Id } from "../../../lib/protocol";
import { campaignTime } from "../../../lib/time";
import { Icon } from "../../../lib/ui/icon";
import { type Column, Table } from "../../../lib/ui/table";
import { inOrder } from "../chart/model";
import { AllianceLabel, PlaceLabel } from "../labels";
import type { HallFigures, VegaView } from "../view";
import { HallWaits, PlayerWaits } from "../waits";
import { term } from "../words";
import { field } from "../words/commands";
import { type Battle, figuresOf, wasFought } from "./chronicle";
import { armiesOn } from "./exports";
import { CommanderLabel, type Told } from "./summary";
import { t } from "./words";

export function AllianceRecords({ chronicle, alliance }: Told & { alliance: Id }) {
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
              <CommanderLabel view={view} id={row.id} />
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

export function Waits({ view, figures }: { view: VegaView; figures: HallFigures }) {
  const rows = inOrder(view.armies).flatMap(({ id, figures }) =>
    figures ? { ...figures, label: <CommanderLabel view={view} id={id} /> } : [],
  );
  return (
    <>
      <HallWaits figures={figures} />
      <PlayerWaits rows={rows} />
    </>
  );
}

function sideOf(view: VegaView, battle: Battle, alliance: Id) {
  return (
    <>
      <AllianceLabel view={view} id={alliance} />{" "}
      {wasFought(battle) && battle.winner === alliance && (
        <span class="chip tone-good">
          <Icon name="flag" /> {t("result")}
        </span>
      )}
      <small>{armiesOn(view, battle, alliance).join(" · ")}</small>
    </>
  );
}

const scoreOf = ({ vp, attacker, defender, how, spoils: px }: Battle) => (
  <>
    {vp ? <span class="numeral">{`${vp[attacker]} – ${vp[defender]}`}</span> : t(how)}
    {how === "draw" && <small>{t("draw")}</small>}
    {!!px && <small>{t("spoilsOf", { px })}</small>}
  </>
);

export function Battles({ chronicle: { view, battles } }: Told) {
  if (battles.length === 0) return <p class="muted">{t("noBattles")}</p>;
  const place = ({ zone, at_ms }: Battle) => (
    <>
      <PlaceLabel view={view} id={zone} />
      <small>{campaignTime(at_ms)}</small>
    </>
  );
  const columns: Column<Battle>[] = [
    [field("zone"), place],
    [term("attacker"), (battle) => sideOf(view, battle, battle.attacker)],
    [term("vp"), scoreOf, "report-score"],
    [term("defender"), (battle) => sideOf(view, battle, battle.defender)],
  ];
  return <Table class="report-battles" rows={battles} columns={columns} />;
}
