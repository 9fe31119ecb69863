// V18: the fields of columns, marks, and PP for games and zones.
import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import { Choice } from "../../../../lib/ui/fields";
import { REWARDS } from "../../traits";
import type { Column } from "../../view";
import { field } from "../../words/commands";
import { bound, type Editor } from "./editor";
import { PlainField } from "./field";

const t = dictionary("vega.referee.commands.score-fields", {
  army: "Each player",
  alliance: "Each alliance",
  stakes: "Losses, and [PP] for games and [zones]",
});

export const holderOptions = () =>
  (["army", "alliance"] satisfies Column["of"][]).map((value) => ({ value, label: t(value) }));

export function Holders(props: Editor<"add_column">) {
  return (
    <Choice
      label={field("of")}
      options={holderOptions()}
      value={props.command.of}
      onChange={(of) => bound(props).set({ of, mean: undefined })}
    />
  );
}

const holdersOf = ({ view, command }: Editor<"add_column" | "set_column" | "award">) =>
  command.type === "add_column" ? command.of : view.columns?.[command.column ?? ""]?.of;

export function Mean(props: Editor<"add_column" | "set_column">) {
  return holdersOf(props) === "army" && <PlainField {...props} name="mean" />;
}

export function Holder(props: Editor<"award">) {
  return <PlainField {...props} required name={holdersOf(props) ?? "army"} />;
}

/** What a game costs and what it pays: folded away in a campaign where it pays nothing. */
export function Stakes(props: Editor<"settings">) {
  const [used] = useState(REWARDS.some((name) => props.command[name]));
  return (
    <details class="fold" open={used || undefined}>
      <summary>{t("stakes")}</summary>
      <div class="stack">
        {REWARDS.map((name) => (
          <PlainField key={name} {...props} required name={name} />
        ))}
        <PlainField {...props} required name="losses" />
      </div>
    </details>
  );
}
