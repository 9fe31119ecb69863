// Writes build/answers.json, {routes, schemas} for the OpenAPI document, from the types that
// answers.ts leads to; and build/answers.d, which tells make what it read.
import { writeFileSync } from "node:fs";
import { relative } from "node:path";
import * as library from "ts-json-schema-generator";

const { ts } = library;
const ROOT = "web/answers.ts";
const PROTOCOL = "web/lib/protocol/";
/** `Command` is the document's name for what may be sent. */
const RENAMED = { Command: "AnyCommand", LogLine: "Event" };

const pathOf = (node) => relative(".", node.getSourceFile().fileName);
const reference = (name) => ({ $ref: `#/components/schemas/${name}` });

/**
 * `twilight.mail.View`, `vega.view.Plan`, `vega.tools.Run`. Without the middle word, a generator of
 * clients that ignores case would take `vega.Plan` for the command `vega.plan`.
 */
function gameName(path, name) {
  const [, folder, wire] = /^web\/rules\/(?!common)(.+)\/|^build\/wire\/(\w+)/.exec(path) ?? [];
  const scope = (folder ?? wire)?.split("/");
  if (!scope) return name;
  const short = name.replace(new RegExp(`^${scope.at(-1)}(?=.)`, "i"), "");
  if (!/(View|Event|Problem)$/.test(short))
    scope.push(path.endsWith("tools.ts") ? "tools" : "view");
  return [...scope, short].join(".");
}

/** A type that is not exported, or has several instances, is written out where it is used. */
function publishedName(node, context) {
  const [path, name] = [pathOf(node), node.name.text];
  if (!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export)) return undefined;
  if (!path.startsWith(PROTOCOL)) return node.typeParameters ? undefined : gameName(path, name);
  if (name === "View") return context.getArguments().length > 0 ? undefined : "BareView";
  return name === "Answers" ? undefined : (RENAMED[name] ?? name);
}

function naming(parser) {
  return {
    supportsNode: (node) => parser.supportsNode(node),
    createType(node, context, itself) {
      const type = parser.createType(node, context, itself);
      const name = publishedName(node, context);
      const another = library.derefAliasedType(library.derefAnnotatedType(type));
      const repeats = another instanceof library.DefinitionType && another.getName() === name;
      return name && !repeats ? new library.DefinitionType(name, type) : type;
    },
  };
}

/** The library cannot work out `(typeof TABLE)[Key][number]`, but the compiler can. */
function choices(checker) {
  const membersOf = (node) => checker.getTypeFromTypeNode(node).types;
  return {
    supportsNode: (node) =>
      ts.isIndexedAccessTypeNode(node) && membersOf(node)?.every((type) => type.isStringLiteral()),
    createType: (node) =>
      new library.UnionType(membersOf(node).map(({ value }) => new library.LiteralType(value))),
  };
}

function generate(program) {
  const config = { ...library.DEFAULT_CONFIG, expose: "none", topRef: false, sortProps: false };
  const checker = program.getTypeChecker();
  const comments = new library.ExtendedAnnotationsReader(checker, new Set());
  const commented = (parser) => new library.AnnotatedNodeParser(parser, comments);
  const parser = library.createParser(program, config, (chain) => {
    chain.addNodeParser(choices(checker));
    for (const declaration of [
      new library.TypeAliasNodeParser(checker, chain),
      new library.InterfaceAndClassNodeParser(checker, commented(chain), false),
    ])
      chain.addNodeParser(new library.CircularReferenceNodeParser(naming(commented(declaration))));
  });
  const formatter = library.createFormatter(config);
  return new library.SchemaGenerator(program, parser, formatter, config).createSchema("Published");
}

/** From draft 7 to OpenAPI 3.1, and open to the members that a later release may add. */
function publish(key, value) {
  if (key === "additionalProperties" && value === false) return undefined;
  if (key === "$ref") return reference(value.split("/").at(-1).replace("BareView", "View")).$ref;
  if (!Array.isArray(value?.items)) return value;
  const { items, ...tuple } = value;
  return { ...tuple, prefixItems: items };
}

// The library's errors hold whole syntax trees, which Node would print.
process.on("uncaughtException", (error) => {
  console.error(error.format?.() ?? error.stack);
  process.exit(1);
});

// Without the browser's declarations it takes half as long, and tsc checks the types elsewhere.
const program = ts.createProgram([ROOT], {
  strict: true,
  lib: ["lib.es5.d.ts"],
  types: [],
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  paths: { "wire/*": [`${process.cwd()}/build/wire/*`] },
});
const { properties, definitions } = generate(program);
// Where web/lib knows no game and says `View`, the document knows them all.
const { BareView: _, GameEvent: __, ...schemas } = definitions;
// A game's `…Problem` adds members to the one problem document, and so to a conflict.
for (const name of Object.keys(schemas).filter((name) => /\..*Problem$/.test(name))) {
  for (const [member, schema] of Object.entries(schemas[name].properties))
    if (!schemas.Problem.properties[member])
      schemas.Problem.properties[member] = schemas.Conflict.properties[member] = schema;
  delete schemas[name];
}
for (const [name, today] of Object.entries({ AnyCommand: "Command", AnyFile: "CampaignFile" })) {
  const { description, ...loose } = schemas[name];
  schemas[name] = {
    description,
    anyOf: [reference(today), { ...loose, additionalProperties: true }],
  };
}
const answers = {
  routes: properties.routes.properties,
  schemas: Object.fromEntries(Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1))),
};
writeFileSync("build/answers.json", JSON.stringify(answers, publish));

const read = program.getSourceFiles().map(pathOf);
const own = read.filter((path) => !path.includes("node_modules")).join(" ");
writeFileSync("build/answers.d", `build/answers.json: ${own}\n${own}:\n`);
