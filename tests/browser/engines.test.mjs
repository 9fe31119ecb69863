// The pages work in the other two engines, over plain HTTP. `make browsers` sees more of them.
import { after, test } from "node:test";
import { openEngine } from "../support/engines.mjs";
import { playMoveAndResult } from "../support/move-and-result.mjs";
import { startServer } from "../support/server.mjs";

const server = await startServer();
after(() => server.close());

for (const name of ["webkit", "firefox"]) {
  test(`${name} plays a move and a result, outside a secure context`, async (t) => {
    await playMoveAndResult(server, await openEngine(t, name));
  });
}
