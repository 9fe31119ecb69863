// V15: a table is mended or added on the editor's own map, which shows it as it would be.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { NumberField, TextField } from "../../../../lib/ui/fields";
import { useSize } from "../../../../lib/ui/size";
import type { ChartView } from "../../chart/model";
import { zoneIds } from "../../options";
import { Survey } from "../../survey/survey";
import { toggled, ZoneFields } from "../../survey/zone-fields";
import type { VegaView } from "../../view";
import { term } from "../../words";
import { field } from "../../words/commands";
import { bound, type Editor, type VegaDraft } from "./editor";
import { Owner } from "./hand-fields";

const t = dictionary("vega.referee.commands.map-form", {
  number: "Number",
  choose: "Choose [a table] on the map.",
});

/** In pixels. The form may have half a dialog, which no media query can tell. */
const SIDE_BY_SIDE = 704;

type Mending = "set_zone" | "add_zone";

/** The fields that this form draws itself. */
export const SURVEYED = "zone name yield recovery adjacent features planet owner brief".split(" ");

/** And these, only where the planet has a picture. */
export const SPOT = ["x", "y"] as const;

/** A form that was opened for one thing, such as a scenario, has no use for the map. */
export const isSurveyed = (editor: Editor): editor is Editor & Editor<Mending> =>
  ["set_zone", "add_zone"].includes(editor.command.type) && !editor.fixed?.includes("planet");

const nameFor = (number = "") => term("table", { number });

export function newTable({ zones }: VegaView): VegaDraft<"add_zone"> {
  let number = Object.keys(zones).length + 1;
  while (number in zones) number++;
  return { type: "add_zone", zone: `${number}`, name: nameFor(`${number}`) };
}

/** A new table whose number is missing or taken must not be drawn over another. */
const idOf = ({ zones }: VegaView, { type, zone = "" }: VegaDraft<Mending>) =>
  type === "add_zone" && (!zone || zone in zones) ? "+" : zone;

function drafted(view: VegaView, id: Id, command: VegaDraft<Mending>): ChartView {
  const { planet, name = "", adjacent = [], features = [], recovery } = command;
  if (!planet) return view;
  const others = Object.entries(view.zones).map(([other, zone]) => [
    other,
    { ...zone, adjacent: zone.adjacent.filter((next) => next !== id) },
  ]);
  const was = view.zones[id] ?? { index: others.length, stock: 0 };
  const held = command.type === "set_zone" && {
    owner: command.unclaim ? undefined : command.owner,
    closed: command.closed || undefined,
  };
  const zone = {
    ...was,
    planet,
    name,
    adjacent,
    features,
    recovery,
    yield: command.yield,
    x: command.x,
    y: command.y,
    ...held,
  };
  return { ...view, zones: { ...Object.fromEntries(others), [id]: zone } };
}

function TableNumber(props: Editor<Mending>) {
  const { zone = "", name } = props.command;
  const onChange = (text: string) =>
    bound(props).set({
      zone: text.trim() || undefined,
      name: name === nameFor(zone) ? nameFor(text.trim()) : name,
    });
  return <TextField required label={t("number")} value={zone} onChange={onChange} />;
}

function Spot(props: Editor<Mending>) {
  if (!props.view.planets[props.command.planet ?? ""]?.picture) return null;
  return (
    <div class="survey-pair">
      {SPOT.map((name) => (
        <NumberField
          key={name}
          label={field(name)}
          min={0}
          max={1000}
          value={props.command[name]}
          onChange={(value) => bound(props).set({ [name]: value })}
        />
      ))}
    </div>
  );
}

interface Props extends Editor<Mending> {
  /** The fields that have a value now, and so cannot be left empty. */
  current: string[];
  onChoose?(zone?: Id): void;
  /** Its other fields. */
  children: ComponentChildren;
}

export function MapForm({ current, onChoose, children, ...editor }: Props) {
  const { view, command } = editor;
  const { set } = bound(editor);
  const [ref, { width }] = useSize<HTMLDivElement>();
  const id = idOf(view, command);
  const shown = useMemo(() => drafted(view, id, command), [view, JSON.stringify(command)]);
  // As in the editor, it arrives beside the planet's last table, so that it is not cut off.
  const onPlanet = (planet: Id) => {
    const there = zoneIds(view).filter((other) => view.zones[other]?.planet === planet);
    const { adjacent = there.slice(-1), x, y } = (there.includes(id) && view.zones[id]) || {};
    set({ planet, adjacent, x, y });
  };
  const own =
    command.type === "add_zone"
      ? { number: <TableNumber {...editor} />, required: ["name", "planet", "yield"] }
      : { owner: <Owner {...editor} command={command} />, required: current };
  return (
    <div class="map-form" data-narrow={width > 0 && width < SIDE_BY_SIDE}>
      {/* Measured in place of the form, whose height follows from the answer. */}
      <div ref={ref} />
      <Survey
        view={shown}
        chosen={id || undefined}
        onChoose={onChoose}
        onBorder={(other) => set({ adjacent: toggled(command.adjacent, other) })}
      >
        {(bordering) =>
          id ? (
            <div class="stack survey-panel">
              <ZoneFields
                {...{ id, onPlanet, ...own, ...bordering }}
                view={shown}
                zone={command}
                onChange={set}
              />
              <Spot {...editor} />
              {children}
            </div>
          ) : (
            <p class="muted desk-empty">{t("choose")}</p>
          )
        }
      </Survey>
    </div>
  );
}
