// `npm test`. The arguments are Vitest's.
import { ensureBrowser } from "./setup/ensure-browser.mjs";
import { ensureBuilt } from "./setup/ensure-built.mjs";
import { ensureInstalled } from "./setup/ensure-installed.mjs";
import { run } from "./setup/run.mjs";

ensureInstalled();
await ensureBuilt();
const env = { CHROMIUM_PATH: await ensureBrowser(), NODE_ENV: "test" };
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)], env);
