// The timetable of a campaign file, before there is a campaign.
import { useState } from "preact/hooks";
import type { Scheduled, View } from "../protocol";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { common } from "../ui/words";
import { type Lending, useEntryForm } from "./form";
import { Row } from "./row";
import { t } from "./words";

export type { Lender, Preset } from "./form";

type Props<V extends View> = Lending<V> & {
  entries: Scheduled[];
  onChange(entries: Scheduled[]): void;
};

/** By its contents, since the draft may be replaced while a dialog is open. */
function without(entries: Scheduled[], entry?: Scheduled): Scheduled[] {
  const index = entries.findIndex((each) => JSON.stringify(each) === JSON.stringify(entry));
  return entries.filter((_, at) => at !== index);
}

function EntryEditor<V extends View>(props: Props<V> & { entry?: Scheduled; onClose(): void }) {
  const { entry, onClose } = props;
  const { fields, entries } = useEntryForm(props, entry);
  const onSubmit = () => {
    props.onChange([...without(props.entries, entry), ...entries]);
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{common("cancel")}</Button>
      <Button type="submit" kind="primary">
        {common("confirm")}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(entry ? "changeTitle" : "add")} {...{ footer, onClose, onSubmit }}>
      {fields}
    </Dialog>
  );
}

/** Campaign times come first: nothing tells yet where they fall among the times of day. */
const order = ({ at, at_ms = 0 }: Scheduled) => (at ? Date.parse(at) : at_ms);

export function TimetableEditor<V extends View>(props: Props<V>) {
  const { entries, view, game, onChange } = props;
  const [open, setOpen] = useState<{ entry?: Scheduled }>();
  const rows = [...entries]
    .sort((a, b) => order(a) - order(b))
    .map((entry, index) => (
      <Row key={index} entry={entry} text={game.commandText(view, entry.command)}>
        <Button icon="edit" label={t("change")} onClick={() => setOpen({ entry })} />
        <Button icon="trash" label={t("drop")} onClick={() => onChange(without(entries, entry))} />
      </Row>
    ));
  return (
    <div class="stack">
      {rows.length > 0 && <ol class="timetable-list">{rows}</ol>}
      <div class="row">
        <Button icon="plus" onClick={() => setOpen({})}>
          {t("add")}
        </Button>
      </div>
      {open && <EntryEditor {...props} {...open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
