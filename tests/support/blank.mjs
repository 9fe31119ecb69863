// `node blank.mjs FOLDER` makes a data folder with a database and no campaign.
import { startServer } from "./server.mjs";

await (await startServer({ data: process.argv[2] })).close();
