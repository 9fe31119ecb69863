// The pages' MessagePack, against the reference library.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, encode } from "@msgpack/msgpack";
import { importFromWeb } from "../support/web-modules.mjs";

const { pack, unpack } = await importFromWeb("lib/msgpack");

const bytesOf = (value) => encode(value).slice().buffer;
const around = (edges) => edges.flatMap((edge) => [edge - 1, edge, edge + 1]);
const SIZES = around([1, 16, 32, 256, 65_536]);
const WHOLE = around([2, 32, 2 ** 7, 2 ** 8, 2 ** 15, 2 ** 16, 2 ** 31, 2 ** 32, 2 ** 53 - 2]);

test("every value is read back, on both sides of each change of format", () => {
  const values = [
    ...[null, true, false, 0, 0.1, -1e300, "\ufeffÉté 🛰"],
    ...WHOLE.flatMap((figure) => [figure, -figure]),
    ...SIZES.flatMap((size) => [
      "x".repeat(size),
      Array(size).fill(1),
      { ...Array(size).fill(true) },
    ]),
  ];
  for (const value of values) {
    assert.equal(JSON.stringify(unpack(bytesOf([value, 7]))), JSON.stringify([value, 7]));
  }
});

test("an id may be any text", () => {
  const { armies } = unpack(bytesOf(JSON.parse('{"armies": {"__proto__": {"px": 1}}}')));
  assert.deepEqual(Object.keys(armies), ["__proto__"]);
  assert.deepEqual([armies.px, armies.constructor], [undefined, undefined]);
});

test("a frame that is cut short, or holds what no view does, is never half read", () => {
  const whole = bytesOf({ list: [1.5, 70_000, "été"], last: "word" });
  for (let size = 0; size < whole.byteLength; size++) {
    assert.throws(() => unpack(whole.slice(0, size)), RangeError);
  }
  for (const alien of [new Date(0), new Uint8Array(2)]) {
    assert.throws(() => unpack(bytesOf(alien)), TypeError);
  }
});

test("a hello is written whole, without what is undefined", () => {
  const device = { id: "", name: "Écran 🛰".repeat(40) };
  assert.deepEqual(decode(pack({ key: undefined, device })), { device });
});
