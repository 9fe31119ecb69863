// Edits that gave way to another organiser's. Each stays on the page until its author has answered.

import type { VegaFile } from "wire/vega";
import { dictionary } from "../../../lib/i18n";
import type { Dispute } from "../../../lib/organiser/drafts";
import { type Clash, same } from "../../../lib/organiser/three-way";
import { isMap } from "../../../lib/patch";
import { useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Notice } from "../../../lib/ui/notice";
import { fieldName } from "./check";
import { replace, shared } from "./draft";
import type { Named } from "./file";

const t = dictionary("vega.prepare.disputes", {
  crossed: "Your edits crossed another organiser’s.",
  changed: "it is now “{theirs}”, and not your “{mine}”.",
  lost: "“{mine}” is no longer there.",
  removed: "it was removed, and your change with it.",
  stays: "it was being worked on, so it is not removed.",
  other: "it is now theirs, and not yours.",
  useMine: "Use mine",
  leave: "Leave it so",
});

/** Fields whose values mean nothing to a reader. */
const WORDLESS = ["pictures", "picture", "emblem", "x", "y"];

function clashText({ path, mine, theirs }: Clash, { kept, mine: own }: Dispute<VegaFile>) {
  const nameIn = (list: string, id: unknown) =>
    [kept, own]
      .flatMap((file): Named[] => Object(file)[list] ?? [])
      .find((thing) => thing.id === id)?.name;
  const [list = "", id, ...rest] = path;
  const item = id && nameIn(list, id);
  const fields = (item ? rest : path).filter((name) => name !== "settings");
  const place = [item, ...fields.map(fieldName)].filter(Boolean).join(" · ");
  const said = (value: unknown) => nameIn("alliances", value) ?? nameIn("planets", value) ?? value;
  const values = { mine: `${said(mine)}`, theirs: `${said(theirs)}` };
  const wordless = WORDLESS.includes(`${path.at(-1)}`);
  const whenGone = wordless || isMap(mine) || Array.isArray(mine) ? "removed" : "lost";
  const whenBoth = wordless ? "other" : "changed";
  const what = theirs === undefined ? whenGone : mine === undefined ? "stays" : whenBoth;
  return (
    <li key={path.join()}>
      <b>{place}</b> – {t(what, values)}
    </li>
  );
}

export function Disputes({ file }: { file: VegaFile }) {
  const insist = (dispute: Dispute<VegaFile>) => {
    shared.dismiss(dispute);
    replace(shared.replay(dispute.kept, dispute.mine, file));
  };
  return useStore(shared.disputes).map((dispute, index) => (
    <Notice key={index} tone="warn">
      <div class="row dispute" role="alert">
        <div>
          {t("crossed")}
          <ul class="plain-list">{dispute.clashes.map((clash) => clashText(clash, dispute))}</ul>
        </div>
        {!same(dispute.kept, dispute.mine) && (
          <Button onClick={() => insist(dispute)}>{t("useMine")}</Button>
        )}
        <Button onClick={() => shared.dismiss(dispute)}>{t("leave")}</Button>
      </div>
    </Notice>
  ));
}
