// `make install`, `make deb` and `make dist`. `make prove-install` goes further, in clean chroots.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { test } from "node:test";
import { ROOT, Server, scratchFolder, startServer, vega } from "../support/server.mjs";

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
  run("make", "deb", "DPKG_DEB_COMPRESSOR_TYPE=none");
  const [name] = readdirSync(`${ROOT}/build`).filter((file) => file.endsWith(".deb"));
  const depends = run("dpkg-deb", "--field", `build/${name}`, "Depends").match(
    /(?<=^|, )[\w.+-]+/g,
  );
  const contents = run("dpkg-deb", "--contents", `build/${name}`);
  assert.ok(depends.includes("postgresql"));
  assert.notEqual(
    /libh2o0/.test(depends),
    contents.includes("lib/vega/libh2o"),
    "it has one libh2o",
  );
  assert.match(contents, /root\/root .* \.\/usr\/bin\/vega/);

  // The image is Debian 12, and other systems have other names for the same libraries.
  if (!readFileSync("/etc/os-release", "utf8").includes("bookworm")) return;
  const image = readFileSync(`${ROOT}/docker/Dockerfile`, "utf8");
  const broughtByOthers = ["libc6", "libssl3"];
  for (const library of depends.filter((needed) => needed.startsWith("lib"))) {
    assert.ok(image.includes(library) || broughtByOthers.includes(library), library);
  }
});

test("the archive serves on its own files alone, even where they may not be run", async () => {
  const archive = `${ROOT}/${/build\/\S+\.tar\.gz/.exec(run("make", "dist"))}`;
  assert.ok(statSync(archive).size < 50e6);
  const scratch = scratchFolder();
  const folder = `${scratch}/l'été au club`;
  chmodSync(scratch, 0o755);
  mkdirSync(folder);
  run("tar", "-xf", archive, "-C", folder, "--strip-components=1");
  assert.equal(run("find", folder, "-type", "l"), "", "FAT has no links");
  const libraries = ["libh2o0", "libc6", "libsodium", "libavahi-core", "libpng", "libturbojpeg"];
  for (const name of ["postgresql-\\d+", ...libraries, "fonts", "pages"]) {
    assert.match(readdirSync(`${folder}/licences`).join("\n"), new RegExp(`^${name}`, "m"));
  }
  const pages = readFileSync(`${folder}/licences/pages.txt`, "utf8");
  for (const name of Object.keys(JSON.parse(readFileSync(`${ROOT}/web/package.json`)).dependencies))
    assert.ok(pages.includes(`==== ${name} ====`), name);

  const env = { XDG_CACHE_HOME: `${scratch}/cache` };
  const server = new Server({ binary: `${folder}/vega`, env });
  const runsFrom = async (place) => {
    await server.start();
    await server.create();
    for (const pid of [server.process.pid, server.postmaster]) {
      const code = readFileSync(`/proc/${pid}/maps`, "utf8").matchAll(/ r-xp [^/\n]*(\/.*)/g);
      const files = [...code].map((match) => match[1]);
      assert.ok(files.length > 10);
      // The system's own modules may be asked for the name of the user.
      assert.deepEqual(
        files.filter((file) => !file.startsWith(place) && !/libnss_/.test(file)),
        [],
      );
    }
    await server.stop();
  };
  await runsFrom(folder);
  assert.ok(!existsSync(env.XDG_CACHE_HOME));
  run("find", `${folder}/lib`, "-type", "f", "-exec", "chmod", "644", "{}", "+");
  await runsFrom(env.XDG_CACHE_HOME);
  await server.close();
});

test("a clone made on Windows has the same bytes", () => {
  const [source, clone] = [scratchFolder(), scratchFolder()];
  const samples = { script: "#!/bin/sh\ntrue\n", "game.vega": "vega campaign\n\r\n" };
  samples[".gitattributes"] = readFileSync(`${ROOT}/.gitattributes`, "utf8");
  for (const [name, text] of Object.entries(samples)) writeFileSync(`${source}/${name}`, text);
  const git = (...args) => run("git", "-C", source, "-c", "core.autocrlf=true", ...args);
  git("init", "--quiet");
  git("add", ".");
  git("checkout-index", "--all", `--prefix=${clone}/`);
  for (const [name, text] of Object.entries(samples)) {
    assert.equal(readFileSync(`${clone}/${name}`, "utf8"), text);
  }
});

test("a libh2o that is not the pinned one is refused", () => {
  const [mirror, checkout] = [scratchFolder(), scratchFolder()];
  const [, version] = /^version=(.*)/m.exec(readFileSync(`${ROOT}/.make/h2o`, "utf8"));
  mkdirSync(`${mirror}/pool/main/h/h2o`, { recursive: true });
  writeFileSync(`${mirror}/pool/main/h/h2o/libh2o-dev-common_${version}_all.deb`, "another");
  symlinkSync(`${ROOT}/.make`, `${checkout}/.make`);
  const env = { ...process.env, LC_ALL: "C", DEBIAN_MIRROR: `file://${mirror}` };
  const { status, stderr } = spawnSync(".make/h2o", { cwd: checkout, env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /Hash Sum mismatch.*did not give the pinned/s);
  assert.deepEqual(readdirSync(checkout), [".make"]);
});

test("make knows which objects a header of include/ goes into", () => {
  assert.match(
    readFileSync(`${ROOT}/build/obj/server/cli/main.d`, "utf8"),
    /include\/vega\/store\.h/,
  );
});
