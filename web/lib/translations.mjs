// Gives each bundled page its languages: build/web/PAGE.CODE.json, which holds the translations of
// that page's dictionaries alone. A page offers those in which its own folder has any.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const read = (path) => readFileSync(path, "utf8");
const sectionsAt = (path) => (existsSync(path) ? JSON.parse(read(path)) : {});
const named = (folder, ending) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? name.split(".")[0] : []));

const ROWS = /(?:[\w:,]|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')+/.source;
/** A call of `dictionary`, as esbuild has minified it, with any call of `rare` at its end. */
const TABLE = RegExp(
  String.raw`\("([\w.-]+)",\{(${ROWS})(?:\.\.\.[\w$]+\(\{(${ROWS})\}\))?\}\)`,
  "g",
);

/** Takes the English out of a page's script, so that no reader of another language has to load it. */
function takeEnglish(page, ids) {
  const [usual, rare] = [{}, {}];
  const script = read(`build/web/${page}.js`).replace(TABLE, (call, id, rows, rareRows) => {
    if (!ids.includes(id)) return call;
    usual[id] = runInNewContext(`({${rows}})`);
    if (rareRows) rare[id] = runInNewContext(`({${rareRows}})`);
    return `("${id}",{})`;
  });
  writeFileSync(`build/web/${page}.js`, script);
  return { usual, rare };
}

/** Gives each language of a page two files: what its first load says, and the rare rest. */
function divideWords(page, codes) {
  const path = (name) => `build/web/${page}.${name}.json`;
  const english = takeEnglish(page, Object.keys(sectionsAt(path("fr"))));
  const first = read(`build/web/${page}.early.js`) + read(`build/web/${page}.js`);
  const divided = { en: english };
  for (const code of codes) {
    divided[code] = { usual: {}, rare: {} };
    for (const [id, texts] of Object.entries(sectionsAt(path(code)))) {
      const late = !first.includes(`("${id}",{`);
      for (const [key, text] of Object.entries(texts)) {
        const sections = divided[code][late || english.rare[id]?.[key] ? "rare" : "usual"];
        sections[id] = { ...sections[id], [key]: text };
      }
    }
  }
  for (const [code, { usual, rare }] of Object.entries(divided)) {
    writeFileSync(path(code), JSON.stringify(usual));
    writeFileSync(path(`rare.${code}`), JSON.stringify(rare));
  }
}

for (const page of named("build/web", ".html")) {
  const [area] = page.split("-");
  const scripts = readdirSync("build/web").filter(
    (name) => name.startsWith(`${page}.`) && name.endsWith(".js"),
  );
  const script = scripts.map((name) => read(`build/web/${name}`)).join();
  const offered = {};
  const styles = [];
  for (const code of named("web/lib/languages", ".json")) {
    const shared = sectionsAt(`web/lib/languages/${code}.json`);
    const all = { ...shared };
    // A game may reword what it shares with others.
    for (const [id, texts] of Object.entries(
      sectionsAt(`web/rules/${area}/languages/${code}.json`),
    ))
      all[id] = { ...shared[id], ...texts };
    if (!Object.keys(all).some((id) => id.startsWith(`${area}.`))) continue;
    const used = Object.entries(all).filter(([id]) => script.includes(`("${id}",{`));
    writeFileSync(`build/web/${page}.${code}.json`, JSON.stringify(Object.fromEntries(used)));
    offered[code] = shared.language.name;
    if (existsSync(`build/web/${code}.css`)) styles.push(code);
  }
  if (existsSync(`build/web/${page}.early.js`)) {
    divideWords(page, Object.keys(offered));
    offered.en = "English";
  }
  const links = styles.map((code) => `<link rel="stylesheet" href="/assets/${code}.css" />`);
  const html = read(`build/web/${page}.html`)
    .replace("{languages}", encodeURIComponent(JSON.stringify(offered)))
    .replace("</head>", `${links.join("")}</head>`);
  writeFileSync(`build/web/${page}.html`, html);
}
