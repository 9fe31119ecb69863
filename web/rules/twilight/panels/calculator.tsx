// The odds of any battle.

import { useState } from "preact/hooks";
import { bind } from "../../../lib/entry/bind";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Choice, SelectField, Stepper } from "../../../lib/ui/fields";
import { UnitSteppers } from "../board/units";
import { armoured, atMost, count, only, unitsBy, unitValues } from "../units";
import type { AnyView } from "../variant";
import type { Force, Unit, Units } from "../view";
import { fieldNames } from "../words/commands";
import { optionsOf, playerOptions, unitName } from "../words/names";
import { t } from "../words/screens";
import { OddsBar, sideName } from "./odds";

type Fighting = Exclude<Unit, "pds" | "mine" | "dock">;

const FIGHTING: Record<"space" | "ground", Fighting[]> = {
  space: ["carrier", "fighter", "destroyer", "cruiser", "dreadnought", "war_sun", "flagship"],
  ground: ["infantry", "shock_troop", "tank"],
};
const MOST = unitsBy(() => 40);

interface Side {
  player?: Id;
  units: Units;
  damaged?: Units;
  modifier?: number;
  first?: string;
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

interface SideProps {
  view: AnyView;
  end: "attacker" | "defender";
  kinds: Fighting[];
  value: Side;
  onChange(side: Side): void;
}

function SideForm({ view, end, kinds, value: side, onChange }: SideProps) {
  const { text, number, member } = bind(side, onChange);
  const values = unitValues(view, side.player);
  const frail = armoured(view, side.player, only(kinds, side.units));
  return (
    <fieldset class="stack part">
      <legend class="eyebrow">{sideName(end)}</legend>
      <SelectField
        label={t("valuesOf")}
        blank="—"
        options={playerOptions(view)}
        {...text("player")}
      />
      <UnitSteppers
        most={only(kinds, MOST)}
        note={(unit) => `${values[unit].combat}+`}
        {...member("units", {})}
      />
      {count(frail) > 0 && (
        <UnitSteppers most={frail} note={() => fieldNames("damaged")} {...member("damaged", {})} />
      )}
      <div class="unit-steppers">
        <Stepper label={fieldNames("modifier")} min={-9} max={9} {...number("modifier")} />
      </div>
      <SelectField
        label={t("lostFirst")}
        blank={t("usual")}
        options={optionsOf(kinds, (unit) => unitName(unit))}
        {...text("first")}
      />
    </fieldset>
  );
}

function Calculator({ view, me, onClose }: { view: AnyView; me?: Id; onClose(): void }) {
  const blank = { units: { cruiser: 1, infantry: 1 }, modifier: 0 };
  const [theatre, setTheatre] = useState<keyof typeof FIGHTING>("space");
  const [attacker, setAttacker] = useState<Side>({ ...blank, player: me });
  const [defender, setDefender] = useState<Side>(blank);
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
    <Dialog wide title={t("odds")} {...{ onClose, footer }}>
      <Choice
        label={fieldNames("theatre")}
        options={optionsOf(["space", "ground"] as const, (each) => fieldNames(each))}
        value={theatre}
        onChange={setTheatre}
      />
      <div class="auto-grid columns">
        <SideForm {...{ view, kinds }} end="attacker" value={attacker} onChange={setAttacker} />
        <SideForm {...{ view, kinds }} end="defender" value={defender} onChange={setDefender} />
      </div>
    </Dialog>
  );
}

export function CalculatorButton(props: { view: AnyView; me?: Id }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" class="odds-button" label={t("odds")} onClick={() => setOpen(true)}>
        %
      </Button>
      {open && <Calculator {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
