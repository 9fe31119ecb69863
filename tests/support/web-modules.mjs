// Loads the pages' TypeScript modules into a test, for what needs no browser.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const web = new URL("../../web/", import.meta.url);
const { buildSync } = createRequire(web)("esbuild");

/** `contents` with all that it imports, as one text. Paths start from web/. */
export function bundle(contents, options) {
  const stdin = { contents, resolveDir: fileURLToPath(web) };
  const loader = { ".css": "empty" };
  return buildSync({ stdin, loader, bundle: true, write: false, ...options }).outputFiles[0].text;
}

/** All that the modules export. */
export function importFromWeb(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const text = bundle(contents, { format: "esm" });
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}
