// V15: the referee states what is true in the hall.
import { useRef, useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Command } from "../../../../lib/protocol";
import { CheckField, Choice, NumberField, SelectField, TextField } from "../../../../lib/ui/fields";
import { field } from "../../words/commands";
import { allianceOptions, armyIds, armyOptions, placeOption, zoneIds } from "./choices";
import {
  ArmyField,
  bind,
  DestinationField,
  type Editor,
  merged,
  ReasonField,
  ZoneField,
} from "./parts";
import { DescribedFields } from "./schema-fields";

const t = dictionary({
  en: {
    what: "What changes",
    army: "An army’s PX",
    zone: "A table’s stock",
    alliance: "An alliance’s PP",
    by: "Change",
    byHint: "A negative number takes away.",
    public: "Everyone can read it.",
    owner: "Owner",
    nobody: "Nobody",
    next: "Next production in (min)",
    unchanged: "unchanged",
    yield: "Yield",
    recovery: "Recovery PX",
    adjacent: "Neighbours",
    orders: "Players may give orders from their devices",
    turn: "Turn timer (s)",
    turnHint: "0 for none.",
    period: "Collectors’ hour (min)",
    bonus: "Planet bonus",
  },
  fr: {
    what: "Ce qui change",
    army: "PX d’une armée",
    zone: "Stock d’une table",
    alliance: "PP d’une alliance",
    by: "Variation",
    byHint: "Un nombre négatif retire.",
    public: "Tout le monde peut le lire.",
    owner: "Propriétaire",
    nobody: "Personne",
    next: "Prochaine production dans (min)",
    unchanged: "inchangé",
    yield: "Rendement",
    recovery: "PX à récupérer",
    adjacent: "Voisines",
    orders: "Les joueurs peuvent donner leurs ordres depuis leur appareil",
    turn: "Minuteur de tour (s)",
    turnHint: "0 pour aucun.",
    period: "Heure des CPX (min)",
    bonus: "Bonus de planète",
  },
});

const ACCOUNTS = ["army", "zone", "alliance"] as const;

function AccountFields(props: Editor) {
  const { view, command } = props;
  const { set, text } = bind(props);
  const [chosen, choose] = useState<(typeof ACCOUNTS)[number]>("army");
  const kind = ACCOUNTS.find((name) => command[name]) ?? chosen;
  const options = {
    army: armyOptions(view, armyIds(view)),
    zone: zoneIds(view).map((id) => placeOption(view, id)),
    alliance: allianceOptions(view),
  }[kind];
  if (props.fixed?.includes(kind)) return null;
  return (
    <>
      <Choice
        label={t("what")}
        value={kind}
        options={ACCOUNTS.map((value) => ({ value, label: t(value) }))}
        onChange={(value) => {
          choose(value);
          set({ [kind]: undefined });
        }}
      />
      <SelectField
        required
        label={field(kind)}
        blank={field("choose")}
        options={options}
        {...text(kind)}
      />
    </>
  );
}

export function AdjustForm(props: Editor) {
  const { zone, alliance } = props.command;
  return (
    <>
      <AccountFields {...props} />
      <NumberField
        required
        autofocus
        label={t("by")}
        hint={t("byHint")}
        {...bind(props).number("by")}
      />
      <ReasonField {...props} hint={zone || alliance ? t("public") : undefined} />
    </>
  );
}

export function PlaceForm(props: Editor) {
  return (
    <>
      <ArmyField {...props} />
      <DestinationField {...props} among={["space", ...zoneIds(props.view)]} />
      <CheckField label={field("take")} {...bind(props).flag("take", true)} />
      <ReasonField {...props} />
    </>
  );
}

/** Shows `current` values to edit, and keeps only those that change in the command. */
function useDraft(editor: Editor, current: Record<string, unknown>): Editor {
  const opened = useRef(current).current;
  const [draft, setDraft] = useState<Command>({ ...opened, ...editor.command });
  const onChange = (next: Command) => {
    const same = Object.keys(opened).filter(
      (name) => JSON.stringify(next[name]) === JSON.stringify(opened[name]),
    );
    setDraft(next);
    editor.onChange(merged(next, Object.fromEntries(same.map((name) => [name, undefined]))));
  };
  return { ...editor, command: draft, onChange };
}

