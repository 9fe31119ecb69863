// Cuts the bundled faces down to Western European letters, without hinting, into build/fonts/.
// Whole, the three would take two thirds of what a player's page may weigh.
// Russian letters are files of their own, which only the pages that offer Russian name.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subset from "subset-font";

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const accented = "àáâãäåæçèéêëìíîïñòóôõöøœùúûüÿ";
const letters = `${ascii}${accented}${accented.toUpperCase()}ß\u00a0«»°·×−–—‘’“”…`;
const russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
const scripts = { latin: letters, cyrillic: `${russian}${russian.toUpperCase()}№` };
const faces = {
  display: ["saira-condensed", "latin", 600],
  text: ["ibm-plex-sans", "latin", 400],
  bold: ["ibm-plex-sans", "latin", 600],
  "display-ru": ["fira-sans-extra-condensed", "cyrillic", 500],
  "text-ru": ["ibm-plex-sans", "cyrillic", 400],
  "bold-ru": ["ibm-plex-sans", "cyrillic", 600],
};

mkdirSync("build/fonts", { recursive: true });
const licences = new Set();
for (const [name, [family, script, weight]] of Object.entries(faces)) {
  const folder = `web/node_modules/@fontsource/${family}`;
  const whole = readFileSync(`${folder}/files/${family}-${script}-${weight}-normal.woff2`);
  const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "tnum"] };
  writeFileSync(`build/fonts/${name}.woff2`, await subset(whole, scripts[script], options));
  licences.add(readFileSync(`${folder}/LICENSE`, "utf8"));
}
writeFileSync("build/fonts/font-licences.txt", [...licences].join("\n\n"));
