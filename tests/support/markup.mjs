// What a forum makes of a copied report.
import bbob from "@bbob/html";
import html5 from "@bbob/preset-html5";
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ html: true });
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };
const TAG = /<\/?([a-z]\w*)[^>]*>/g;

/** Names and texts that would be markup if they were let through. */
export const HOSTILE = [
  "*a* _b_ `c` ~~d~~",
  "[b]e[/b][/quote][*]",
  "<i>f</i> &amp; \\",
  "1. ![g](h) | #",
  "- [url=x]i[/url] >",
];

/** The elements that were opened, in order, and the words that a reader sees. */
function read(html, decode) {
  const opened = [...html.matchAll(TAG)].filter(([tag]) => tag[1] !== "/");
  return { tags: opened.map(([, name]) => name), text: squeezed(decode(html.replace(TAG, ""))) };
}

/** Wide brackets read as plain ones, and spaces do not count. */
export const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");

export const readMarkdown = (text) =>
  read(markdown.render(text), (words) => words.replace(/&\w+;/g, (name) => ENTITIES[name]));

export const readBBCode = (text) => read(bbob(text, html5()), (words) => words);
