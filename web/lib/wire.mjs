// Writes build/wire/GAME.ts from the server's tables: the types of the game's commands, orders,
// campaign file and tools' inputs, and each command's schema, for the forms.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const OPTIONS = { bannerComment: "", format: false, ignoreMinAndMaxItems: true };

const record = (properties, required = Object.keys(properties)) => ({
  type: "object",
  additionalProperties: false,
  properties,
  required,
});

function commandShape({ name, summary, schema }) {
  const properties = { type: { const: name }, ...schema.properties };
  return { ...record(properties, ["type", ...schema.required]), description: summary };
}

/** One record for each kind of order, with the fields of that kind alone. */
function orderShapes({ oneOf, properties, required }) {
  return oneOf.map((form) => {
    const fields = form.propertyNames.enum.map((name) => [name, properties[name]]);
    const own = { ...Object.fromEntries(fields), ...form.properties };
    return record(own, [...required, ...form.required]);
  });
}

function types(game, { commands, file, tools }) {
  const shapes = {
    command: { title: `${game}Command`, anyOf: commands.map(commandShape) },
    file: { title: `${game}File`, ...file },
    tools: {
      title: `${game}Tools`,
      ...record(Object.fromEntries(tools.map(({ name, schema }) => [name, schema]))),
    },
  };
  const order = (_, schema) =>
    schema.oneOf ? { title: `${game}Order`, anyOf: orderShapes(schema) } : schema;
  return compile(JSON.parse(JSON.stringify(record(shapes)), order), `${game}Wire`, OPTIONS);
}

/** Without their descriptions, which are in English. A player's lack what serves a referee's forms. */
function schemas(game, { commands }) {
  const terse = (key, value) => (key === "description" && !value.type ? undefined : value);
  const forPlayers = (key, value) =>
    value === false || value["x-referee-only"] || /^((min|max)(imum|[A-Z])|required$)/.test(key)
      ? undefined
      : terse(key, value);
  const parsed = (some, keep) => {
    const all = Object.fromEntries(some.map(({ name, schema }) => [name, schema]));
    return `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(all, keep))})`;
  };
  const players = commands.filter(({ who }) => who === "player");
  return `import type { Schemas } from "../../web/lib/entry/traits";
export const schemas: Schemas<${game}Command> = ${parsed(commands, terse)};
export type ${game}PlayerType = ${players.map(({ name }) => `"${name}"`).join(" | ") || "never"};
export const playerSchemas: Partial<typeof schemas> = ${parsed(players, forPlayers)};\n`;
}

mkdirSync("build/wire", { recursive: true });
for (const { name, ...all } of JSON.parse(readFileSync("build/rulesets.json", "utf8"))) {
  const game = name[0].toUpperCase() + name.slice(1);
  const tables = { ...all, commands: all.commands.filter(({ who }) => who !== "system") };
  writeFileSync(`build/wire/${name}.ts`, (await types(game, tables)) + schemas(game, tables));
}
