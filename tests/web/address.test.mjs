// The address on a QR code must not mean "this device" to the tablet that scans it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importFromWeb } from "../support/web-modules.mjs";

const { hallOrigins, originOf } = await importFromWeb("lib/address.ts");
const [OLD, NOW, NAMED] = ["192.168.1.10", "192.168.1.20", "vega.local"].map(
  (host) => `http://${host}:8080`,
);

test("an organiser at the server itself gets the network's address, if there is one", () => {
  for (const host of ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"]) {
    assert.deepEqual(hallOrigins(`http://${host}:8080`, { addresses: [NOW] }), [NOW]);
    assert.deepEqual(hallOrigins(`http://${host}:8080`, { addresses: [] }), []);
  }
});

test("the chosen address comes first unless it is lost, then a name by which the page was reached", () => {
  const own = "http://hall.test";
  assert.deepEqual(hallOrigins(own, { addresses: [NOW] }), [own, NOW]);
  assert.deepEqual(hallOrigins(own, { address: NOW, addresses: [NOW] }), [NOW, own]);
  const moved = { address: OLD, lost: OLD, addresses: [NOW], named: NAMED };
  for (const page of [OLD, NAMED]) assert.deepEqual(hallOrigins(page, moved), [NOW, NAMED]);
});

test("a typed address may leave out its scheme and its port", () => {
  for (const typed of [" 192.168.1.20 ", "192.168.1.20:8080/join", NOW])
    assert.equal(originOf(typed, "8080"), NOW);
  assert.equal(originOf("hall.test:80", "8080"), "http://hall.test");
  assert.equal(originOf("https://hall.test", "8080"), "https://hall.test");
  for (const typed of ["", "the hall", "javascript:print()", "ftp://hall.test"])
    assert.equal(originOf(typed, "8080"), undefined);
});
