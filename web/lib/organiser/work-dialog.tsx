// A form whose button makes a request, once, and which shows that request's refusal.
import type { ComponentChildren } from "preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { ProblemNotice } from "../ui/notice";
import { useWork } from "./work";

export function WorkDialog(props: {
  title: string;
  action: string;
  /** Absent while there is nothing to ask. */
  work?(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}) {
  const { title, work, onClose } = props;
  const { run, busy, problem } = useWork();
  const footer = (
    <Button type="submit" kind="primary" disabled={busy || !work}>
      {props.action}
    </Button>
  );
  return (
    <Dialog {...{ title, onClose, footer }} onSubmit={() => work && run(work)}>
      {props.children}
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}
