import { schemas } from "wire/vega";
import type { VegaView } from "../../view";
import { field } from "../../words/commands";
import { WordsForm } from "../../words/form";
import { bound, type Editor } from "./editor";

/** Plain Vega III has it only as a form of its own, which the palette finds. */
export function ClubWords(props: Editor<"settings">) {
  const { words = props.view.settings.season && {} } = props.command;
  if (!words) return null;
  const form = <WordsForm words={words} onChange={(next) => bound(props).set({ words: next })} />;
  if (props.fixed?.includes("reason")) return form;
  return (
    <details class="fold">
      <summary>{field("words")}</summary>
      {form}
    </details>
  );
}

/** The house rules' form, with nothing in it but the words. */
export const wordsTask = ({ settings: { words = {} } }: VegaView) =>
  ({
    kind: "command",
    title: field("words"),
    command: { type: "settings", words, reason: field("words") },
    fixed: Object.keys(schemas.settings.properties ?? {}).filter((name) => name !== "words"),
  }) as const;
