// `npm start`. Until the packages are installed, this may import only Node's own modules.
import { existsSync } from "node:fs";
import { ensureBuilt } from "./setup/ensure-built.mjs";
import { ensureInstalled } from "./setup/ensure-installed.mjs";

ensureInstalled();
await ensureBuilt();
if (existsSync(".env")) process.loadEnvFile();
// In this same process, so that a signal sent to npm reaches the server.
await import(new URL("../dist/cli.js", import.meta.url).href);
