import { existsSync } from "node:fs";
import { readSettings } from "@/lib/server/settings";
import { runCommand } from "./commands/run-command";
import { start } from "./commands/start";

if (existsSync(".env")) process.loadEnvFile();
await runCommand(() => start(readSettings(process.env), { dev: true }));
