import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, startServer } from "../support/server.mjs";
import { reference, routesOf } from "./reference.mjs";

const server = await startServer();
after(() => server.close());
const openapi = await server.must("GET", "/openapi.json");
const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the reference and the OpenAPI document are those of today's tables", async () => {
  for (const [path, text] of Object.entries(await reference(server))) {
    assert.doesNotMatch(text, /undefined/);
    assert.ok(read(path) === text, `${path} is stale: run \`make docs\``);
  }
});

test("every reference in the OpenAPI document leads somewhere", () => {
  const references = [...JSON.stringify(openapi).matchAll(/"\$ref":"#\/([^"]+)"/g)];
  assert.ok(references.length > 0);
  for (const [, path] of references)
    assert.ok(
      path.split("/").reduce((place, name) => place?.[name], openapi),
      path,
    );
});

test("docs/api.md names every route and every error of the server's own", () => {
  const manual = read("docs/api.md");
  for (const { method, path } of routesOf(openapi)) {
    const route = `\`${method} ${path.replace("/campaigns/{id}/", "/")}`;
    assert.ok(manual.includes(`${route}\``) || manual.includes(`${route}?`), route);
  }
  for (const [code, { status }] of Object.entries(openapi.components.responses.Refusal["x-codes"]))
    assert.ok(manual.includes(`| ${status} | \`${code}\` |`), code);
});
