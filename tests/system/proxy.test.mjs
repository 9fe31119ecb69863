// docker/Caddyfile, run by Debian's Caddy on loopback with its internal certificate authority.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { after, test } from "node:test";
import { watch } from "../support/live.mjs";
import { startChannels } from "../support/notices.mjs";
import {
  example,
  freePort,
  ROOT,
  scratchFolder,
  startServer,
  until,
  vega,
} from "../support/server.mjs";

const [folder, port, channels] = [scratchFolder(), await freePort(), await startChannels()];
const SITE = `https://localhost:${port}`;
const server = await startServer({
  env: { ...channels.env, VEGA_URL: SITE, VEGA_PROXY: "127.0.0.1" },
});
const campaign = await server.create(example("galaxy"));

// These options keep Caddy on loopback, and away from any other authority and the system's trust.
const options =
  "admin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects";
writeFileSync(join(folder, "Caddyfile"), `{\n${options}\n}\nimport ${ROOT}docker/Caddyfile\n`);
const caddy = spawn("/usr/bin/caddy", ["run"], {
  cwd: folder,
  env: { HOME: folder, VEGA_HOST: `localhost:${port}`, VEGA_UPSTREAM: `127.0.0.1:${server.port}` },
  stdio: "ignore",
});
process.on("exit", () => caddy.kill("SIGKILL"));
after(() => {
  caddy.kill();
  channels.close();
  return server.close();
});
const authority = join(folder, ".local/share/caddy/pki/authorities/local/root.crt");

function open(method, path, { from = "127.0.0.1", key, headers, body } = {}) {
  const all = { origin: SITE, "content-type": "application/json", ...headers };
  if (key) all.authorization = `Bearer ${key}`;
  const how = { method, headers: all, family: 4, localAddress: from, agent: false };
  return request(`${SITE}/api/v1${path}`, { ...how, ca: readFileSync(authority) }).end(
    JSON.stringify(body),
  );
}

async function call(...args) {
  const [answer] = await once(open(...args), "response");
  return { status: answer.statusCode, body: await json(answer) };
}

await until(() => existsSync(authority) && call("GET", "/health").catch(() => false), "Caddy");

test("a page's socket and commands pass, and a notice links to the public address", async () => {
  const how = { ca: readFileSync(authority), family: 4, origin: SITE };
  const screen = await watch(`${SITE}/api/v1${campaign.path}/live`, {}, how);

  const wish = { address: `${channels.prefix}game`, language: "en", topics: ["report"] };
  const key = campaign.keys.referee;
  await call("PUT", `${campaign.path}/notices/webhook`, { key, body: wish });
  assert.ok((await channels.next("game")).content.endsWith(`\n${SITE}/c/${campaign.id}/map`));
  await call("POST", `${campaign.path}/commands`, { key, body: { type: "resolve" } });
  await screen.until(() => screen.view.turn === 2);
  screen.socket.terminate();
});

/** Tries different wrong keys until it is told to stop. */
async function spendAllowance(attempt) {
  let tries = 0;
  await until(async () => {
    const burst = Array.from({ length: 16 }, () =>
      attempt(`wrong-key-number-${tries++}-of-many`, tries % 200),
    );
    return (await Promise.all(burst)).some(({ status }) => status === 429);
  });
}

const view = `${campaign.path}/view`;

test("each client has its own limits, whatever address it claims", async () => {
  await spendAllowance((key, n) =>
    call("GET", view, { from: "127.0.0.2", key, headers: { "x-forwarded-for": `127.0.1.${n}` } }),
  );
  const keys = ["a", "b", "c", "d", "e", "f"].map((letter) => letter.repeat(24));
  const others = await Promise.all(
    keys.map((key) => call("GET", view, { from: "127.0.0.3", key })),
  );
  assert.deepEqual(new Set(others.map(({ status }) => status)), new Set([401]));
});

test("the header is believed from the proxy alone", async () => {
  server.env.VEGA_PROXY = "127.0.0.8/29";
  await server.restart();
  let n = 0;
  await spendAllowance((key) => {
    assert.ok(++n < 250, "each claimed address had its own allowance");
    return server.call("GET", view, { key, headers: { "x-forwarded-for": `127.0.1.${n}` } });
  });
  const env = { VEGA_PROXY: "127.0.0.1/33", VEGA_NAME: "none" };
  const args = ["serve", "--database", server.connection, "--listen", "127.0.0.1:0"];
  assert.match(vega(args, { env }).stderr, /VEGA_PROXY must be/);
});
