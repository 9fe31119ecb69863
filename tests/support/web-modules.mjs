// Loads the pages' TypeScript modules into a test, for what needs no browser.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const web = new URL("../../web/", import.meta.url);
const { buildSync } = createRequire(web)("esbuild");

/** All that the modules export. Paths start from web/. */
export function importFromWeb(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const stdin = { contents, resolveDir: fileURLToPath(web) };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    format: "esm",
    write: false,
    loader: { ".css": "empty" },
  }).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}
