// Small pieces that several steps share.

import type { VegaFile } from "wire/vega";
import { Button } from "../../../lib/ui/button";
import { toast } from "../../../lib/ui/toast";
import { edit, past, replace } from "./draft";
import type { Army, Named } from "./file";
import { t } from "./words";

export const optionsOf = (things: Named[]) =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** Says what has just been done, with a way back. An older offer goes: it would undo this too. */
export function offerUndo(text: string): void {
  const before = past.at(-1);
  toast(text, { alone: true, action: { label: t("undo"), run: () => before && replace(before) } });
}

export function Remove({ name, remove }: { name: string; remove(file: VegaFile): void }) {
  const press = () => {
    edit(remove);
    offerUndo(t("removed", { name }));
  };
  return <Button kind="quiet" icon="trash" label={t("remove", { name })} onClick={press} />;
}

export const Hidden = ({ text }: { text: string }) => <span class="visually-hidden">{text}</span>;

export function strength(armies: Army[], alliance: Named): string {
  const own = armies.filter((army) => army.alliance === alliance.id);
  return t("strength", { n: own.length, points: own.reduce((sum, { points }) => sum + points, 0) });
}
