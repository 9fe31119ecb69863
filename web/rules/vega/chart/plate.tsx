// What stands on a zone: its plate, the signs above it, and the armies' chips below.

import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { heading } from "../words/own";
import {
  CHIP,
  type Chip,
  NAME,
  PLATE,
  type Plate,
  SIGN,
  type Sign,
  STAKE_SIZE,
  stakeText,
  TITLE,
} from "./arrange";
import { centred, clamp, type Placement, type Point } from "./geometry";
import { Stroke } from "./icons";
import { armyName, type ChartBattle, type ChartView, type ChartZone, objectiveOn } from "./model";
import { armyTags, ems, ownName, shorten, tableNumber } from "./names";

const placed = ({ x, y, scale }: Placement) => ({
  transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale.toFixed(3)})`,
});

type Lettering = Partial<Point> & { text: string; size: number; room: number; class?: string };

/** Text centred on a point by its capitals, made smaller if it would outgrow its room. */
function Figure({ text, room, size: most, y = 0, ...rest }: Lettering) {
  const size = Math.min(most, room / ems(text));
  return (
    <text y={y + size * 0.345} font-size={size} {...rest}>
      {text}
    </text>
  );
}

function Fight({ view, battle, width }: { view: ChartView; battle: ChartBattle; width: number }) {
  const weather = battle.weather !== "clear" && battle.weather;
  const middle = (width - (weather ? 26 : 0)) / 2;
  const side = (id: string, x: number) => <Shape of={view.alliances[id]} x={x} size={16} />;
  return (
    <>
      <Stroke name="battle" x={middle} size={24} />
      {middle > 30 && side(battle.attacker, middle - 24)}
      {middle > 30 && side(battle.defender, middle + 24)}
      {weather && <Stroke name={weather} x={width - 17} size={22} />}
    </>
  );
}

function Signboard(props: { view: ChartView; id: string; sign: Sign; compact: boolean }) {
  const { view, id, sign } = props;
  const { kind, x, width } = sign;
  const objective = kind === "objective" && objectiveOn(view, id);
  const battle = kind === "battle" ? view.battles[id] : undefined;
  const zone = view.zones[id];
  const glyph = kind === "forecast" ? (zone?.forecast ?? "clear") : kind;
  const y = sign.y + SIGN.height / 2;
  return (
    <g
      class="chart-sign"
      data-kind={kind}
      data-phase={battle?.phase}
      data-weather={battle?.weather}
      transform={`translate(${x} ${y})`}
    >
      <rect y={-SIGN.height / 2} width={width} height={SIGN.height} rx={8} />
      {battle ? (
        <Fight view={view} battle={battle} width={width} />
      ) : glyph === "name" ? (
        <Figure
          text={(zone && ownName(id, zone)) ?? ""}
          x={width / 2}
          size={TITLE.size}
          room={TITLE.most}
        />
      ) : (
        <Stroke name={glyph} x={15} size={22} />
      )}
      {kind === "ct" && width > SIGN.height && (
        <Figure text={heading("ct")} x={42} size={24} room={28} />
      )}
      {objective && (
        <Figure
          text={stakeText(objective, props.compact)}
          x={width / 2 + 12}
          size={STAKE_SIZE}
          room={width}
        />
      )}
    </g>
  );
}

/** The part of the collector's hour that is left, in steps too fine to see but rare to redraw. */
function hourLeft(zone: ChartZone, period_s: number, now: number): number | undefined {
  if (zone.next_ms === undefined || zone.yield === 0 || !period_s) return undefined;
  return Math.ceil(clamp((zone.next_ms - now) / (period_s * 1000), 0, 1) * 120);
}

function Takings({ view, zone }: { view: ChartView; zone: ChartZone }) {
  const owner = view.alliances[zone.owner ?? ""];
  const income = zone.closed
    ? "–"
    : zone.yield === undefined
      ? "?"
      : `+${zone.yield + (zone.bonus ?? 0)}`;
  if (!owner && !zone.stock)
    return <Figure class="chart-yield" text={income} x={28} size={38} room={46} />;
  const look = zone.bonus ? "chart-yield chart-boosted" : "chart-yield";
  return (
    <g class={zone.stock ? "chart-stock" : "chart-stock chart-empty"}>
      <Stroke name="px" x={11} y={-12} size={19} />
      <Figure text={`${zone.stock}`} x={35} y={-12} size={33} room={33} />
      <Shape of={owner} x={11} y={16} size={15} />
      <Figure class={look} text={income} x={34} y={16} size={23} room={28} />
    </g>
  );
}

export function ZonePlate(props: { view: ChartView; plate: Plate; compact: boolean; now: number }) {
  const { view, plate, compact } = props;
  const zone = view.zones[plate.id];
  if (!zone) return null;
  const owner = view.alliances[zone.owner ?? ""];
  const left = hourLeft(zone, view.settings.period_s, props.now);
  const [width, half] = [compact ? PLATE.height : PLATE.width, PLATE.height / 2];
  const dial = compact && owner ? { y: -6, size: 31 } : { size: 38 };
  const style = { ...placed(plate), ...tint(owner?.colour) };
  return (
    <g class="chart-plate tinted" data-zone={plate.id} data-owner={zone.owner} style={style}>
      <rect class="chart-tablet" {...centred(width, PLATE.height)} rx={half} />
      <g class="chart-dial" transform={`translate(${half - width / 2} 0)`}>
        <circle class="chart-disc" r={left === undefined ? 27 : 22.5} />
        {left !== undefined && <circle class="chart-track" r={26.5} />}
        {left !== undefined && (
          <circle class="chart-ring" r={26.5} pathLength={120} stroke-dasharray={`${left} 120`} />
        )}
        <Figure text={tableNumber(plate.id, zone)} {...dial} room={36} />
        {compact && <Shape of={owner} y={14} size={11} />}
      </g>
      {!compact && <Takings view={view} zone={zone} />}
      {plate.signs.map((sign) => (
        <Signboard key={sign.kind} id={plate.id} {...{ view, sign, compact }} />
      ))}
    </g>
  );
}

/** The ring around a chip. It lies under every piece, and so hides none. */
export function ArmyMark({ chip }: { chip: Chip }) {
  const box = centred(chip.width + 6, CHIP.height + 6);
  return <rect class="chart-mark" {...box} rx={9} style={placed(chip)} />;
}

export function ArmyChip({ view, chip }: { view: ChartView; chip: Chip }) {
  const [id = ""] = chip.armies;
  const alliance = view.alliances[chip.alliance];
  const { width } = chip;
  const [x, y] = [-width / 2, -CHIP.height / 2];
  const label =
    chip.armies.length > 1 ? `×${chip.armies.length}` : (armyTags(view.armies)[id] ?? "");
  const style = { ...placed(chip), ...tint(alliance?.colour) };
  return (
    <g
      class="chart-chip tinted"
      data-army={chip.counted ? undefined : id}
      data-at={chip.place}
      style={style}
    >
      {width > CHIP.width && (
        <g class="chart-label">
          <rect class="chart-strip" x={x} y={y} width={width} height={CHIP.height} rx={6} />
          <text x={x + CHIP.width + NAME.margin} y={NAME.size * 0.345} font-size={NAME.size}>
            {shorten(armyName(view, id), NAME.most)}
          </text>
        </g>
      )}
      <rect class="chart-badge" x={x} y={y} width={CHIP.width} height={CHIP.height} rx={6} />
      <Shape of={alliance} x={x + 13} size={14} />
      <Figure text={label} x={x + 38} size={26} room={31} />
    </g>
  );
}
