// All that a club may change beyond the rulebook, folded away for whoever wants plain Vega III.

import { useEffect, useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { dictionary } from "../../../../lib/i18n";
import type { Settings } from "../../view";
import { hasStory, Story } from "../story";
import { OwnPictures } from "./pictures";
import { OwnScore } from "./score";
import { OwnSeason } from "./season";
import { OwnWords } from "./words";

const t = dictionary("vega.prepare.own", {
  own: "Make it your own",
  ownHow: "A season of club nights, your map, your words, your score, your story.",
});

/** `settings` are the file's, over the server's defaults. */
export type OwnProps = { file: VegaFile; settings: Settings };

const OWN_FIELDS = ["pictures", "columns", "words", "season", "win_pp", "draw_pp", "zone_pp"];

const isOwn = (file: VegaFile) =>
  hasStory(file) ||
  Object.entries({ ...file, ...file.settings }).some(
    ([name, value]) => value && OWN_FIELDS.includes(name),
  );

export function Own(props: OwnProps) {
  const used = isOwn(props.file);
  const [open, setOpen] = useState(used);
  useEffect(() => {
    if (used) setOpen(true);
  }, [used]);
  return (
    <details class="fold own" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{t("own")}</b> <span class="muted">{t("ownHow")}</span>
      </summary>
      {open && (
        <div class="stack">
          <OwnSeason {...props} />
          <OwnPictures {...props} />
          <OwnWords {...props} />
          <OwnScore {...props} />
          <Story file={props.file} />
        </div>
      )}
    </details>
  );
}
