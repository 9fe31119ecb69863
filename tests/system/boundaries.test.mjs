// The folders keep to their jobs: see docs/architecture.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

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

test("only net knows h2o, and only store knows libpq", () => {
  const strays = (pattern, home) =>
    matching(["server", "include"], pattern).filter((file) => !file.startsWith(home));
  assert.deepEqual(strays(/#include <h2o/, "server/net/"), []);
  assert.deepEqual(strays(/#include <libpq/, "server/store/"), []);
});

test("nothing shared reaches into a game", () => {
  const shared = ["base", "engine", "store", "host", "net"].map((name) => `server/${name}`);
  assert.deepEqual(matching([...shared, "web/lib"], /(#include|import) .*rules\//), []);
});
