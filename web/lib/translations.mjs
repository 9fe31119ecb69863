// Gives each bundled page its languages: build/web/PAGE.CODE.json, which holds the translations of
// that page's dictionaries alone. A page offers those in which its own folder has any.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const read = (path) => readFileSync(path, "utf8");
const sectionsAt = (path) => (existsSync(path) ? JSON.parse(read(path)) : {});
const named = (folder, ending) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? name.split(".")[0] : []));

/** A call of `dictionary`, as esbuild has minified it. */
const TABLE = /\("([\w.-]+)",(\{(?:[\w:,]|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')+\})\)/g;

/** Moves English to a file of its own, so that no reader of another language has to load it. */
function fileEnglish(page) {
  const ids = Object.keys(sectionsAt(`build/web/${page}.fr.json`));
  const english = {};
  const script = read(`build/web/${page}.js`).replace(TABLE, (call, id, table) => {
    if (!ids.includes(id)) return call;
    english[id] = runInNewContext(`(${table})`);
    return `("${id}",{})`;
  });
  writeFileSync(`build/web/${page}.js`, script);
  writeFileSync(`build/web/${page}.en.json`, JSON.stringify(english));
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
    fileEnglish(page);
    offered.en = "English";
  }
  const links = styles.map((code) => `<link rel="stylesheet" href="/assets/${code}.css" />`);
  const html = read(`build/web/${page}.html`)
    .replace("{languages}", encodeURIComponent(JSON.stringify(offered)))
    .replace("</head>", `${links.join("")}</head>`);
  writeFileSync(`build/web/${page}.html`, html);
}
