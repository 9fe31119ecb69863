// A refusal is in its reader's language, and names each field as its form does.
import assert from "node:assert/strict";
import test, { after } from "node:test";
import { startServer } from "../support/server.mjs";
import { captures, sources } from "../support/sources.mjs";
import { HALL_FILE } from "../support/tablet.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const server = await startServer();
after(() => server.close());
