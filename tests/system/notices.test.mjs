// Notices, through a real SMTP server and a stand-in for Discord.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { startChannels, startMailServer } from "../support/notices.mjs";
import {
  emptyDatabase,
  example,
  ORGANISER,
  SANITIZED,
  scratchFolder,
  serverFor,
  sql,
  startServer,
  until,
  vega,
} from "../support/server.mjs";

const SITE = "https://vega.test";
const ALL = ["move", "report", "deadline"];
const [mail, channels] = await Promise.all([startMailServer(), startChannels()]);
const env = { ...mail.env, ...channels.env, VEGA_URL: `${SITE}/` };
const home = await startServer({ env, binary: SANITIZED });
after(() => {
  mail.close();
  channels.close();
  return home.close();
});

function choose(campaign, who, way, wish) {
  const body = { language: "en", topics: ALL, ...wish };
  return campaign.call("PUT", `notices/${way}`, { who, body });
}

/** These two give a function that waits for the next notice. */
async function byMail(campaign, who, more, box = mail) {
  const wish = { address: `${who}.${campaign.id}@vega.test`, ...more };
  await choose(campaign, who, "mail", wish);
  const [code] = (await box.next(wish.address)).text.match(/\b\d{8}\b/);
  assert.equal((await choose(campaign, who, "mail", { ...wish, code })).status, 200);
  return () => box.next(wish.address);
}

async function byChannel(campaign, who, more) {
  const name = `${who}-${campaign.id}`;
  await choose(campaign, who, "webhook", { address: channels.prefix + name, ...more });
  await channels.next(name);
  return Object.assign(async () => (await channels.next(name)).content, { hook: name });
}

const own = ({ id }) => `(select number from vega.campaigns where id = '${id}')`;
const rows = (campaign) =>
  sql(campaign.server, `select address from vega.subscriptions where campaign = ${own(campaign)}`);

function reviewed(campaign) {
  const behind = `select 1 from vega.subscriptions s where campaign = ${own(campaign)}
    and seq < (select max(seq) from vega.journal where campaign = s.campaign) and address is not null`;
  return until(async () => (await sql(campaign.server, behind)).length === 0, "the latest row");
}

/** Waits until its latest row has been looked at, and all that followed has gone out. */
async function drained(campaign) {
  await reviewed(campaign);
  const busy = `select 1 from vega.subscriptions s where campaign = ${own(campaign)}
    and address is not null and failure is distinct from 'gone'
    and exists (select from vega.notices where subscription = s.number and stands and not sent)`;
  return until(async () => (await sql(campaign.server, busy)).length === 0, "notices to go out");
}

async function silent(campaign) {
  await drained(campaign);
  const unread = [...mail.unread, ...channels.unread];
  assert.deepEqual(
    unread.filter(({ to }) => to.includes(campaign.id)),
    [],
  );
}

const galaxy = (server = home, more = {}) => server.create({ ...example("galaxy"), ...more });
const pass = (campaign, race) => campaign.do({ type: "orders", race, orders: [] }, race);

