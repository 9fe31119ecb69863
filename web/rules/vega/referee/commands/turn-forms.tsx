// V4 to V7: what an army does on its turn.
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { CheckField, Choice, SelectField, Stepper } from "../../../../lib/ui/fields";
import { field } from "../../words/commands";
import { armyIds, armyOptions, including, moveTargets, placeOption, zoneIds } from "./choices";
import { ArmyField, bind, DestinationField, type Editor, OutOfTurnField } from "./parts";

const t = dictionary({
  en: {
    all: "All ({n})",
    wholeStock: "Left empty, it takes the whole stock.",
    die: "Die",
    server: "Server",
    dieHint: "Give the face of a real die, or let the server roll. A 1 is intercepted.",
    interceptor: "Interceptor",
    drawn: "Drawn by the server",
    ct: "CT: {zone}",
    nobody: "Nobody can receive from this army now.",
  },
  fr: {
    all: "Tout ({n})",
    wholeStock: "Laissé vide, tout le stock est ramassé.",
    die: "Dé",
    server: "Serveur",
    dieHint: "Donnez la face d’un vrai dé, ou laissez lancer le serveur. Un 1 est intercepté.",
    interceptor: "Intercepteur",
    drawn: "Tiré au sort par le serveur",
    ct: "CT : {zone}",
    nobody: "Personne ne peut recevoir de cette armée pour l’instant.",
  },
});

const actor = ({ view, command }: Editor) => view.armies[`${command.army}`];

const allies = (editor: Editor) =>
  armyIds(
    editor.view,
    ({ id, alliance }) => alliance === actor(editor)?.alliance && id !== editor.command.army,
  );

function Amount(props: Editor & { all?: number; optional?: boolean }) {
  const { all, optional } = props;
  const px = bind(props).number("px");
  return (
    <div class="amount">
      <Stepper label={field("px")} min={1} required={!optional} autofocus {...px} />
      {all !== undefined && (
        <Button disabled={all === 0} onClick={() => px.onChange(all)}>
          {t("all", { n: all })}
        </Button>
      )}
    </div>
  );
}

export function MoveForm(props: Editor) {
  const { flag } = bind(props);
  return (
    <>
      <ArmyField {...props} />
      <DestinationField {...props} among={moveTargets(props.view, props.command.army)} />
      <div class="ticks">
        <CheckField label={field("take")} {...flag("take", true)} />
        <CheckField label={field("end_turn")} {...flag("end_turn")} />
        <OutOfTurnField {...props} />
      </div>
    </>
  );
}

export function TakeForm(props: Editor) {
  return (
    <>
      <ArmyField {...props} />
      <Amount {...props} optional all={props.view.zones[actor(props)?.at ?? ""]?.stock} />
      <p class="muted">{t("wholeStock")}</p>
      <OutOfTurnField {...props} />
    </>
  );
}

export function GiveForm(props: Editor) {
  const receivers = including(props.choices?.give_to ?? allies(props), props.command.to);
  return (
    <>
      <ArmyField {...props} />
      <SelectField
        required
        label={field("to")}
        hint={props.choices && receivers.length === 0 && t("nobody")}
        blank={field("choose")}
        options={armyOptions(props.view, receivers)}
        {...bind(props).text("to")}
      />
      <Amount {...props} all={actor(props)?.px} />
      <OutOfTurnField {...props} />
    </>
  );
}

/** One list holds both kinds of destination, each under the name of its field. */
function ShipmentDestination(props: Editor) {
  const { view, command, choices } = props;
  const centres = zoneIds(view).filter((id) => view.zones[id]?.features.includes("ct"));
  const options = [
    ...including(choices?.ship_zones ?? centres, command.zone).map((id) => ({
      value: `zone:${id}`,
      label: t("ct", { zone: `${placeOption(view, id).label}` }),
    })),
    ...armyOptions(view, including(choices?.ship_to ?? allies(props), command.to)).map(
      ({ value, label }) => ({ value: `to:${value}`, label }),
    ),
  ];
  const choose = (value: string) => {
    const [, name = "to", id] = /^(\w+):(.*)$/s.exec(value) ?? [];
    bind(props).set({ to: undefined, zone: undefined, [name]: id });
  };
  const name = ["zone", "to"].find((each) => command[each]);
  return (
    <SelectField
      required
      label={field("to")}
      hint={choices && options.length === 0 && t("nobody")}
      blank={field("choose")}
      value={name ? `${name}:${command[name]}` : ""}
      options={options}
      onChange={choose}
    />
  );
}

function Blockade(props: Editor) {
  const { view, command } = props;
  const { set, text } = bind(props);
  const faces = [1, 2, 3, 4, 5, 6].map((value) => ({ value, label: `${value}` }));
  const enemies: Id[] = armyIds(
    view,
    ({ at, alliance }) => at === "space" && alliance !== actor(props)?.alliance,
  );
  return (
    <>
      <div class="die">
        <Choice
          label={t("die")}
          hint={t("dieHint")}
          value={(command.roll ?? 0) as number}
          options={[{ value: 0, label: t("server") }, ...faces]}
          onChange={(roll) => set({ roll: roll || undefined, interceptor: undefined })}
        />
      </div>
      {command.roll === 1 && (
        <SelectField
          label={t("interceptor")}
          blank={t("drawn")}
          options={armyOptions(view, including(enemies, command.interceptor))}
          {...text("interceptor")}
        />
      )}
    </>
  );
}

export function ShipForm(props: Editor) {
  return (
    <>
      <ArmyField {...props} />
      <ShipmentDestination {...props} />
      <Amount {...props} all={actor(props)?.px} />
      <Blockade {...props} />
      <OutOfTurnField {...props} />
    </>
  );
}
