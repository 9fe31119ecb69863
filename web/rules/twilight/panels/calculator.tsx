// The odds of any battle.

import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Choice, SelectField, Stepper } from "../../../lib/ui/fields";
import { UnitSteppers } from "../board/units";
import { armoured, atMost, count, only, unitsBy, unitValues } from "../units";
import type { AnyView } from "../variant";
import type { Force, Unit, Units } from "../view";
import { fieldNames } from "../words/commands";
import { playerOptions, unitName } from "../words/names";
import { OddsBar, sideName } from "./odds";

const t = dictionary("twilight.panels.calculator", {
  title: "Battle odds",
  values: "With the values of",
  first: "Lost first, after armour",
  usual: "The usual order",
});

type Fighting = Exclude<Unit, "pds" | "mine" | "dock">;

const FIGHTING: Record<"space" | "ground", Fighting[]> = {
  space: ["carrier", "fighter", "destroyer", "cruiser", "dreadnought", "war_sun", "flagship"],
  ground: ["infantry", "shock_troop", "tank"],
};
const MOST = 40;

interface Side {
  player: Id;
  units: Units;
  damaged: Units;
  modifier?: number;
  first: string;
}

function forceFrom(view: AnyView, side: Side, kinds: Fighting[]): Force {
  const values = unitValues(view, side.player);
  const first = kinds.find((unit) => unit === side.first);
  return {
    units: only(kinds, side.units),
    damaged: atMost(side.damaged, armoured(view, side.player, only(kinds, side.units))),
    values,
    modifier: side.modifier,
    order: first && ["armour", first === "carrier" ? "empty_carrier" : first],
  };
}

function SideForm(props: {
  view: AnyView;
  title: string;
  kinds: Fighting[];
  side: Side;
  onChange(side: Side): void;
}) {
  const { view, kinds, side } = props;
  const change = (part: Partial<Side>) => props.onChange({ ...side, ...part });
  const values = unitValues(view, side.player);
  const frail = armoured(view, side.player, only(kinds, side.units));
  return (
    <fieldset class="stack part">
      <legend class="eyebrow">{props.title}</legend>
      <SelectField
        label={t("values")}
        blank="—"
        options={playerOptions(view)}
        value={side.player}
        onChange={(player) => change({ player })}
      />
      <UnitSteppers
        most={only(
          kinds,
          unitsBy(() => MOST),
        )}
        note={(unit) => `${values[unit].combat}+`}
        value={side.units}
        onChange={(units) => change({ units })}
      />
      {count(frail) > 0 && (
        <UnitSteppers
          most={frail}
          note={() => fieldNames("damaged")}
          value={side.damaged}
          onChange={(damaged) => change({ damaged })}
        />
      )}
      <div class="unit-steppers">
        <Stepper
          label={fieldNames("modifier")}
          min={-9}
          max={9}
          value={side.modifier}
          onChange={(modifier) => change({ modifier })}
        />
      </div>
      <SelectField
        label={t("first")}
        blank={t("usual")}
        options={kinds.map((value) => ({ value, label: unitName(value) }))}
        value={side.first}
        onChange={(first) => change({ first })}
      />
    </fieldset>
  );
}

function Calculator({ view, me, onClose }: { view: AnyView; me?: Id; onClose(): void }) {
  const blank = { units: { cruiser: 1, infantry: 1 }, damaged: {}, modifier: 0, first: "" };
  const [theatre, setTheatre] = useState<keyof typeof FIGHTING>("space");
  const [attacker, setAttacker] = useState<Side>({ ...blank, player: me ?? "" });
  const [defender, setDefender] = useState<Side>({ ...blank, player: "" });
  const kinds = FIGHTING[theatre];
  const request = {
    attacker: forceFrom(view, attacker, kinds),
    defender: forceFrom(view, defender, kinds),
    ground: theatre === "ground",
  };
  const footer = (
    <OddsBar {...{ view, request }} attacker={attacker.player} defender={defender.player} />
  );
  return (
    <Dialog wide title={t("title")} {...{ onClose, footer }}>
      <Choice
        label={fieldNames("theatre")}
        options={(["space", "ground"] as const).map((value) => ({
          value,
          label: fieldNames(value),
        }))}
        value={theatre}
        onChange={setTheatre}
      />
      <div class="columns">
        <SideForm
          {...{ view, kinds }}
          title={sideName("attacker")}
          side={attacker}
          onChange={setAttacker}
        />
        <SideForm
          {...{ view, kinds }}
          title={sideName("defender")}
          side={defender}
          onChange={setDefender}
        />
      </div>
    </Dialog>
  );
}

export function CalculatorButton(props: { view: AnyView; me?: Id }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" class="odds-button" label={t("title")} onClick={() => setOpen(true)}>
        %
      </Button>
      {open && <Calculator {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
