// `vega roster`: one list of players, in the forms that spreadsheets and people give it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { example, ROOT, vega } from "../support/server.mjs";

const CLEAN = readFileSync(`${ROOT}/tests/fixtures/roster.csv`, "utf8");
const ROWS = CLEAN.trim()
  .split("\n")
  .map((line) => line.split(","));

const run = (input, ...flags) => vega(["roster", "-", ...flags], { input });
const table = (rows, delimiter = ",") => rows.map((row) => `${row.join(delimiter)}\n`).join("");
const headed = (header) => CLEAN.replace(/.*/, header);
const utf16 = (text) => Buffer.from(text, "utf16le");
const encoded = (input, page) => execFileSync("iconv", ["-f", "UTF-8", "-t", page], { input });
const windows = (text) => encoded(text, "WINDOWS-1252");

function read(input, ...flags) {
  const { status, stdout, stderr } = run(input, ...flags);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const expected = read(CLEAN);

test("the clean form gives alliances and armies that a campaign can play", () => {
  const names = Object.fromEntries(expected.alliances.map(({ id, name }) => [id, name]));
  assert.deepEqual(Object.values(names), ["Aube Rouge", "Pacte d'Azur"]);
  assert.deepEqual(
    expected.armies.map((army) => [army.commander, army.name, names[army.alliance], army.points]),
    ROWS.slice(1).map(([player, army, alliance, points]) => [player, army, alliance, +points]),
  );
  const input = JSON.stringify({ ...example(), ...expected });
  assert.equal(vega(["simulate", "-", "--until", "60"], { input }).status, 0);
});

const SAME = {
  semicolons: table(ROWS, ";"),
  tabs: table(ROWS, "\t"),
  "a sep= line": `sep=:\n${table(ROWS, ":")}`,
  "a BOM": `\ufeff${CLEAN}`,
  "Windows-1252": windows(CLEAN),
  "Mac Roman": encoded(CLEAN.replaceAll("\n", "\r"), "MACINTOSH"),
  "UTF-16": utf16(`\ufeff${table(ROWS, "\t")}`),
  "UTF-16, big end first": utf16(`\ufeff${CLEAN}`).swap16(),
  "UTF-16 with no BOM": utf16(CLEAN),
  "decomposed accents": CLEAN.normalize("NFD"),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  "CR, and none at the end": CLEAN.trim().replaceAll("\n", "\r"),
  "a title with commas above semicolons": `Vega III, samedi, dimanche\n;;;\n${table(ROWS, ";")}`,
  "empty rows": CLEAN.replaceAll("\n", "\n\n, ,,\n"),
  "extra columns": table(ROWS.map((row, n) => [n || "N°", ...row, n ? '"a,\nb"' : "Équipe"])),
  "a total in a column that is not read": `${table(ROWS.map((row) => ["x", ...row]))}Total,,,,9250`,
  "another order": table(ROWS.map((row) => [...row].reverse())),
  "French headings": headed("JOUEUR,armée :,Alliance,Points (2000 max)"),
  "a form's questions": headed(
    "Votre pseudo,Nom de votre armée,Quelle alliance souhaitez-vous rejoindre ?,Taille de votre armée (points)",
  ),
  "questions in English": headed(
    "Your name,What is your army's name?,Which team would you like to join?,How many points?",
  ),
  "Nom du joueur": headed("Nom du joueur,Nom de l’armée,Nom de l'équipe,Nombre de points"),
  "a pseudonym beside the real name": table(
    ROWS.map((row, n) => (n ? ["A", "B", ...row] : ["Nom", "Prénom", "Pseudo", ...row.slice(1)])),
  ),
  "stray spaces": table(ROWS.map((row) => row.map((cell) => ` ${cell.replace(" ", "  ")}\u00a0`))),
  "quoted cells": table(ROWS.map((row) => row.map((cell) => `"${cell}"`))),
  "1 500": CLEAN.replace("1500", "1 500").replace("1750", "1\u202f750"),
  "decimals and units": CLEAN.replace("1500", '"1,500.00"').replace("1750", "1750 pts"),
  "alliances in another case": CLEAN.replace("Aube Rouge", "AUBE ROUGE").replace(
    "Pacte d'Azur",
    "Pacte D’azur",
  ),
  "a total, and the header again": `${CLEAN}${ROWS[0]}\nTotal,,,9250\n`,
  "French Excel's all at once": windows(
    `sep=;\nInscrits;;;\n${table([["Joueur", "Armée", "Alliance", "Points"], ...ROWS.slice(1)], ";")}`
      .replaceAll("1500", "1\u00a0500,00")
      .replaceAll("\n", "\r\n"),
  ),
};
for (const [name, input] of Object.entries(SAME)) {
  test(`the same roster with ${name}`, () => assert.deepEqual(read(input), expected));
}

const many = (count, row) => table([ROWS[0], ...Array.from({ length: count }, (_, n) => row(n))]);

test("one accent is enough to tell Windows's code page from the Mac's", () => {
  const names =
    "Hélène,Élodie,François,Jérôme,Müller,Muñoz,Anaïs,Zoé,Pâle,Cœur,d’Azur,Søren,Straße";
  for (const page of ["WINDOWS-1252", "MACINTOSH"])
    for (const name of names.split(",")) {
      const { armies } = read(
        encoded(
          many(1, () => [name, "Orks", "Rouge", 1]),
          page,
        ),
      );
      assert.equal(armies[0].commander, name, page);
    }
  for (const name of ["Šimon Žižek", "ÉLODIE", "Orks – “Waaagh”", "Œil"])
    assert.equal(
      read(windows(many(1, () => [name, "Orks", "Rouge", 1]))).armies[0].commander,
      name,
    );
});

const REFUSED = {
  "1.750": [CLEAN.replace("1750", "1.750"), /row 5: The points "1.750" are ambiguous/],
  "a bare 1,750": [CLEAN.replace("1750", "1,750"), /row 5: It has more cells/],
  "1,750 before an empty column": [
    table(ROWS.map((row, n) => [...row, n ? "" : "Notes"])).replace("1750", "1,750"),
    /row 5: It has more cells/,
  ],
  "half a point": [CLEAN.replace("1750", "1750.5"), /row 5: .*not a whole number/],
  "huge points": [CLEAN.replace("1750", "9".repeat(30)), /row 5: .*not a whole number/],
  "two faults, counted from a title": [
    `Title\r\n\r\n${CLEAN.replace("Aube Rouge", "").replace("1750", "?")}`,
    /row 4: .*"alliance" is empty.*\n.*row 7: /,
  ],
  "a row given twice": [`${CLEAN}${ROWS[2]}`, /row 8: Row 3 has the same/],
  "a long name": [CLEAN.replace("Boucanier", "é".repeat(81)), /row 5: .*over 80/],
  "an open quotation": [CLEAN.replace("Garde", '"Garde'), /row 3: A quotation mark/],
  "a quotation closed rows later": [
    CLEAN.replace("Garde", '"Garde').replace("Essaim Pâle", '"Essaim Pâle"'),
    /row 3: A quotation mark/,
  ],
  "a misspelt heading": [headed("Player,Army,Alliance,Pionts"), /row 1: No column .*"points"/],
  "two like headings": [headed("Player,Army,Alliance,Points,Armée"), /row 1: Two columns/],
  "a heading that only mentions an army": [
    headed("Player,Is your army painted?,Alliance,Points"),
    /No column .*"army".*column 2: Is your army painted.*--army/s,
  ],
  "no header": [table(ROWS.slice(1)), /No row has the headings/],
  "nothing at all": ["", /No row has the headings/],
  "only a header": [table([ROWS[0]]), /no army under the header/],
  "an .xlsx or .ods workbook": [Buffer.from("504b030414000600", "hex"), /workbook/],
  "an .xls workbook": [Buffer.from("d0cf11e0a1b11ae10000", "hex"), /workbook/],
  "a picture": [Buffer.from("89504e470d0a1a0a0000000d", "hex"), /not text/],
  "33 alliances": [many(33, (n) => ["", `A${n}`, `B${n}`, 1]), /row 34: .*32 alliances/],
  "2,001 armies": [many(2001, (n) => [`P${n}`, "Orks", "B", 1]), /over 2000 armies/],
};
for (const [name, [input, message]] of Object.entries(REFUSED)) {
  test(`a roster with ${name} is refused, with the cause`, () => {
    const { status, stdout, stderr } = run(input);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  });
}

test("names stay as typed, and ids are distinct whatever the names", () => {
  const names = ["Orks", "Orks", "Orks 2", "Space", "軍", "軍隊", 'Les "Gros" Bras', "=1+1"];
  const { armies } = read(many(names.length, (n) => [`P${n}`, names[n], "Cœur", 1]));
  assert.deepEqual(
    armies.map(({ name }) => name),
    names,
  );
  assert.deepEqual(
    armies.map(({ id }) => id),
    ["orks", "orks-2", "orks-2-2", "space-2", "army", "army-2", "les-gros-bras", "1-1"],
  );
});

const TICKETS = `N°;Nom participant;Prénom participant;Nom payeur;Prénom payeur;E-mail;Armée
1;Rouille;Orsk;Rouille;Maman;o@example.org;Orks
2;Givre;Nyx;Givre;Nyx;n@example.org;Orks
3;Cendre;;Cendre;Vael;v@example.org;Eldars
`;
const brief = ({ armies }) => armies.map((army) => [army.commander, army.alliance, army.points]);

test("a ticket shop's export takes its points and alliances from flags, and nothing else is kept", () => {
  assert.match(run(TICKETS).stderr, /"alliance".*"points".*--default-points N or --deal/s);
  const { stdout, stderr } = run(TICKETS, "--default-points", "1000", "--deal", "Red , Blue");
  assert.deepEqual(brief(JSON.parse(stdout)), [
    ["Orsk Rouille", "red", 1000],
    ["Nyx Givre", "blue", 1000],
    ["Cendre", "red", 1000],
  ]);
  assert.match(stderr, /dealt for 3 of 3 armies/);
  assert.doesNotMatch(stdout, /@|Maman|dealt/);
  for (const names of ["Nom;Prénom", "Last name;First name", "Nom du joueur;Prénom du joueur"]) {
    const sheet = `${names};Armée;Alliance;Points\nRouille;Orsk;Orks;A;1`;
    assert.equal(read(sheet).armies[0].commander, "Orsk Rouille");
  }
});

test("empty cells are filled around those that are not", () => {
  const sides = ["", "Red", "Red", "", "Blue", ""];
  const sheet = many(6, (n) => [`P${n}`, "Orks", sides[n], n ? "" : 7]);
  assert.deepEqual(
    brief(read(sheet, "--deal", "Red", "--default-points", "5")).map((army) =>
      army.slice(1).join(),
    ),
    ["blue,7", "red,5", "red,5", "red,5", "blue,5", "blue,5"],
  );
  assert.match(run(TICKETS, "--deal", ",", "--default-points", "5").stderr, /no alliance to deal/);
});

test("columns, the headings' row and the encoding can be named", () => {
  const numbers = ["--player", "1", "--army", "2", "--alliance", "3", "--points", "4"];
  const odd = `Open de Brest\n${headed("Qui ?,Avec quoi ?,Pour qui ?,Budget")}`;
  assert.deepEqual(read(odd, ...numbers), expected);
  assert.deepEqual(read(odd, ...numbers.slice(0, 6), "--points", "BUDGET"), expected);
  assert.deepEqual(read(table(ROWS.slice(1), ";"), ...numbers, "--headings", "0"), expected);
  const payers = ["--player", "Prénom payeur+4", "--deal", "A", "--default-points", "1"];
  assert.equal(read(TICKETS, ...payers).armies[0].commander, "Maman Rouille");
  for (const column of ["5", "0", "Nobody", "1+9"])
    assert.match(run(CLEAN, "--player", column).stderr, /is not the heading or number/);

  const polish = encoded(
    many(1, () => ["Łukasz", "Orkowie", "Żar", 1]),
    "CP1250",
  );
  assert.equal(read(polish, "--encoding", "CP1250").armies[0].commander, "Łukasz");
  for (const name of ["UTF-8", "Martian"])
    assert.match(run(polish, "--encoding", name).stderr, new RegExp(`not text in ${name}`));
});
