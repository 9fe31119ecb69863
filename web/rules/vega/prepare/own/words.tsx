// The club's words for the rulebook's terms.

import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import { Panel } from "../../../../lib/organiser/frame";
import { Button } from "../../../../lib/ui/button";
import { WordsForm } from "../../words/form";
import { editSettings } from "../draft";
import type { OwnProps } from "./own";

const t = dictionary("vega.prepare.own.words", {
  title: "Your words",
  how: "Crowns, harbours, the open sea: every screen and print-out can use your words. Type them as in the middle of a sentence.",
  choose: "Choose your words",
});

export function OwnWords({ settings: { words } }: OwnProps) {
  const [open, setOpen] = useState(false);
  const change = (next: NonNullable<typeof words>) => {
    setOpen(true);
    editSettings({ words: Object.keys(next).length > 0 ? next : undefined });
  };
  return (
    <Panel title={t("title")} how={t("how")}>
      {words || open ? (
        <WordsForm words={words ?? {}} onChange={change} />
      ) : (
        <div class="row">
          <Button onClick={() => setOpen(true)}>{t("choose")}</Button>
        </div>
      )}
    </Panel>
  );
}
