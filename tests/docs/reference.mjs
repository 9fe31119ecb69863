// The documents that are made from the server's tables. Run as a program, it writes them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { ROOT, startServer } from "../support/server.mjs";

const code = (text) => `\`${text}\``;
const number = (value) => value.toLocaleString("en");
const either = (choices) => choices.map(code).join(" or ");

function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell ?? "").join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

function span(low, high) {
  return low === 0 ? `up to ${number(high)}` : `${number(low)} to ${number(high)}`;
}

function describeText(schema) {
  if (schema.enum) return either(schema.enum);
  if (schema.pattern?.startsWith("^#")) return "colour";
  if (schema["x-instant"]) return "date and time, with its offset";
  if (!schema["x-of"]) return `text, ${span(schema.minLength, schema.maxLength)} long`;
  return [schema["x-of"], ...(schema["x-choices"] ?? []).map(code)].join(" or ");
}

function describeObject(schema) {
  if (schema.propertyNames)
    return `for each ${describe(schema.propertyNames)}: ${describe(schema.additionalProperties)}`;
  if (!schema.properties) return "object";
  const members = Object.entries(schema.properties);
  return `{${members.map(([name, member]) => `${code(name)}: ${describe(member)}`).join("; ")}}`;
}

function describe(schema) {
  const words = {
    boolean: () => "true or false",
    integer: () => `${number(schema.minimum)} to ${number(schema.maximum)}`,
    number: () => `from ${schema.minimum}, under ${schema.exclusiveMaximum}`,
    string: () => describeText(schema),
    array: () => `list (${span(schema.minItems, schema.maxItems)}) of ${describe(schema.items)}`,
    object: () => describeObject(schema),
  };
  return words[schema.type]();
}

function fieldRow(name, schema, required) {
  const only = schema["x-referee-only"] ? " Referees only." : "";
  return [code(required ? name : `${name}?`), describe(schema), `${schema.description}${only}`];
}

function fieldRows({ properties = {}, required = [] } = {}) {
  return Object.entries(properties).map(([name, schema]) =>
    fieldRow(name, schema, required.includes(name)),
  );
}

function entry(heading, summary, rows) {
  const fields = rows.length > 0 ? [table(["Field", "Value", "Meaning"], rows)] : [];
  return [`### ${heading}`, summary, ...fields];
}

function commandEntry({ name, summary, rule, who, actor, after_finish, schema }) {
  const senders = {
    player: `A referee sends it, or the player named in ${code(actor)}.`,
    referee: "A referee sends it.",
    system: "Only the server sends it.",
  };
  const notes = [rule && `${rule}.`, summary, senders[who], after_finish && "Also after the end."];
  return entry(code(name), notes.filter(Boolean).join(" "), fieldRows(schema));
}

function termTable(heading, terms) {
  const rows = terms.map(({ name, rule, summary }) => [code(name), rule, summary]);
  return table([heading, "Rule", "Meaning"], rows);
}

function rulesetSections({ name, commands, refusals, events, tools }) {
  return [
    `## Commands of ${code(name)}`,
    commands.map((command) => `[${command.name}](#${command.name})`).join(" · "),
    ...commands.flatMap(commandEntry),
    "## Refusals",
    "Each comes with status 409.",
    termTable("`code`", refusals),
    "## Events",
    termTable("`type`", events),
    ...(tools.length > 0 ? ["## Tools"] : []),
    ...tools.flatMap((tool) => entry(code(tool.name), tool.summary, fieldRows(tool.schema))),
  ];
}

const pageOf = (game) => `commands-${game.name}.md`;

/** A further game's page leaves out the commands that the first game's has word for word. */
function furtherPage(game, first) {
  const shared = (command) => first.commands.some((other) => isDeepStrictEqual(command, other));
  const links = game.commands.filter(shared).map(({ name }) => `[${name}](commands.md#${name})`);
  return [
    `# Command reference: ${code(game.name)}`,
    "`make docs` writes this page from the server's tables. `?` marks an optional field.",
    `As in every game, there are also ${links.join(", ")}.`,
    ...rulesetSections({ ...game, commands: game.commands.filter((command) => !shared(command)) }),
  ];
}

/** Every operation of an OpenAPI document, with its `method` and `path` added. */
export function operationsOf(openapi) {
  return Object.entries(openapi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({
      method: method.toUpperCase(),
      path,
      ...rest,
    })),
  );
}

/** The server's routes: a tool's own path is only one way to fill in `{name}` and `{tool}`. */
export function routesOf(openapi) {
  return operationsOf(openapi).filter((operation) => !operation["x-tool"]);
}

function routeEntry({ method, path, summary, parameters = [], requestBody, "x-who": who }) {
  const query = parameters.filter((parameter) => parameter.in === "query");
  return entry(code(`${method} ${path}`), `${summary} Who: ${who}.`, [
    ...query.map(({ name, schema, required }) => fieldRow(name, schema, required)),
    ...fieldRows(requestBody?.content["application/json"]?.schema),
  ]);
}

/** Each document's text, under its path. */
export async function reference(server) {
  const openapi = await server.must("GET", "/openapi.json");
  const { rulesets } = await server.must("GET", "/rulesets");
  const described = rulesets.map(({ name }) => server.must("GET", `/rulesets/${name}`));
  const [first, ...others] = await Promise.all(described);
  const text = (blocks) => `${blocks.join("\n\n")}\n`;
  const blocks = [
    "# Command reference",
    "`make docs` writes this page from the server's tables. [api.md](api.md) tells how to send a\n" +
      "command, and [rules.md](rules.md) what each rule says. `?` marks an optional field.",
    ...others.map(
      (game) => `The commands of ${code(game.name)} are in [${pageOf(game)}](${pageOf(game)}).`,
    ),
    ...rulesetSections(first),
    "## Routes",
    "All are under `/api/v1`. A `GET`'s fields, and `preview` and `bots`, go in the query.",
    ...routesOf(openapi).flatMap(routeEntry),
  ];
  return {
    "docs/commands.md": text(blocks),
    ...Object.fromEntries(
      others.map((game) => [`docs/${pageOf(game)}`, text(furtherPage(game, first))]),
    ),
    "docs/openapi.json": `${JSON.stringify(openapi, null, 1)}\n`,
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const server = await startServer();
  for (const [path, text] of Object.entries(await reference(server)))
    writeFileSync(join(ROOT, path), text);
  await server.close();
}
