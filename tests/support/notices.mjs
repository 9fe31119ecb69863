// Where notices go in tests: aiosmtpd, and a stand-in for Discord's webhooks. Both are on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { ROOT, until } from "./server.mjs";

/** `next(to)` gives the oldest that has not been taken. `unread` holds the rest. */
function inbox() {
  const unread = [];
  const next = async (to) => {
    const found = await until(() => unread.find((each) => each.to === to), `a notice to ${to}`);
    return unread.splice(unread.indexOf(found), 1)[0];
  };
  return { unread, next };
}

/** Letters are {to, headers, text}. With `tls`, its certificate and key, it wants a password. */
export async function startMailServer(tls = []) {
  const script = join(ROOT, "tests/support/smtp.py");
  const child = spawn("/usr/bin/python3", [script, ...tls], { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(child.stdout);
  const [port] = await once(lines, "line");
  const box = inbox();
  lines.on("line", (line) => {
    const letter = JSON.parse(line);
    box.unread.push({ ...letter, to: letter.to.join() });
  });
  const VEGA_SMTP = `smtp://${tls.length ? "vega:secret@" : ""}127.0.0.1:${port}`;
  const env = { VEGA_SMTP, VEGA_MAIL_FROM: "vega@vega.test", no_proxy: "*" };
  return { ...box, env, close: () => child.stdin.end() };
}

/**
 * Posts are {to, content, ...}, where `to` is the webhook's name. `calls` has every request. Each of
 * `answers[to]` is used once: [status, headers], or a promise of that.
 */
export async function startChannels() {
  const [box, calls, answers] = [inbox(), [], {}];
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://127.0.0.1");
    const post = {
      to: pathname.split("/").at(-1),
      search,
      at: Date.now(),
      ...(await json(request)),
    };
    calls.push(post);
    const fits = post.content.length > 0 && post.content.length <= 2000;
    const [status, headers] = await (answers[post.to]?.shift() ?? [fits ? 200 : 400]);
    if (status === 200) box.unread.push(post);
    response.writeHead(status, headers).end("{}");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const prefix = `http://127.0.0.1:${server.address().port}/api/webhooks/`;
  const env = { VEGA_WEBHOOKS: prefix, no_proxy: "*" };
  const close = () => server.close().closeAllConnections();
  return { ...box, calls, answers, prefix, env, close };
}
