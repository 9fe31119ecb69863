// A form that sends one command, and stays open with the reason if that is refused.
import type { ComponentChildren } from "preact";
import type { Campaign } from "../../lib/campaign";
import { useSubmit } from "../../lib/hooks";
import type { Command, View } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Dialog } from "../../lib/ui/dialog";
import { ProblemNotice } from "../../lib/ui/notice";
import { common } from "../../lib/ui/words";

interface Props<V extends View> {
  campaign: Campaign<V>;
  title: string;
  /** The command in words, for the outbox, where the title says too little. */
  label?: string;
  /** Absent while there is nothing to send. */
  command?: Command;
  onClose(): void;
  onSent?(): void;
  children: ComponentChildren;
}

export function SendDialog<V extends View>(props: Props<V>) {
  const { title, command, onClose } = props;
  const { submit, busy, problem, isOpen } = useSubmit(props.campaign);
  const send = async () => {
    if (!command || !(await submit(command, props.label ?? title)) || !isOpen()) return;
    onClose();
    props.onSent?.();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{common("cancel")}</Button>
      <Button type="submit" kind="primary" disabled={busy || !command}>
        {common("confirm")}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, onClose, footer, busy }} onSubmit={send}>
      {props.children}
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}
