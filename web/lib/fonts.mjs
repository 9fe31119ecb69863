// Cuts the bundled faces down to Western European letters, without hinting, into build/fonts/.
// Whole, the three would take two thirds of what a player's page may weigh.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subset from "subset-font";

const faces = {
  display: ["saira-condensed", 600],
  text: ["ibm-plex-sans", 400],
  bold: ["ibm-plex-sans", 600],
};
const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const accented = "àáâãäåæçèéêëìíîïñòóôõöøœùúûüÿ";
const letters = `${ascii}${accented}${accented.toUpperCase()}ß\u00a0«»°·×−–—‘’“”…`;

mkdirSync("build/fonts", { recursive: true });
const licences = new Set();
for (const [name, [family, weight]] of Object.entries(faces)) {
  const folder = `web/node_modules/@fontsource/${family}`;
  const whole = readFileSync(`${folder}/files/${family}-latin-${weight}-normal.woff2`);
  const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "tnum"] };
  writeFileSync(`build/fonts/${name}.woff2`, await subset(whole, letters, options));
  licences.add(readFileSync(`${folder}/LICENSE`, "utf8"));
}
writeFileSync("build/fonts/font-licences.txt", [...licences].join("\n\n"));
