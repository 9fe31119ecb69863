import { field } from "../../words/commands";
import { WordsForm } from "../../words/form";
import { bound, type Editor } from "./editor";

/** Only for a club that has words of its own, to mend them. */
export function ClubWords(props: Editor<"settings">) {
  const { words } = props.command;
  if (!words) return null;
  return (
    <details class="fold">
      <summary>{field("words")}</summary>
      <WordsForm words={words} onChange={(next) => bound(props).set({ words: next })} />
    </details>
  );
}
