// `make install` and `make deb`. `make prove-install` goes further, in clean chroots.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT, scratchFolder, startServer, vega } from "../support/server.mjs";

const run = (program, ...args) => execFileSync(program, args, { cwd: ROOT, encoding: "utf8" });

test("the installed binary serves its pages alone, and uninstall leaves no file", async () => {
  const folder = scratchFolder();
  const where = ["PREFIX=/opt/games", `DESTDIR=${folder}`];
  run("make", "install", ...where);
  const read = (path) => readFileSync(`${folder}/opt/games/${path}`, "utf8");
  assert.match(
    read("lib/systemd/system/vega.service"),
    /^ExecStart=\/opt\/games\/bin\/vega serve/m,
  );
  for (const [, command] of vega(["--help"]).stdout.matchAll(/^ {2}([a-z-]+)/gm)) {
    assert.ok(read("share/man/man1/vega.1").includes(`.SS ${command}\n`), command);
  }

  const server = await startServer({ binary: `${folder}/opt/games/bin/vega` });
  try {
    const campaign = await server.create();
    assert.match(await (await fetch(campaign.page("map"))).text(), /<script/);
  } finally {
    await server.close();
  }
  run("make", "uninstall", ...where);
  assert.equal(run("find", folder, "-type", "f"), "");
});

test("the package and the Docker image both name every library that the binary needs", () => {
  run("make", "deb");
  const [name] = readdirSync(`${ROOT}/build`).filter((file) => file.endsWith(".deb"));
  const depends = run("dpkg-deb", "--field", `build/${name}`, "Depends").match(/(?<=^|, )[\w.]+/g);
  assert.ok(depends.includes("postgresql") && depends.includes("libh2o0.13"));
  assert.match(run("dpkg-deb", "--contents", `build/${name}`), /root\/root .* \.\/usr\/bin\/vega/);

  const image = readFileSync(`${ROOT}/docker/Dockerfile`, "utf8");
  const broughtByOthers = ["libc6", "libssl3"];
  for (const library of depends.filter((needed) => needed.startsWith("lib"))) {
    assert.ok(image.includes(library) || broughtByOthers.includes(library), library);
  }
});
