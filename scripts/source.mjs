// Runs a TypeScript script with tsx, after installing what is missing. The arguments are tsx's.
import { ensureInstalled } from "./setup/ensure-installed.mjs";
import { run } from "./setup/run.mjs";

ensureInstalled();
run(process.execPath, ["node_modules/tsx/dist/cli.mjs", ...process.argv.slice(2)]);
