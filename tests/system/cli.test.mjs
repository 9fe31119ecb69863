// The command line, as far as it needs no database.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { example, scratchFolder, vega } from "../support/server.mjs";

const sample = JSON.stringify(example());
const simulate = (...flags) => vega(["simulate", "-", ...flags], { input: sample });

test("--version and --help answer on standard output", () => {
  assert.match(vega(["--version"]).stdout, /^vega \d+\.\d+\.\d+\n$/);
  const { status, stdout, stderr } = vega(["--help"]);
  assert.deepEqual([status, stderr], [0, ""]);
  const names = [...stdout.matchAll(/^ {2}([a-z-]+) /gm)].map((match) => match[1]);
  for (const name of ["serve", "example", "simulate", "list", "verify", "export", "import"]) {
    assert.ok(names.includes(name), name);
  }
  for (const name of names) {
    const help = vega([name, "--help"]);
    assert.equal(help.status, 0);
    assert.match(help.stdout, new RegExp(`^Usage: vega ${name}`));
    assert.equal(vega(["help", name]).stdout, help.stdout);
  }
});

test("misuse exits with 2 and names what is wrong", () => {
  const cases = [
    [[], /^vega: a live tracker/],
    [["serv"], /there is no command serv\b/],
    [["serve", "--port", "80"], /has no option --port/],
    [["serve", "-xy"], /has no option -x\./],
    [["serve", "--data"], /needs a value for --data/],
    [["serve", "--data", ""], /needs a value for --data/],
    [["serve", "--data="], /needs a value for --data/],
    [["serve", "now"], /did not expect now/],
    [["serve", "--data", "a", "--database", "b"], /either --data or --database/],
    [["simulate"], /needs FILE/],
    [["simulate", "a", "b"], /did not expect b/],
  ];
  for (const [args, complaint] of cases) {
    const { status, stdout, stderr } = vega(args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, complaint);
  }
});

test("bad input exits with 1 and names the cause", () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/broken.json`, '{"ruleset": "vega",');
  const cases = [
    [["example", "vega-iv"], /vega-iii/],
    [["simulate", `${folder}/absent.json`], /Cannot read .*absent.json: No such file/],
    [["simulate", folder], /Is a directory/],
    [["simulate", `${folder}/broken.json`], /JSON/],
    [["simulate", "-", "--seed", "-1"], /--seed takes a whole number/],
    [["simulate", "-", "--seed", "1e3"], /--seed takes a whole number/],
    [["practice", "-"], /--output/],
    [["list", "--data", folder], /holds no database/],
    [["list", "--database", "colour=blue"], /address cannot be read/],
    [["serve", "--data", `${folder}/broken.json/data`], /Not a directory/],
    [["import", `${folder}/broken.json`], /not a campaign exported by vega/],
  ];
  for (const [args, complaint] of cases) {
    const { status, stdout, stderr } = vega(args, { input: "" });
    assert.deepEqual([status, stdout], [1, ""], args.join(" "));
    assert.match(stderr, complaint);
  }
});

test("a database's password is never printed, even from an address that cannot be read", () => {
  for (const url of ["postgresql://vega:hunter%2@[::1/x", "postgresql://vega:hunter%zz@/x"]) {
    const { status, stderr } = vega(["list", "--database", url]);
    assert.equal(status, 1);
    assert.match(stderr, /cannot be read/);
    assert.doesNotMatch(stderr, /hunter/);
  }
});

test("a campaign file's faults are all listed, each with its place", () => {
  const file = example();
  file.zones[1].planet = "nowhere";
  file.armies[2].alliance = "nobody";
  const { status, stderr } = vega(["simulate", "-"], { input: JSON.stringify(file) });
  assert.equal(status, 1);
  assert.match(stderr, /zones\[1\]\.planet: .*\n.*armies\[2\]\.alliance: /);
});

test("simulate gives the same bytes for the same seed, and others for another", () => {
  const first = simulate("--seed", "7");
  assert.equal(first.status, 0, first.stderr);
  assert.equal(JSON.parse(first.stdout).finished, true);
  assert.equal(simulate("--seed", "7").stdout, first.stdout);
  assert.notEqual(simulate("--seed", "8").stdout, first.stdout);
});

test("simulate stops at --until, and lists its --commands", () => {
  const view = JSON.parse(simulate("--until", "7200").stdout);
  assert.ok(!view.finished && view.clock.now_ms >= 7_200_000);
  const lines = simulate("--until", "7200", "--commands").stdout.trim().split("\n");
  assert.equal(JSON.parse(lines.at(-1)).seq, view.seq);
});
