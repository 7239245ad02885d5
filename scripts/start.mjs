// `npm start`. Until the packages are installed, this may import only Node's own modules.
import { existsSync } from "node:fs";
import { ensureBuilt } from "./setup/ensure-built.mjs";
import { ensureInstalled } from "./setup/ensure-installed.mjs";

const shell = process.ppid;
ensureInstalled({ tools: false });
await ensureBuilt();
if (existsSync(".env")) process.loadEnvFile();

// npm passes a signal on to its shell, and some shells die of it without passing it further.
if (process.env.npm_lifecycle_event)
  setInterval(() => process.ppid !== shell && process.kill(process.pid, "SIGTERM"), 200).unref();

await import(new URL("../dist/cli.js", import.meta.url).href);
