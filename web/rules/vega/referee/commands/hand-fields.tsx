// V1 and V15: the fields in which the referee states what is true in the hall.

import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import { unitOf } from "../../../../lib/time";
import { Choice, DurationField, NumberField, SelectField } from "../../../../lib/ui/fields";
import { ACCOUNTS } from "../../labels";
import { allianceOptions } from "../../options";
import { term } from "../../words";
import { field } from "../../words/commands";
import { bound, type Editor, type Having } from "./editor";
import { PlainField } from "./field";

const t = dictionary("vega.referee.commands.hand-fields", {
  what: "What changes",
  army: "An army’s [PX]",
  zone: "[A table]’s stock",
  alliance: "An alliance’s [PP]",
  byHint: "A negative number takes away.",
  public: "Everyone can read it.",
  advance: "Minutes to add",
  resume: "Minutes of the outage that count as play",
});

export function Account(props: Editor<"adjust">) {
  const [chosen, choose] = useState<(typeof ACCOUNTS)[number]>("army");
  const kind = ACCOUNTS.find((name) => props.command[name]) ?? chosen;
  if (props.fixed?.includes(kind)) return null;
  return (
    <>
      <Choice
        label={t("what")}
        value={kind}
        options={ACCOUNTS.map((value) => ({ value, label: t(value) }))}
        onChange={(value) => {
          choose(value);
          bound(props).set({ [kind]: undefined });
        }}
      />
      <PlainField {...props} required name={kind} />
    </>
  );
}

export function Change(props: Editor<"adjust">) {
  const by = bound(props).number("by");
  return <NumberField required autofocus label={field("by")} hint={t("byHint")} {...by} />;
}

export function AdjustReason(props: Editor<"adjust">) {
  const { zone, alliance } = props.command;
  return <PlainField {...props} name="reason" hint={(zone ?? alliance) ? t("public") : ""} />;
}

export function Owner(props: Editor<"set_zone">) {
  const { view, command } = props;
  const held = view.zones[command.zone ?? ""]?.owner;
  return (
    <SelectField
      label={field("owner")}
      blank={term("nobody")}
      value={(!command.unclaim && command.owner) || ""}
      options={allianceOptions(view)}
      onChange={(id) =>
        bound(props).set({ owner: id || undefined, unclaim: (!id && !!held) || undefined })
      }
    />
  );
}

export function Minutes(props: Editor<Having<"seconds">>) {
  const seconds = bound(props).number("seconds");
  return (
    <DurationField
      required
      autofocus
      label={t(props.command.type)}
      unit={unitOf("seconds")}
      {...seconds}
    />
  );
}

export const SCENES = ["map", "tables", "standings", "initiative", "pause", "finale"] as const;

export function Scene(props: Editor<"display">) {
  const options = SCENES.map((value) => ({ value, label: field(value) }));
  return (
    <Choice<string> label={field("scene")} options={options} {...bound(props).text("scene")} />
  );
}
