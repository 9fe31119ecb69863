// Small pieces that several steps share.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { Button } from "../../../lib/ui/button";
import { TextField } from "../../../lib/ui/fields";
import { toast } from "../../../lib/ui/toast";
import { draft, edit, undo } from "./draft";
import { type Army, dropLooseStory, type Named, settleStarts, tollOf } from "./file";
import { t } from "./words";

export const optionsOf = (things: Named[]) =>
  things.map(({ id, name }) => ({ value: id, label: name }));

const MOST_NAMED = 6;

function namesOf(things: { name: string }[]) {
  const named = things.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = things.length - named.length;
  return { n: things.length, names: named.join(", ") + (more > 0 ? ` (+${more})` : "") };
}

/** A sentence for each kind of work that is lost from `before` to `after`. */
export function tollTexts(before: VegaFile, after: VegaFile): string[] {
  const toll = tollOf(before, after);
  return (["dissolved", "gone", "displaced"] as const)
    .filter((kind) => toll[kind].length > 0)
    .map((kind) => t(kind, namesOf(toll[kind])));
}

/** Says what has just been done, with a way back that ends at the next edit. */
export function offerUndo(text: string): void {
  const withdraw = toast(text, { alone: true, action: { label: t("undo"), run: undo } });
  const stop = draft.listen(() => {
    stop();
    withdraw();
  });
}

/** An edit that may cost armies their start, or a table its story. What goes is named after `text`. */
export function editStarts(change: (file: VegaFile) => void, text = ""): void {
  const before = draft.value;
  const told = [text];
  edit((file) => {
    change(file);
    settleStarts(file);
    const loose = dropLooseStory(file);
    if (loose.length > 0) told.push(t("untold", namesOf(loose)));
  });
  const displaced = before && draft.value ? tollOf(before, draft.value).displaced : [];
  if (displaced.length > 0) told.push(t("displaced", namesOf(displaced)));
  if (told.some(Boolean)) offerUndo(told.join(" ").trim());
}

export function Remove({ name, remove }: { name: string; remove(file: VegaFile): void }) {
  const press = () => editStarts(remove, t("removed", { name }));
  return <Button kind="quiet" icon="trash" label={t("remove", { name })} onClick={press} />;
}

/**
 * A field whose text cannot be kept at every key. It shows what is typed, whatever else is drawn.
 * While that has a fault the draft has the value from before the typing, and leaving says so.
 */
export function WholeField(props: {
  label: string;
  type?: "datetime-local";
  value: string;
  onChange(text: string): void;
  faultOf(text: string, before: string): string | undefined;
}) {
  const { value, onChange, faultOf, ...rest } = props;
  const [typed, setTyped] = useState<{ text: string; before: string; fault?: string }>();
  const type = (text: string) => {
    const before = typed?.before ?? value;
    const fault = faultOf(text, before);
    setTyped({ text, before, fault });
    const kept = fault ? before : text;
    if (kept !== value) onChange(kept);
  };
  const leave = () => {
    if (typed?.fault) toast(typed.fault, { tone: "warn", alone: true });
    setTyped(undefined);
  };
  return <TextField value={typed?.text ?? value} onChange={type} onBlur={leave} {...rest} />;
}

export const Hidden = ({ text }: { text: string }) => <span class="visually-hidden">{text}</span>;

export function strength(armies: Army[], alliance: Named): string {
  const own = armies.filter((army) => army.alliance === alliance.id);
  return t("strength", { n: own.length, points: own.reduce((sum, { points }) => sum + points, 0) });
}
