import { existsSync } from "node:fs";
import path from "node:path";
import { spawnSync } from "node:child_process";
import { root } from "./run.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @type {(command: string, ...args: string[]) => boolean} */
const succeeds = (command, ...args) =>
  spawnSync(command, args, { cwd: root, stdio: "inherit", timeout: 600_000 }).status === 0;

function onPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));
}

async function fromPlaywright() {
  const file = (await import("@playwright/test")).chromium.executablePath();
  if (!existsSync(file))
    succeeds(process.execPath, "node_modules/playwright/cli.js", "install", "--no-shell", "chromium");
  // A bare system lacks the libraries that it needs.
  return existsSync(file) && (process.platform !== "linux" || succeeds(file, "--version")) ? file : undefined;
}

function fromSystem() {
  const installed =
    process.getuid?.() === 0 &&
    succeeds("apt-get", "update", "-qq") &&
    succeeds("apt-get", "install", "-y", "-qq", "chromium");
  return installed ? onPath() : undefined;
}

/** The path of a Chromium: one on PATH, else Playwright's, else the system's package when root. */
export async function ensureBrowser() {
  const browser = process.env.CHROMIUM_PATH ?? onPath() ?? (await fromPlaywright()) ?? fromSystem();
  if (browser) return browser;
  console.error("No browser could be found or installed. Install Chromium, or set CHROMIUM_PATH to one.");
  process.exit(1);
}
