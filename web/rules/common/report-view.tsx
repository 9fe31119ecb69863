// A report on the page, and the buttons that copy it for a forum.
import "./report-view.css";
import type { ComponentChildren } from "preact";
import { dictionary } from "../../lib/i18n";
import { CopyButton } from "../../lib/ui/copy";
import { Emblem } from "./emblem";
import { type Block, type Report, type Rich, spansOf, toBBCode, toMarkdown } from "./report";

const t = dictionary("common.report-view", {
  copy: "Copy as {format}",
});

export function RichText({ of }: { of: Rich }) {
  const spans = spansOf(of).map((span, at) => {
    if (typeof span === "string") return span;
    const { strong, colour, index } = span;
    return (
      <b key={at} class="report-strong">
        {colour && index !== undefined && <Emblem of={{ colour, index }} />}
        {strong}
      </b>
    );
  });
  return <>{spans}</>;
}

const rich = (Tag: "li" | "th" | "td" | "p" | "h3", of: Rich, key?: number) => (
  <Tag key={key} class={Tag === "h3" ? "eyebrow" : undefined}>
    <RichText of={of} />
  </Tag>
);
const each = (Tag: "li" | "th" | "td", items: Rich[]) =>
  items.map((item, at) => rich(Tag, item, at));

export function BlockView({ block }: { block: Block }) {
  if ("heading" in block) return rich("h3", block.heading);
  if ("text" in block) return rich("p", block.text);
  if ("quote" in block) return <blockquote>{block.quote}</blockquote>;
  if ("list" in block) {
    return block.numbered ? <ol>{each("li", block.list)}</ol> : <ul>{each("li", block.list)}</ul>;
  }
  return (
    <table>
      <thead>
        <tr>{each("th", block.head)}</tr>
      </thead>
      <tbody>
        {block.rows.map((cells, at) => (
          <tr key={at}>{each("td", cells)}</tr>
        ))}
      </tbody>
    </table>
  );
}

export function ReportView({ report }: { report: Report }) {
  return (
    <article class="report-view">
      <h2>{report.title}</h2>
      {report.blocks.map((block, at) => (
        <BlockView key={at} block={block} />
      ))}
    </article>
  );
}

export function CopyReport({ report, children }: { report: Report; children?: ComponentChildren }) {
  return (
    <div class="row report-copy">
      <CopyButton text={() => toMarkdown(report)}>{t("copy", { format: "Markdown" })}</CopyButton>
      <CopyButton text={() => toBBCode(report)}>{t("copy", { format: "BBCode" })}</CopyButton>
      {children}
    </div>
  );
}
