// V17: what Vega III lends to the timetable: its form, the usual entries, and the way back from each.
import { dictionary } from "../../../../lib/i18n";
import type { Command } from "../../../../lib/protocol";
import type { Preset } from "../../../../lib/timetable/form";
import { NumberField } from "../../../../lib/ui/fields";
import { zoneIds } from "../../options";
import type { VegaView } from "../../view";
import { field } from "../../words/commands";
import { CommandForm } from "./command-form";
import { currentOf } from "./editing";
import { allBut, bound, type Editor, isDraft, type VegaDraft } from "./editor";
import { PlainField } from "./field";

const t = dictionary("vega.referee.commands.later", {
  double: "A yield doubled for a while",
  doubled: "Double yield",
  usually: "It is {n} now.",
  known: "[Tables] whose yield is secret are left out while secrets are hidden.",
  truce: "No new battles",
  back: "Back as before",
  idle: "Only what you change is set. To set a value as it is now, enter it again.",
});

interface Props {
  view: VegaView;
  command: Command;
  onChange(command: Command): void;
}

function LaterForm({ command, ...rest }: Props) {
  if (!isDraft(command)) return null;
  return (
    <>
      {currentOf(rest.view, command).length > 0 && <p class="muted small">{t("idle")}</p>}
      <CommandForm later {...rest} command={command} />
    </>
  );
}

/** The command that puts back today's values, if all that `command` changes has a known one. */
function undoing(view: VegaView, command: Command): Command | undefined {
  if (!isDraft(command) || !["set_zone", "settings"].includes(command.type)) return undefined;
  const { type, zone, reason: _, ...changes }: Command = command;
  const names = [...Object.keys(changes), ...("planet" in changes ? ["adjacent"] : [])];
  const back = currentOf(view, command).filter(([name]) => names.includes(name));
  const known = names.every((name) => back.some(([each]) => each === name));
  // Play changes an owner, and a weather's text is not put back by leaving it out.
  if (!known || !back[0] || "owner" in changes || "weather_briefs" in changes) return undefined;
  return { type, ...(!!zone && { zone }), ...Object.fromEntries(back), reason: t("back") };
}

function DoubledYield({ view, command, onChange }: Props) {
  const known = zoneIds(view).filter((id) => view.zones[id]?.yield !== undefined);
  const editor: Editor<"set_zone"> = {
    ...{ view, onChange, offers: { zone: known } },
    command: { ...command, type: "set_zone" },
  };
  const usual = (zone = "") => view.zones[zone]?.yield;
  const choose = ({ zone }: VegaDraft<"set_zone">) =>
    bound(editor).set({ zone, yield: 2 * (usual(zone) ?? 0) });
  const n = usual(editor.command.zone);
  const hint = known.length < zoneIds(view).length ? t("known") : undefined;
  return (
    <div class="command-form doubled-yield">
      <PlainField {...editor} name="zone" hint={hint} onChange={choose} />
      {n !== undefined && (
        <NumberField
          required
          min={0}
          label={field("yield")}
          hint={t("usually", { n })}
          {...bound(editor).number("yield")}
        />
      )}
      <PlainField {...editor} name="reason" />
    </div>
  );
}

function ReasonAlone({ command, ...rest }: Props) {
  if (!isDraft(command)) return null;
  return <CommandForm later {...rest} command={command} fixed={allBut(command.type, ["reason"])} />;
}

export const lent = { Form: LaterForm, undoing };

export const presets = (): Preset<VegaView>[] => [
  {
    label: t("double"),
    command: { type: "set_zone", reason: t("doubled") },
    until: true,
    Form: DoubledYield,
  },
  {
    label: t("truce"),
    title: t("truce"),
    command: { type: "settings", truce: true, reason: t("truce") },
    Form: ReasonAlone,
  },
];
