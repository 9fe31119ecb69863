// Bare single-row commits on one connection, in the cluster that a server is using.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "../support/server.mjs";

const run = promisify(execFile);

export async function bareCommits(server) {
  const folder = scratchFolder();
  const create = "create table bare (id bigserial primary key, body text)";
  await run("psql", [server.connection, "-c", create]);
  writeFileSync(join(folder, "insert.sql"), "insert into bare (body) values (repeat('x', 200))");
  const flags = ["--no-vacuum", "--protocol=prepared", "--file=insert.sql"];
  const pgbench = (...more) =>
    run("pgbench", [...flags, ...more, server.connection], { cwd: folder });
  return {
    async perSecond(seconds) {
      return Number((await pgbench(`--time=${seconds}`)).stdout.match(/tps = ([\d.]+)/)[1]);
    },

    /** In ms, at a pace. pgbench logs each one's time since it was due, and how late it began. */
    async times(count, rate) {
      await pgbench(`--transactions=${count + 1}`, `--rate=${rate}`, "--log", "--log-prefix=log");
      const log = join(
        folder,
        readdirSync(folder).find((name) => name.startsWith("log")),
      );
      // The first also prepares its statement.
      const lines = readFileSync(log, "utf8").trim().split("\n").slice(1);
      rmSync(log);
      return lines.map((line) => line.split(" ")).map((cells) => (cells[2] - cells[6]) / 1000);
    },
  };
}
