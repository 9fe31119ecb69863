// The address on a QR code must not mean "this device" to the tablet that scans it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importFromWeb } from "../support/web-modules.mjs";

const { hallOrigins } = await importFromWeb("lib/address.ts");
const LISTED = ["http://192.168.1.10:8080", "http://127.0.0.1:8080"];

test("an organiser at the server itself gets the network's address, if there is one", () => {
  for (const host of ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"]) {
    assert.deepEqual(hallOrigins(`http://${host}:8080`, LISTED), [LISTED[0]]);
    assert.deepEqual(hallOrigins(`http://${host}:8080`, [LISTED[1]]), []);
  }
});

test("a name by which the page was reached comes first", () => {
  assert.deepEqual(hallOrigins("http://hall.test", LISTED), ["http://hall.test", LISTED[0]]);
});
