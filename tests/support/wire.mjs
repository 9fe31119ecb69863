// HTTP and WebSocket byte by byte, for what a well-behaved client library would not send.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { ORGANISER, until } from "./server.mjs";

/** A request's head. */
export const head = (line, ...headers) => [`${line} HTTP/1.1`, ...headers, "", ""].join("\r\n");

/** The example of RFC 6455, 1.3. */
export const HANDSHAKE = [
  "Host: vega.test",
  "Upgrade: websocket",
  "Connection: Upgrade",
  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
  "Sec-WebSocket-Version: 13",
];

/** A client's frame. `first` holds FIN and the opcode; the mask is four zeros. */
export function frame(first, payload = []) {
  const size = payload.length;
  const length = size < 126 ? [0x80 | size] : [0xfe, size >> 8, size & 0xff];
  return Buffer.from([first, ...length, 0, 0, 0, 0, ...payload]);
}

export class Wire {
  input = Buffer.alloc(0);
  closed = false;

  static async open(server) {
    const wire = new Wire();
    wire.socket = connect({ host: "127.0.0.1", port: server.port, noDelay: true });
    wire.socket.on("data", (chunk) => {
      wire.input = Buffer.concat([wire.input, chunk]);
    });
    wire.socket.on("error", () => wire.socket.destroy());
    wire.socket.on("close", () => {
      wire.closed = true;
    });
    await once(wire.socket, "connect");
    return wire;
  }

  /** A campaign's live socket, past its handshake. */
  static async live(campaign) {
    const wire = await Wire.open(campaign.server);
    wire.send(head(`GET /api/v1${campaign.path}/live`, ...HANDSHAKE));
    assert.equal((await wire.answer()).status, 101);
    return wire;
  }

  send(...parts) {
    this.socket.write(Buffer.concat(parts.map((part) => Buffer.from(part, "latin1"))));
    return this;
  }

  async #await(condition) {
    await until(() => condition() || this.closed, "the server's bytes");
    if (!condition()) assert.fail(`closed after ${JSON.stringify(this.input.toString("latin1"))}`);
  }

  async take(size) {
    await this.#await(() => this.input.length >= size);
    const taken = this.input.subarray(0, size);
    this.input = this.input.subarray(size);
    return taken;
  }

  /** {status, headers, body}, as `Server.call` gives them. */
  async answer() {
    await this.#await(() => this.input.includes("\r\n\r\n"));
    const text = (await this.take(this.input.indexOf("\r\n\r\n") + 4)).toString();
    const lines = [...text.matchAll(/^([\w-]+): (.*)\r$/gm)];
    const headers = Object.fromEntries(lines.map(([, name, value]) => [name.toLowerCase(), value]));
    const bytes = await this.take(Number(headers["content-length"] ?? 0));
    const body = /json/.test(headers["content-type"]) ? JSON.parse(bytes) : bytes;
    return { status: Number(text.split(" ")[1]), headers, body };
  }

  /** The server's next frame, of under 64 KiB. */
  async frame() {
    const [first, length] = await this.take(2);
    const size = length < 126 ? length : (await this.take(2)).readUInt16BE();
    return { opcode: first & 0x0f, payload: await this.take(size) };
  }

  /** Reads on to the server's close frame, and gives its code. */
  async closeCode() {
    for (;;) {
      const { opcode, payload } = await this.frame();
      if (opcode === 8) return payload.readUInt16BE();
    }
  }

  ended() {
    return until(() => this.closed, "the server to close");
  }

  close() {
    this.socket.destroy();
  }
}

/** Sends the bytes on a new connection, and gives the first answer. */
export async function exchange(server, ...parts) {
  const wire = await Wire.open(server);
  return wire
    .send(...parts)
    .answer()
    .finally(() => wire.close());
}

/** Asserts that an answer is a problem document with this status and code, and returns it. */
export function refused({ status, headers, body }, wanted, code, what = "") {
  assert.deepEqual([status, body.code], [wanted, code], `${what}: ${status} ${body.detail}`);
  assert.equal(headers["content-type"], "application/problem+json");
  assert.deepEqual([body.status, body.type], [wanted, `urn:vega:${code}`]);
  assert.ok(body.title && body.detail);
  return body;
}

/** The server's metrics, as numbers under their names and labels. */
export async function metrics(server) {
  const text = String(await server.must("GET", "/metrics", { key: ORGANISER }));
  const samples = [...text.matchAll(/^([^#\n]\S*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