function ZoneDetails(props: Editor) {
  const { view, command } = props;
  const zone = view.zones[`${command.zone}`];
  const { name, owner, recovery = 0, adjacent } = zone ?? {};
  const editor = useDraft(props, { name, owner, yield: zone?.yield, recovery, adjacent });
  const { set, text, number, listed } = bind(editor);
  const near = zoneIds(view).filter(
    (id) => id !== command.zone && view.zones[id]?.planet === zone?.planet,
  );
  return (
    <>
      <div class="columns">
        <TextField required label={field("name")} {...text("name")} />
        <SelectField
          label={t("owner")}
          blank={t("nobody")}
          value={command.unclaim ? "" : text("owner").value}
          options={allianceOptions(view)}
          onChange={(id) => set({ owner: id || undefined, unclaim: (!id && !!owner) || undefined })}
        />
        <NumberField
          required={zone?.yield !== undefined}
          placeholder={t("unchanged")}
          label={t("yield")}
          min={0}
          {...number("yield")}
        />
        <NumberField required label={t("recovery")} min={0} {...number("recovery")} />
        <NumberField
          label={t("next")}
          min={0}
          step="any"
          placeholder={t("unchanged")}
          {...number("next_in_s", 60)}
        />
      </div>
      <fieldset class="field">
        <legend>{t("adjacent")}</legend>
        <div class="ticks">
          {near.map((id) => (
            <CheckField key={id} label={placeOption(view, id).label} {...listed("adjacent", id)} />
          ))}
        </div>
      </fieldset>
      <ReasonField {...editor} />
    </>
  );
}

export function SetZoneForm(props: Editor) {
  return (
    <>
      <ZoneField {...props} />
      {!!props.command.zone && <ZoneDetails key={props.command.zone} {...props} />}
    </>
  );
}

function Identity(props: Editor) {
  const { text, number } = bind(props);
  return (
    <>
      <TextField required label={field("name")} {...text("name")} />
      <div class="columns">
        <TextField
          required={props.command.type === "enlist"}
          label={field("commander")}
          {...text("commander")}
        />
        <NumberField required label={field("points")} min={0} {...number("points")} />
      </div>
    </>
  );
}

function ArmyDetails(props: Editor) {
  const { name, commander, points } = props.view.armies[`${props.command.army}`] ?? {};
  const editor = useDraft(props, { name, commander, points });
  return (
    <>
      <Identity {...editor} />
      <ReasonField {...editor} />
    </>
  );
}

export function SetArmyForm(props: Editor) {
  return (
    <>
      <ArmyField {...props} />
      {!!props.command.army && <ArmyDetails key={props.command.army} {...props} />}
    </>
  );
}

export function EnlistForm(props: Editor) {
  return (
    <>
      <Identity {...props} />
      <SelectField
        required
        label={field("alliance")}
        blank={field("choose")}
        options={allianceOptions(props.view)}
        {...bind(props).text("alliance")}
      />
    </>
  );
}

export function SettingsForm(props: Editor) {
  const editor = useDraft(props, { ...props.view.settings });
  const { set, number } = bind(editor);
  return (
    <>
      <CheckField
        label={t("orders")}
        value={!!editor.command.player_orders}
        onChange={(player_orders) => set({ player_orders })}
      />
      <div class="columns">
        <NumberField
          required
          label={t("turn")}
          hint={t("turnHint")}
          min={0}
          {...number("turn_s")}
        />
        <NumberField required label={t("period")} min={0} step="any" {...number("period_s", 60)} />
        <NumberField required label={t("bonus")} min={0} {...number("planet_bonus")} />
      </div>
      <ReasonField {...editor} />
      <details class="fold">
        <summary>{field("losses")}</summary>
        <DescribedFields {...editor} only={["losses"]} />
      </details>
    </>
  );
}
