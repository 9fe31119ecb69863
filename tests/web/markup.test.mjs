// A copied report, as real renderers of Markdown and BBCode read it: users' text stays text.
import assert from "node:assert/strict";
import test from "node:test";
import { HOSTILE, readBBCode, readMarkdown, squeezed } from "../support/markup.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const { toBBCode, toMarkdown } = await importFromWeb("rules/common/report");

const TEXTS = [...HOSTILE, "+ a", "= b", "---", "2) c", "    d", "# e\n\n- f\n===", "<!-- g", "[h"];

/** `text` in every place that a report has. */
const reportWith = (text) => ({
  title: text,
  blocks: [
    { heading: text },
    { text: ["x", { strong: text, colour: "red][img" }, "y"] },
    { quote: text },
    { list: [text, [{ strong: text, colour: "#ff0000" }, text]] },
    { head: ["", text], rows: [[text, 0]] },
  ],
});

test("users' text is never Markdown", () => {
  for (const each of TEXTS) {
    const { tags, text } = readMarkdown(toMarkdown(reportWith(each)));
    assert.equal(text, squeezed(`${each}${each}x${each}y${each.repeat(6)}0`));
    assert.equal(
      tags.join(" ").replace(/(blockquote p)( p| br)*/, "$1"),
      "h1 h2 p strong blockquote p ul li li strong table thead tr th th tbody tr td td",
      each,
    );
  }
});

test("users' text is never BBCode", () => {
  for (const each of TEXTS) {
    const { tags, text } = readBBCode(toBBCode(reportWith(each)));
    assert.equal(text, squeezed(`${each}${each}x${each}y${each.repeat(5)}·${each}0`));
    assert.equal(tags.join(" "), "span span span span blockquote p ul li li span span ul li", each);
  }
});

test("a forum's colours are neither too pale for a light page nor too dark for a dark one", () => {
  const toned = (colour) =>
    toBBCode({ title: { strong: "A", colour }, blocks: [] }).match(/color=(#\w+)/)[1];
  assert.match(toned("#ffff00"), /^#([78]\w)\1(00)$/);
  assert.match(toned("#000"), /^#([67]\w)\1\1$/);
});
