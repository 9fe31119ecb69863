// The folders keep to their jobs: see docs/architecture.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { captures, sources } from "../support/sources.mjs";

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

const matching = (folders, pattern) =>
  folders.flatMap(filesUnder).filter((file) => pattern.test(readFileSync(file, "latin1")));

test("base, engine and rules use no loop, network, database, clock or random source", () => {
  const needed = execFileSync("nm", ["--undefined-only", "--just-symbols", "build/core.a"])
    .toString()
    .split("\n");
  assert.ok(needed.includes("json_loadb"));
  const outside =
    /^(uv_|h2o_|PQ|randombytes|pthread_)|^(time|clock_gettime|gettimeofday|localtime(_r)?|mktime|s?rand(om)?|getrandom|arc4random|f?open|getenv|socket)$/;
  assert.deepEqual(
    needed.filter((symbol) => outside.test(symbol)),
    [],
  );
});

test("only net knows h2o, only store knows libpq, and one file decodes pictures", () => {
  const strays = (pattern, home) =>
    matching(["server", "include"], pattern).filter((file) => !file.startsWith(home));
  assert.deepEqual(strays(/#include <h2o/, "server/net/"), []);
  assert.deepEqual(strays(/#include <libpq/, "server/store/"), []);
  assert.deepEqual(strays(/#include <(png|turbojpeg)/, "server/engine/image.c"), []);
});

test("nothing shared in the server reaches into a game", () => {
  const shared = ["base", "engine", "store", "host", "net"].map((name) => `server/${name}`);
  assert.deepEqual(matching(shared, /#include .*rules\//), []);
});

/** "lib", "home", "join", "common" or a game's name. A game's generated types are the game's. */
const partOf = (path) => path.match(/^(?:web\/rules|web|wire)\/([^/]+)/)?.[1];

/** Each import between two parts of web/, as {from, to, place}. */
function crossings() {
  const imported = /(?:\bfrom|\bimport)[ (](?:url\()?"((?:\.|wire\/)[^"]*)"/g;
  return sources("web", /^web\/.+\/.+\.(tsx?|css)$/).flatMap(({ path, text }) =>
    captures(text, imported)
      .map((name) => (name.startsWith(".") ? join(dirname(path), name) : name))
      .map((target) => ({ from: partOf(path), to: partOf(target), place: `${path}: ${target}` }))
      .filter(({ from, to }) => from !== to),
  );
}

test("every page may use web/lib, a game web/rules/common too, and nothing else", () => {
  const games = readdirSync("web/rules").filter((name) => name !== "common");
  const allowed = ({ from, to }) => to === "lib" || (to === "common" && games.includes(from));
  const all = crossings();
  const parts = new Set(all.map(({ from }) => from));
  assert.deepEqual([...parts].sort(), ["common", "home", "join", ...games].sort());
  assert.deepEqual(
    all.filter((each) => !allowed(each)).map(({ place }) => place),
    [],
  );
});
