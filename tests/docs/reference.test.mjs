import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { ROOT, startServer } from "../support/server.mjs";
import { operationsOf, reference, routesOf } from "./reference.mjs";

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

test("every operation has an id of its own, and a schema for its JSON answer", () => {
  const operations = operationsOf(openapi);
  for (const { method, path, operationId, responses } of operations) {
    assert.match(operationId, /^[a-z_]+$/);
    const { default: _, ...successes } = responses;
    const [{ content, "x-messages": messages }] = Object.values(successes);
    const json = messages ? { schema: messages.server } : content["application/json"];
    assert.ok(
      !json || json.schema,
      `${method} ${path} is in no table of answers: see web/lib/protocol`,
    );
  }
  assert.equal(new Set(operations.map(({ operationId }) => operationId)).size, operations.length);
});

test("the pages' tables of answers name no route that the server lacks", () => {
  const served = operationsOf(openapi).flatMap(({ method, path }) => [
    `${method} ${path}`,
    `${method} ${path.replace(/^\/rulesets\/\w+/, "/rulesets/{name}")}`,
  ]);
  for (const route of Object.keys(JSON.parse(read("build/answers.json")).routes))
    assert.ok(served.includes(route.split("?")[0]), route);
});

test("schemas are valid, keep their published names, and differ in more than case", () => {
  const { schemas } = openapi.components;
  const ajv = new Ajv();
  for (const [name, schema] of Object.entries(schemas)) {
    assert.match(name, /^[\w.-]+$/);
    assert.ok(ajv.validateSchema(schema), `${name}: ${ajv.errorsText()}`);
  }
  for (const name of read("tests/docs/schema-names-1.0.txt").match(/\S+/g))
    assert.ok(schemas[name], name);
  const plain = Object.keys(schemas).map((name) => name.toLowerCase().replace(/[^a-z]/g, ""));
  assert.deepEqual(
    plain.filter((name, index) => plain.indexOf(name) !== index),
    [],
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
