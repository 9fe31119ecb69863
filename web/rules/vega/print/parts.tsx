// What several kinds of sheet are made of.

import type { ComponentChildren } from "preact";
import { calendar, duration } from "../../../lib/time";
import { Table } from "../../../lib/ui/table";
import { range } from "../chart/geometry";
import type { Settings } from "../view";
import { t } from "./words";

/** One side of paper, or with `flowing` as many as it takes. */
export function Sheet(props: { class: string; flowing?: boolean; children: ComponentChildren }) {
  return (
    <section class="paper" data-theme="light">
      <div class={`${props.flowing ? "" : "one-side"} ${props.class}`}>{props.children}</div>
    </section>
  );
}

/** A table to fill in by hand. */
export function Blanks({ columns, rows }: { columns: string[]; rows: number }) {
  return <Table class="blanks" rows={range(rows)} columns={columns.map((heading) => [heading])} />;
}

export function lossesText({ losses }: Settings): string {
  const steps = losses.map(({ up_to: margin, percent }) =>
    margin === undefined ? t("lossAbove", { percent }) : t("lossUpTo", { margin, percent }),
  );
  return `${t("losses")} ${steps.join(" · ")}. ${t("lossRounding")}`;
}

export function periodText({ period_s }: Settings): string {
  if (calendar) return duration(period_s * 1000);
  return period_s % 60 === 0 ? `${period_s / 60}\u00a0min` : `${period_s}\u00a0s`;
}
