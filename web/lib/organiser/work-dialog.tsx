// A form whose button makes a request, once, and which shows that request's refusal.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonKind } from "../ui/button";
import { Dialog } from "../ui/dialog";
import type { IconName } from "../ui/icon";
import { ProblemNotice } from "../ui/notice";
import { common } from "../ui/words";
import { useWork } from "./work";

export function WorkDialog(props: {
  title: string;
  action: string;
  kind?: ButtonKind;
  /** Absent while there is nothing to ask. */
  work?(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}) {
  const { title, kind = "primary", work, onClose } = props;
  const { run, busy, problem } = useWork();
  const footer = (
    <Button type="submit" kind={kind} disabled={busy || !work}>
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

/** A button that first says `how`, and asks. */
export function ConfirmButton(props: {
  label: string;
  icon?: IconName;
  how: string;
  work(): unknown;
}) {
  const [asking, setAsking] = useState(false);
  const onClose = () => setAsking(false);
  const work = () => Promise.resolve(props.work()).then(onClose);
  return (
    <>
      <Button icon={props.icon} onClick={() => setAsking(true)}>
        {props.label}
      </Button>
      {asking && (
        <WorkDialog
          title={props.label}
          action={common("confirm")}
          kind="warn"
          {...{ work, onClose }}
        >
          <p>{props.how}</p>
        </WorkDialog>
      )}
    </>
  );
}