describe("notices", { concurrency: true }, () => {
  test("a report is told once in the player's language, whatever is corrected", async () => {
    const campaign = await galaxy();
    const letter = await byMail(campaign, "swarm", { language: "ru" });
    const reportsOnly = await byChannel(campaign, "swarm", { topics: ["report"], language: "fr" });
    const seq = await campaign.do({ type: "resolve" });
    const { headers, text } = await letter();
    assert.match(headers.Subject, /Ход 2 — Вышел новый отчёт\. Открыт приём приказов\.$/);
    assert.ok(text.includes(`${SITE}/c/${campaign.id}/play\r\n`), text);
    assert.ok(!text.includes(campaign.keys.swarm));
    assert.match(await reportsOnly(), /Tour 2\*\*\nUn nouveau rapport est paru\.\nhttps:.*\/map$/);

    await campaign.do({ type: "void", seq, reason: "Too early" });
    await silent(campaign);
    await campaign.do({ type: "advance", seconds: 1 });
    await campaign.do({ type: "resolve" });
    assert.match((await letter()).headers.Subject, /Ход 2 — Открыт приём приказов\.$/);
    await silent(campaign);

    const stopped = await campaign.call("DELETE", "notices/mail", { who: "swarm" });
    assert.deepEqual(stopped.body.mail, {});
    await campaign.do({ type: "resolve" });
    assert.match(await reportsOnly(), /Tour 3/);
    await silent(campaign);
  });

  test("time alone brings a reminder, and a channel cannot tell whose orders are in", async () => {
    const campaign = await galaxy();
    const [early, late] = Object.keys(campaign.keys);
    const [, letter, channel] = await Promise.all([
      byMail(campaign, early),
      byMail(campaign, late, { language: "de" }),
      byChannel(campaign, "referee"),
    ]);
    await pass(campaign, early);
    const DAY_S = 86_400;
    await campaign.do({ type: "schedule", deadline_ms: 8 * DAY_S * 1000 });
    await silent(campaign);
    const { races, clock } = await campaign.view();
    await campaign.do({ type: "advance", seconds: 7 * DAY_S - 2 - Math.ceil(clock.now_ms / 1000) });
    assert.match((await letter()).text, /Die Frist läuft in 24 Std\. ab\. Deine Befehle fehlen/);
    const post = await channel();
    assert.match(post, /— The deadline is in 24 h\.\n/);
    for (const { name } of Object.values(races)) assert.ok(post.includes(name), post);
    await silent(campaign);
  });

  test("orders open with their deadline, and a silent player hears of the grace period", async () => {
    const campaign = await galaxy();
    const [player] = Object.keys(campaign.keys);
    const letter = await byMail(campaign, player);
    const HOUR_S = 3600;
    await campaign.do({ type: "schedule", every_s: 168 * HOUR_S, grace_s: 13 * HOUR_S });
    await campaign.do({ type: "resolve" });
    assert.match((await letter()).text, /Orders are open\. The deadline is in 7 days\./);
    await campaign.do({ type: "advance", seconds: 160 * HOUR_S });
    assert.match((await letter()).text, /The deadline is in 8 h\./);
    await campaign.do({ type: "advance", seconds: 9 * HOUR_S });
    assert.match(
      (await letter()).text,
      /passed\. Late orders count for another 12 h\. Your orders/,
    );
    await silent(campaign);
    await campaign.do({ type: "pause" });
    await campaign.do({ type: "resolve" });
    assert.match((await letter()).text, /Orders are open\.\r\n/);
  });

  test("the game master is called when all is in, which a channel is not told", async () => {
    const campaign = await galaxy(home, { settings: {} });
    const letter = await byMail(campaign, "referee");
    await byChannel(campaign, "referee");
    for (const race of Object.keys((await campaign.view()).races)) await pass(campaign, race);
    assert.match((await letter()).text, /waits for its game master\.\s+https:.*\/referee\r\n/);
    await silent(campaign);
  });

  test("Twilight on a forum tells of a phase, and by mail of whose move it is", async () => {
    const forum = await home.create(example("twilight-forum"));
    const letter = await byMail(forum, Object.keys(forum.keys)[0]);
    await forum.do({ type: "resolve" });
    const { Subject } = (await letter()).headers;
    assert.match(Subject, /Turn 1 · Council — A new report is out\. Orders are open\./);

    const campaign = await home.create(example("twilight-mail"));
    const [player] = Object.keys(campaign.keys);
    const move = await byMail(campaign, player);
    const channel = await byChannel(campaign, "referee");
    await campaign.do({ type: "open_game" });
    assert.match((await move()).text, /It is your move\./);
    const { players } = await campaign.view();
    const post = await channel();
    for (const { name } of Object.values(players)) assert.ok(post.includes(name), post);
    const seq = await campaign.do({ type: "post_news", title: "Dawn", text: "It begins." });
    assert.match((await move()).text, /\r\n\r\nThe game master has posted news\.\r\n\r\n/);
    await channel();
    await campaign.do({ type: "void", seq, reason: "Wrong game" });
    await silent(campaign);
    await campaign.do({ type: "advance", seconds: 1 });
    await campaign.do({ type: "post_news", title: "Dusk" });
    assert.match((await move()).text, /has posted news/);
    await channel();
    await silent(campaign);
  });

  test("Vega III calls to a turn and a battle, and only a mailbox to a score", async () => {
    const campaign = await home.create();
    const [letter, channel] = await Promise.all([
      byMail(campaign, "r1"),
      byChannel(campaign, "r1"),
    ]);
    await campaign.do({ type: "start" });
    const { armies, choices } = await campaign.view();
    const others = Object.keys(armies).filter((id) => id !== "r1");
    await campaign.do({ type: "round", order: ["r1", ...others] });
    assert.match((await letter()).headers.Subject, /Round 1 — It is your move\.$/);
    assert.match(await channel(), /— It is your move\./);
    await campaign.do({ type: "end_turn", army: "r1" });
    const [zone] = choices.alliances.red.tables;
    await campaign.do({ type: "pair", attacker: "b1", defender: "r1", zone });
    assert.match((await letter()).text, /You have a battle at /);
    assert.match(await channel(), /You have a battle at /);
    if ((await campaign.view()).battles[zone].phase === "pending")
      await campaign.do({ type: "begin", zone });
    await campaign.do({ type: "submit", army: "b1", zone, vp: { red: 1, blue: 9 } }, "b1");
    assert.match((await letter()).text, /awaits your answer/);
    await silent(campaign);
    await campaign.do({ type: "cancel_battle", zone, reason: "Closing time" });
    await campaign.do({ type: "finish" });
    assert.match(await channel(), /The game is over\./);
  });

  test("names stay text, and a long post is split", async () => {
    const file = example("galaxy");
    file.name = "Bcc: x@vega.test =?utf-8?Q?=0A?= [a](https://x.test) @everyone";
    for (const [at, race] of file.races.entries()) race.name = `<@${at}>`.padEnd(80, "*");
    const campaign = await home.create(file);
    const letter = await byMail(campaign, file.races[0].id);
    const { hook } = await byChannel(campaign, "referee");
    await campaign.do({ type: "resolve" });
    const { headers } = await letter();
    assert.ok(headers.Subject.startsWith(file.name) && !headers.Bcc, headers.Subject);
    const { content, allowed_mentions, search } = await channels.next(hook);
    assert.deepEqual([allowed_mentions, search], [{ parse: [] }, "?wait=true"]);
    assert.doesNotMatch(content, /(?<!\\)[@<[]|https:\/\/x/);

    const hall = example();
    for (const army of hall.armies) army.name = army.id.padEnd(80, "*");
    const crowded = await home.create(hall);
    const channel = await byChannel(crowded, "referee");
    await crowded.do({ type: "start" });
    await sql(
      home,
      `update vega.subscriptions set due_wall_ms = 9e15 where campaign = ${own(crowded)}`,
    );
    for (let pair = 0; pair < 8; pair++)
      await crowded.do((await crowded.view()).choices.suggestions[0].command);
    await reviewed(crowded);
    await sql(
      home,
      `update vega.subscriptions set due_wall_ms = 0 where campaign = ${own(crowded)}`,
    );
    await drained(crowded);
    const posts = channels.unread.filter(({ to }) => to === channel.hook);
    const named = posts.flatMap((post) => post.content.match(/\w+(?=(\\\*){70})/g));
    assert.deepEqual([posts.length > 1, named.length, new Set(named).size], [true, 16, 16]);
  });

  test("only what the operator allows is called, and a mailbox must answer first", async () => {
    const campaign = await galaxy();
    const cause = async (way, wish) => (await choose(campaign, "swarm", way, wish)).body.cause;
    const { prefix } = channels;
    for (const address of [`${prefix}../../other`, `${prefix}%2e%2e/x`, prefix.replace("api/", "")])
      assert.equal(await cause("webhook", { address }), "bad_webhook", address);
    for (const address of ["swarm", "a@vega.test,b@vega.test", "a@vega.test> NOTIFY=NEVER"])
      assert.equal(await cause("mail", { address }), "bad_mail", address);

    const address = `slip.${campaign.id}@vega.test`;
    assert.ok((await choose(campaign, "swarm", "mail", { address })).body.mail.unconfirmed);
    await mail.next(address);
    assert.equal(await cause("mail", { address, code: "wrong" }), "wrong_code");
    await campaign.do({ type: "resolve" });
    await silent(campaign);
    const statuses = [];
    for (let n = 0; n < 10; n++) {
      await campaign.call("DELETE", "notices/mail", { who: "swarm" });
      statuses.push((await choose(campaign, "swarm", "mail", { address })).status);
    }
    assert.deepEqual(statuses, [...Array(9).fill(200), 429]);
  });

  test("a channel's limits are kept, a failure is tried again, and a deleted one never", async () => {
    const campaign = await galaxy();
    const channel = await byChannel(campaign, "swarm");
    const calls = () => channels.calls.filter(({ to }) => to === channel.hook).slice(1);
    channels.answers[channel.hook] = [
      [502],
      [429, { "Retry-After": "3" }],
      [200, { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5" }],
      [307, { Location: `${channels.prefix}elsewhere` }],
      [404],
    ];
    await campaign.do({ type: "resolve" });
    await channel();
    for (const failure of ["refused", "gone", "gone"]) {
      await campaign.do({ type: "resolve" });
      await drained(campaign);
      assert.equal((await campaign.get("notices", "swarm")).webhook.failure, failure);
    }
    const [, limited, taken, next, ...rest] = calls();
    assert.ok(taken.at - limited.at >= 3000 && next.at - taken.at >= 1500);
    assert.equal(rest.length, 1);
    assert.ok(!channels.calls.some(({ to }) => to === "elsewhere"));
    assert.ok(!home.log.includes(channel.hook), "a webhook's address is a secret");
  });

  test("a mailbox that is busy is tried again, and one that does not exist is not", async () => {
    const campaign = await galaxy();
    await byMail(campaign, "swarm", { address: "busy@vega.test" });
    await choose(campaign, "referee", "mail", { address: "nobody@vega.test" });
    await until(async () => (await campaign.get("notices")).mail.failure === "refused");
  });

  test("addresses go with a card and with the campaign, and no export holds one", async () => {
    const campaign = await galaxy();
    const [first, second] = Object.keys(campaign.keys);
    await Promise.all([byMail(campaign, first), byMail(campaign, second)]);
    const file = await campaign.get("export");
    assert.ok(!file.includes("@vega.test"));
    await campaign.issue("player", first, { revoke_others: true });
    assert.deepEqual(await rows(campaign), [[`${second}.${campaign.id}@vega.test`]]);
    assert.deepEqual(await campaign.get("notices", first), { mail: {}, webhook: {} });
    const name = encodeURIComponent(example("galaxy").name);
    await home.must("DELETE", `${campaign.path}?name=${name}`, { key: ORGANISER });
    await home.import(file);
    await campaign.do({ type: "resolve" });
    const left = `select 1 from vega.subscriptions where address like '%${campaign.id}%'`;
    assert.deepEqual(await sql(home, left), []);
  });

  test("two servers tell it once between them, and a channel that hangs holds up no play", async (t) => {
    const hooks = await startChannels();
    t.after(hooks.close);
    const options = { env: { ...env, ...hooks.env }, database: await emptyDatabase(home) };
    const first = await serverFor(t, options);
    const campaign = await galaxy(first);
    const second = await serverFor(t, options);
    const through = campaign.on(second);
    const letter = await byMail(through, "swarm");
    let release;
    hooks.answers.slow = [new Promise((resolve) => (release = resolve))];
    await choose(campaign, "swarm", "webhook", { address: `${hooks.prefix}slow` });
    await until(() => hooks.calls.length > 0);
    await through.do({ type: "resolve" });
    assert.match((await letter()).text, /Turn 2/);
    hooks.answers.slow.push([503]);
    release([200]);
    await until(() => hooks.calls.length > 1);
    await first.stop();
    await second.restart();
    await drained(through);
    await through.do({ type: "resolve" });
    assert.match((await letter()).text, /Turn 3/);
    await silent(through);
    assert.deepEqual(
      hooks.unread.map(({ content }) => content.match(/Turn \d|will come here/)[0]),
      ["will come here", "Turn 2", "Turn 3"],
    );
  });

  test("a password goes only under TLS, to a server whose certificate is trusted", async (t) => {
    const tls = ["certificate", "key"].map((name) => join(scratchFolder(), name));
    const flags =
      "req -x509 -newkey ed25519 -nodes -subj /CN=mail -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...flags.split(" "), "-out", tls[0], "-keyout", tls[1]], {
      stdio: "ignore",
    });
    const guarded = await startMailServer(tls);
    t.after(guarded.close);
    const server = await serverFor(t, { env: guarded.env, database: await emptyDatabase(home) });
    const campaign = await galaxy(server);
    await choose(campaign, "swarm", "mail", { address: "tls@vega.test" });
    await until(() => /tried again: SSL peer certificate/.test(server.log));
    server.env = { ...guarded.env, SSL_CERT_FILE: tls[0] };
    await server.restart();
    assert.match((await guarded.next("tls@vega.test")).text, /Your code/);

    server.env = { ...mail.env, VEGA_SMTP: mail.env.VEGA_SMTP.replace("//", "//vega:secret@") };
    await server.restart();
    await choose(campaign, "swarm", "mail", { address: "plain@vega.test" });
    await until(() => /tried again: Requested SSL level failed/.test(server.log));
    assert.ok(!server.log.includes("secret"));
  });

  test("with nothing set nothing is offered, and a wrong setting is named", async (t) => {
    const server = await serverFor(t, { database: await emptyDatabase(home) });
    const campaign = await galaxy(server);
    assert.deepEqual(await campaign.get("notices", "swarm"), {});
    const refused = await choose(campaign, "swarm", "webhook", { address: `${channels.prefix}x` });
    assert.equal(refused.status, 403);
    const wrong = {
      VEGA_SMTP: { VEGA_SMTP: "127.0.0.1" },
      VEGA_MAIL_FROM: { ...mail.env, VEGA_MAIL_FROM: "" },
      VEGA_WEBHOOKS: { VEGA_WEBHOOKS: "http://127.0.0.1" },
    };
    for (const [name, env] of Object.entries(wrong)) {
      const { status, stderr } = vega(["serve", ...server.storage, "--listen", "127.0.0.1:0"], {
        env,
      });
      assert.deepEqual([status, stderr.includes(`${name} must`)], [1, true], stderr);
    }
  });
});

test("every language has every sentence, with the same gaps", () => {
  const { en, ...others } = JSON.parse(readFileSync("server/host/letter.json"));
  const shape = (words) => Object.entries(words).map(([key, text]) => [key, text.includes("{}")]);
  for (const words of Object.values(others)) assert.deepEqual(shape(words), shape(en));
});
