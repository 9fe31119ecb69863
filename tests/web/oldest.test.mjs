// Holds the pages to iOS 15.4, Chrome 102 and Firefox 98. The build lowers syntax, and the type
// checker keeps to ES2022; these are the features that neither sees.
import assert from "node:assert/strict";
import { test } from "node:test";
import { captures, sources } from "../support/sources.mjs";

const STYLES = sources("web", /\.css$/);
const CODE = sources("web", /\.tsx?$/);

const uses = (files, feature) =>
  files.flatMap(({ path, text }) => captures(text, feature).map((found) => `${path}: ${found}`));

test("no style needs a later browser", () => {
  const later =
    /(@container|@starting-style|@scope|\d(?:cq[whib]|[sl]v[wh]|dvw|r?lh)\b|\b(?:color-mix|light-dark|oklch|oklab|round|sin|cos)\(|\(from |^\s*(?:rotate|scale|translate|field-sizing):|:popover-open|:user-(?:in)?valid)/gm;
  assert.deepEqual(uses(STYLES, later), []);
});

// The build would write `width < 30rem` as `not (min-width: 30rem)`, which they cannot read either.
test("media queries have no range, `not` or `or`", () => {
  assert.deepEqual(uses(STYLES, /(@media[^{]*(?:[<>]|\bnot \(|\bor\b))/g), []);
});

test("a rule with :has(), which they drop whole, takes no other selector with it", () => {
  const mixed = STYLES.flatMap(({ path, text }) =>
    captures(text.replace(/\/\*[\s\S]*?\*\//g, ""), /([^{};]*:has\([^{};]*)\{/g)
      .filter((list) => list.split(",\n").some((selector) => !selector.includes(":has(")))
      .map((list) => `${path}: ${list.trim()}`),
  );
  assert.deepEqual(mixed, []);
});

test("no script needs a later browser", () => {
  const later =
    /(:has\(|\.(?:checkVisibility|showPicker|requestSubmit|showPopover|startViewTransition)\(|AbortSignal\.(?:timeout|any)|URL\.(?:canParse|parse)|\((?:width|height) [<>]=? \d+(?:rem|px)|CompressionStream|OffscreenCanvas|requestIdleCallback|\(\?<[=!])/g;
  assert.deepEqual(uses(CODE, later), []);
});
