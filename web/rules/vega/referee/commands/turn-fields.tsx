// V4 to V7: the PX that an army picks up, gives or ships.
import { dictionary } from "../../../../lib/i18n";
import { Button } from "../../../../lib/ui/button";
import { Choice, SelectField, Stepper } from "../../../../lib/ui/fields";
import { armyOptions, placeOption } from "../../options";
import { field } from "../../words/commands";
import { bound, type Editor, type Having, including } from "./editor";

const t = dictionary("vega.referee.commands.turn-fields", {
  all: "All ({n})",
  wholeStock: "Left empty, it takes the whole stock.",
  server: "Server",
  dieHint: "Give the face of a real die, or let the server roll. A 1 is intercepted.",
  drawn: "Drawn by the server",
  ct: "[CT]: {zone}",
});

export function Amount(props: Editor<Having<"px">>) {
  const { view, command } = props;
  const { at = "", px: carried } = view.armies[command.army ?? ""] ?? {};
  const takes = command.type === "take";
  const all = takes ? view.zones[at]?.stock : carried;
  const px = bound(props).number("px");
  return (
    <div class="stack">
      <div class="amount">
        <Stepper label={field("px")} min={1} required={!takes} autofocus {...px} />
        {all !== undefined && (
          <Button disabled={all === 0} onClick={() => px.onChange(all)}>
            {t("all", { n: all })}
          </Button>
        )}
      </div>
      {takes && <p class="muted">{t("wholeStock")}</p>}
    </div>
  );
}

/** One list holds both kinds of destination, each under the name of its field. */
export function Consignee(props: Editor<"ship">) {
  const { view, command, offers } = props;
  const options = [
    ...including(offers.zone, command.zone).map((id) => ({
      value: `zone:${id}`,
      label: t("ct", { zone: `${placeOption(view, id).label}` }),
    })),
    ...armyOptions(view, including(offers.to, command.to)).map(({ value, label }) => ({
      value: `to:${value}`,
      label,
    })),
  ];
  const choose = (value: string) => {
    const [, zone, to] = /^zone:(.*)|^to:(.*)/s.exec(value) ?? [];
    bound(props).set({ to, zone });
  };
  return (
    <SelectField
      required
      label={field("to")}
      blank={field("choose")}
      value={command.zone ? `zone:${command.zone}` : command.to ? `to:${command.to}` : ""}
      options={options}
      onChange={choose}
    />
  );
}

export function Blockade(props: Editor<"ship">) {
  const { view, command, offers } = props;
  const { set, text } = bound(props);
  const faces = [1, 2, 3, 4, 5, 6].map((value) => ({ value, label: `${value}` }));
  return (
    <div class="stack die">
      <Choice
        label={field("roll")}
        hint={t("dieHint")}
        value={command.roll ?? 0}
        options={[{ value: 0, label: t("server") }, ...faces]}
        onChange={(roll) => set({ roll: roll || undefined, interceptor: undefined })}
      />
      {(command.roll === 1 || command.interceptor) && (
        <SelectField
          label={field("interceptor")}
          blank={t("drawn")}
          options={armyOptions(view, including(offers.interceptor, command.interceptor))}
          {...text("interceptor")}
        />
      )}
    </div>
  );
}
