// Holds a server's answers to its OpenAPI document, more strictly than that is published: a member
// that it does not declare is a fault, and so is another game's view or event.
import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";
import { operationsOf } from "../docs/reference.mjs";

const PREFIX = "#/components/schemas/";
/** The members by which the branches of a union are told apart. */
const TAGS = ["type", "kind", "do"];

export const named = (name) => ({ $ref: `${PREFIX}${name}` });

/** The schemas that a union allows, through references and nested unions. */
function branchesOf(schemas, schema) {
  if (schema.$ref) return branchesOf(schemas, schemas[schema.$ref.slice(PREFIX.length)]);
  return schema.anyOf?.flatMap((branch) => branchesOf(schemas, branch)) ?? [schema];
}

/** The values that a schema allows for its member `tag`. */
export function tagsOf(schemas, schema, tag = "type") {
  const members = branchesOf(schemas, schema).flatMap((branch) => branch.properties?.[tag] ?? []);
  const choices = members.flatMap((member) => branchesOf(schemas, member));
  return [...new Set(choices.flatMap((choice) => choice.enum ?? choice.const ?? []))];
}

/** Picks a union's branch by its tag, so that a fault is told once and not for every branch. */
function byTag(schemas, union) {
  const branches = branchesOf(schemas, union);
  const tag = TAGS.find((name) => branches.every((one) => tagsOf(schemas, one, name).length > 0));
  if (!tag) return union;
  const values = tagsOf(schemas, union, tag);
  const cases = values.map((value) => ({
    if: { properties: { [tag]: { not: { const: value } } } },
    else: {
      $comment: "picked",
      anyOf: branches.filter((branch) => tagsOf(schemas, branch, tag).includes(value)),
    },
  }));
  const known = { type: "object", required: [tag], properties: { [tag]: { enum: values } } };
  return { allOf: [{ ...known, additionalProperties: true }, ...cases] };
}

function strictly(schemas, schema) {
  const tighten = (_, part) => {
    if (Array.isArray(part?.anyOf) && !part.$comment) return byTag(schemas, part);
    if (part?.type === "object" && part.properties) return { additionalProperties: false, ...part };
    return part;
  };
  return JSON.parse(JSON.stringify(schema, tighten).replaceAll(PREFIX, "urn:schema:"));
}

function inWords({ instancePath, message, params, data }) {
  const found = params.additionalProperty ? `${params.additionalProperty} in ` : "";
  return `${instancePath} ${message}: ${found}${JSON.stringify(data)?.slice(0, 300)}`;
}

/** Gives `faultsOf(schema, value)`, a list of texts. */
function validator(schemas) {
  const options = { strict: false, verbose: true, inlineRefs: false, validateSchema: false };
  const ajv = new Ajv({ ...options, code: { optimize: false } });
  for (const [name, schema] of Object.entries(schemas))
    ajv.addSchema(strictly(schemas, schema), `urn:schema:${name}`);
  const compiled = new Map();
  return (schema, value) => {
    const key = JSON.stringify(schema);
    if (!compiled.has(key)) compiled.set(key, ajv.compile(strictly(schemas, schema)));
    const validate = compiled.get(key);
    if (validate(value)) return [];
    return validate.errors.filter(({ keyword }) => !/^(if|anyOf)$/.test(keyword)).map(inWords);
  };
}

/** The start of its schemas' names, such as "twilight.mail", from a view or a campaign file. */
export const gameOf = ({ ruleset, variant }) => (variant ? `${ruleset}.${variant}` : ruleset);

export const eventsOf = (schemas, game) =>
  schemas[`${game}.View`].properties.log.additionalProperties;

/** The schemas as they are for one game, or with none for what is outside any campaign. */
function narrowed(schemas, game) {
  const today = { ...schemas, AnyFile: named("CampaignFile") };
  if (!game) return today;
  return { ...today, View: named(`${game}.View`), Event: eventsOf(schemas, game) };
}

export class Contract {
  /** The operations that have succeeded, as "GET /health". */
  answered = new Set();
  #validators = new Map();
  #games = new Map();

  /** From now on, every call to `server` fails unless its answer is as the document says. */
  static async bind(server) {
    const contract = new Contract(await server.must("GET", "/openapi.json"));
    const call = server.call.bind(server);
    server.call = async (method, path, options) => {
      const answer = await call(method, path, options);
      contract.#checkAnswer(method, path, answer, await contract.#gameAt(path, call));
      return answer;
    };
    return contract;
  }

  constructor(openapi) {
    this.openapi = openapi;
    this.schemas = openapi.components.schemas;
    // As OpenAPI has it, a path without a template goes before one with.
    this.operations = operationsOf(openapi).sort((a, b) => !a["x-tool"] - !b["x-tool"]);
  }

  faultsOf(schema, value, game) {
    if (!this.#validators.has(game))
      this.#validators.set(game, validator(narrowed(this.schemas, game)));
    return this.#validators.get(game)(schema, value);
  }

  check(schema, value, game, what) {
    const faults = this.faultsOf(schema, value, game);
    assert.ok(faults.length === 0, `${what} is not as its type says:\n${faults.join("\n")}`);
  }

  async #gameAt(path, call) {
    const [campaign] = /^\/campaigns\/\w+/.exec(path) ?? [];
    if (campaign && !this.#games.get(campaign))
      this.#games.set(campaign, gameOf((await call("GET", `${campaign}/view`)).body));
    return this.#games.get(campaign);
  }

  #checkAnswer(method, path, { status, headers, body }, game) {
    const fits = (pattern) =>
      new RegExp(`^${pattern.replace(/{\w+}/g, "[^/?]+")}(\\?|$)`).test(path);
    const fitting = this.operations.filter((one) => one.method === method && fits(one.path));
    const { Refusal } = this.openapi.components.responses;
    const responses = status < 300 ? fitting.map((one) => one.responses[status]) : [Refusal];
    const what = `${method} ${path} (${status})`;
    assert.ok(responses.length > 0, `${what} is not in the document`);
    for (const response of responses) {
      const content = response?.content[headers["content-type"].split(";")[0]];
      assert.ok(content, `${what} is not declared as ${headers["content-type"]}`);
      if (!Buffer.isBuffer(body)) this.check(content.schema, body, game, what);
    }
    if (status < 300) for (const one of fitting) this.answered.add(`${method} ${one.path}`);
  }
}
