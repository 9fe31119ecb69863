// One order on the sheet: a summary that opens into its form, with its refusal if it has one.
import { useEffect, useRef } from "preact/hooks";
import type { Problem } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { ProblemNotice } from "../../../../lib/ui/notice";
import type { Order } from "../order";
import { deedName } from "../words/deeds";
import { t } from "../words/orders";
import { cautionsOf } from "./cautions";
import { type Editing, isComplete, type Sheet } from "./draft";
import { formOf } from "./forms";
import { summary } from "./summary";

export function OrderSummary(props: { sheet: Sheet; order: Order; brief?: boolean }) {
  const { subject, lines } = summary(props.sheet, props.order);
  return (
    <span class="order-text">
      <span>
        <span class={subject ? "muted" : ""}>
          {deedName(props.order.do)}
          {subject && " ·"}
        </span>{" "}
        <b>{subject}</b>
      </span>
      {!props.brief && lines.map((line, at) => <small key={at}>{line}</small>)}
    </span>
  );
}

interface Props extends Editing {
  number: number;
  open: boolean;
  problem?: Problem;
  onToggle(): void;
  onRemove(): void;
  onEarlier?(): void;
}

export function OrderCard(props: Props) {
  const { sheet, order, open, problem, onChange, onToggle } = props;
  const Form = formOf(order.do);
  const head = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  // The button that was pressed is gone by now, so the keyboard needs a new place.
  useEffect(() => {
    if (open || (wasOpen.current && document.activeElement === document.body))
      head.current?.focus();
    if (open) head.current?.scrollIntoView({ block: "start" });
    wasOpen.current = open;
  }, [open]);
  return (
    <li class={problem ? "sealed-order order-faulty" : "sealed-order"}>
      <button ref={head} type="button" class="order-head" aria-expanded={open} onClick={onToggle}>
        <span class="rank">{props.number}</span>
        <OrderSummary {...{ sheet, order }} brief={open} />
        <Icon name={open ? "down" : "edit"} />
      </button>
      {open && (
        <div class="stack order-form">
          <Form {...{ sheet, order, onChange }} />
        </div>
      )}
      {!open && !isComplete(order) && <p class="order-note tone-warn">{t("unfinished")}</p>}
      {!problem &&
        cautionsOf(sheet, order).map((caution) => (
          <p key={caution} class="order-note tone-warn">
            {caution}
          </p>
        ))}
      <ProblemNotice problem={problem} />
      {open && (
        <div class="row order-foot">
          <Button kind="quiet" icon="trash" label={t("remove")} onClick={props.onRemove} />
          {props.onEarlier && (
            <Button kind="quiet" icon="upload" label={t("earlier")} onClick={props.onEarlier} />
          )}
          <Button icon="check" onClick={onToggle}>
            {t("done")}
          </Button>
        </div>
      )}
    </li>
  );
}
