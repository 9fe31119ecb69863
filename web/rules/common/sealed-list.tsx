// A list of orders. Each is a summary that opens into its form, with its refusal if it has one.
import "./sealed-sheet.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Problem } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Icon } from "../../lib/ui/icon";
import { ProblemNotice } from "../../lib/ui/notice";
import { t } from "./sealed-words";

/** What a game tells of one order. */
export interface OrderCard {
  summary: ComponentChildren;
  /** While it is open, unless the game opens it elsewhere. */
  form?: ComponentChildren;
  problem?: Problem;
  cautions?: string[];
}

interface Props<Order> {
  orders: Order[];
  card(order: Order, at: number): OrderCard;
  onChange(orders: Order[]): void;
  /** With nothing, closes the one that is open. */
  onOpen(at?: number): void;
}

/** The button that was pressed is gone by now, so the keyboard needs a new place. */
function useHead(open: boolean) {
  const head = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useEffect(() => {
    if (open || (wasOpen.current && document.activeElement === document.body))
      head.current?.focus();
    if (open) head.current?.scrollIntoView({ block: "start" });
    wasOpen.current = open;
  }, [open]);
  return head;
}

function Card<Order>(props: Props<Order> & { order: Order; at: number }) {
  const { orders, order, at, onChange, onOpen } = props;
  const { summary, form, problem, cautions = [] } = props.card(order, at);
  const head = useHead(!!form);
  const others = orders.filter((_, each) => each !== at);
  const toggle = () => onOpen(form ? undefined : at);
  // The next order comes to lie under a double click's second half.
  const remove = ({ detail: clicks }: MouseEvent) => {
    if (clicks > 1) return;
    onChange(others);
    onOpen();
  };
  const earlier = () => {
    onChange([...others.slice(0, at - 1), order, ...others.slice(at - 1)]);
    onOpen(at - 1);
  };
  return (
    <li class={problem ? "sealed-order order-faulty" : "sealed-order"}>
      <div class="order-top">
        <button ref={head} type="button" class="order-head" aria-expanded={!!form} onClick={toggle}>
          <span class="rank">{at + 1}</span>
          {summary}
          <Icon name={form ? "down" : "edit"} />
        </button>
        <Button kind="quiet" icon="trash" label={t("remove", { n: at + 1 })} onClick={remove} />
      </div>
      {form && <div class="stack order-form">{form}</div>}
      {!problem &&
        cautions.map((caution) => (
          <p key={caution} class="order-note tone-warn">
            {caution}
          </p>
        ))}
      <ProblemNotice problem={problem} />
      {form && (
        <div class="row order-foot">
          {at > 0 && <Button kind="quiet" icon="upload" label={t("earlier")} onClick={earlier} />}
          <Button icon="check" onClick={toggle}>
            {t("done")}
          </Button>
        </div>
      )}
    </li>
  );
}

export function OrderList<Order>(props: Props<Order>) {
  const cards = props.orders.map((order, at) => <Card key={at} {...props} {...{ order, at }} />);
  return cards.length > 0 ? <ol class="orders">{cards}</ol> : null;
}

/** The buttons that each start an order. */
export function AddOrder({ children }: { children: ComponentChildren }) {
  return (
    <>
      <h3 class="eyebrow">{t("add")}</h3>
      <div class="order-deeds">{children}</div>
    </>
  );
}
