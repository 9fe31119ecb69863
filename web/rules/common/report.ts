// A report as data, written once, then shown on the page or turned into a forum's markup.
import type { ComponentChild } from "preact";
import { midTone } from "./colour";

/** A name or a figure that stands out. With `index` too, the page shows that side's emblem. */
export interface Strong {
  strong: string;
  colour?: string;
  index?: number;
}

/** Text, numbers, `Strong`s and lists of these: `t.rich` gives one. All of it is escaped. */
export type Rich = ComponentChild;

export type Block =
  | { heading: Rich }
  | { text: Rich }
  /** Somebody's own words, with their line breaks. */
  | { quote: string }
  | { list: Rich[]; numbered?: boolean }
  | { head: Rich[]; rows: Rich[][] };

export interface Report {
  title: string;
  blocks: Block[];
}

export function spansOf(rich: Rich): (string | Strong)[] {
  if (Array.isArray(rich)) return rich.flatMap(spansOf);
  if (rich === undefined || rich === null || typeof rich === "boolean") return [];
  return [typeof rich === "object" ? (rich as Strong) : `${rich}`];
}

export function plainText(rich: Rich): string {
  return spansOf(rich)
    .map((span) => (typeof span === "string" ? span : span.strong))
    .join("");
}

const LINE_BREAK = /\r\n?|\n/;
const oneLine = (text: string) => text.replace(/\s*[\r\n]\s*/g, " ");

const escaped = (text: string) => oneLine(text).replace(/[\\`*_[\]<>|~#&]/g, "\\$&");

/** Markdown takes no `**` between a letter and a sign, so such a letter is written by its number. */
function markdownSpan(span: string | Strong, at: number, spans: (string | Strong)[]): string {
  if (typeof span !== "string") return `**${escaped(span.strong.trim())}**`;
  const coded = (side: number) => (letter: string) =>
    typeof spans[at + side] === "object" ? `&#${letter.codePointAt(0)};` : letter;
  return escaped(span)
    .replace(/^[\p{L}\p{N}]/u, coded(-1))
    .replace(/[\p{L}\p{N}]$/u, coded(1));
}

function markdownLine(rich: Rich): string {
  return spansOf(rich)
    .map(markdownSpan)
    .join("")
    .trim()
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

function markdownBlock(block: Block): string {
  if ("heading" in block) return `## ${markdownLine(block.heading)}`;
  if ("text" in block) return markdownLine(block.text);
  if ("quote" in block) {
    const lines = block.quote.split(LINE_BREAK);
    return lines.map((line) => `> ${markdownLine(line)}`).join("  \n");
  }
  if ("list" in block) {
    const bullet = (index: number) => (block.numbered ? `${index + 1}.` : "-");
    return block.list.map((item, index) => `${bullet(index)} ${markdownLine(item)}`).join("\n");
  }
  const row = (cells: Rich[]) => `| ${cells.map(markdownLine).join(" | ")} |`;
  return [row(block.head), `|${" --- |".repeat(block.head.length)}`, ...block.rows.map(row)].join(
    "\n",
  );
}

export function toMarkdown({ title, blocks }: Report): string {
  return `${[`# ${markdownLine(title)}`, ...blocks.map(markdownBlock)].join("\n\n")}\n`;
}

const FULL_WIDTH = 0xfee0;

/** BBCode has no escape, but no forum takes a sign's full-width twin for a tag or a bullet. */
const untagged = (text: string) =>
  text.replace(/[[\]<*]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH));

function bbLine(rich: Rich): string {
  const tagged = ({ strong, colour = "" }: Strong) => {
    const bold = `[b]${untagged(strong)}[/b]`;
    return /^#[\da-f]{3,6}$/i.test(colour) ? `[color=${midTone(colour)}]${bold}[/color]` : bold;
  };
  const spans = spansOf(rich).map((span) =>
    typeof span === "string" ? untagged(span) : tagged(span),
  );
  return oneLine(spans.join(""));
}

/** Many forums have no tables, so a row becomes a line that names its columns. */
function bbBlock(block: Block): string {
  const list = (items: Rich[], tag = "list") =>
    `[${tag}]\n${items.map((item) => `[*]${bbLine(item)}\n`).join("")}[/list]`;
  if ("heading" in block) return `[b][u]${bbLine(block.heading)}[/u][/b]`;
  if ("text" in block) return bbLine(block.text);
  if ("quote" in block) return `[quote]${untagged(block.quote)}[/quote]`;
  if ("list" in block) return list(block.list, block.numbered ? "list=1" : "list");
  const named = (cell: Rich, at: number) =>
    at === 0 ? cell : plainText(cell) && [" · ", block.head[at], " ", cell];
  return list(block.rows.map((cells) => cells.map(named)));
}

export function toBBCode({ title, blocks }: Report): string {
  return `${[`[b]${bbLine(title)}[/b]`, ...blocks.map(bbBlock)].join("\n\n")}\n`;
}
