import { execFile } from "node:child_process";
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { version } from "@/lib/runtime/version";
import { apiClient } from "../support/api-client";
import { launchServer, runCli } from "../support/launch-server";
import { tempFolder } from "../support/test-database";
import { testModelPath } from "../support/test-model";
import { converse } from "../support/use-app";

const SQLITE_BINARY = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
const npm = (cwd, ...args) => promisify(execFile)("npm", args, { cwd, maxBuffer: 1e8 });

test("installed from its tarball, outside the checkout, it runs the main job on a real model", async () => {
  const home = tempFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  await npm(".", "pack", "--pack-destination", home);
  writeFileSync(path.join(home, "package.json"), "{}");
  // Compiling SQLite's driver a second time would take two minutes, and prove nothing about this package.
  await npm(
    home,
    "install",
    `./askback-${version}.tgz`,
    "--ignore-scripts",
    "--prefer-offline",
    "--no-audit",
    "--engine-strict",
  );
  cpSync(SQLITE_BINARY, path.join(home, SQLITE_BINARY));

  const askback = [path.join(home, "node_modules/.bin/askback")];
  expect(await runCli(["--version"], {}, askback)).toEqual({ code: 0, output: `${version}\n` });
  const server = await launchServer(
    { XDG_DATA_HOME: home, EMBEDDED_MODEL: await testModelPath(), EMBEDDED_THREADS: "1" },
    askback,
    home,
  );
  onTestFinished(() => void server.stop("SIGKILL"));
  const api = apiClient(server.url);

  const page = await api.get("/");
  for (const [asset] of page.text.matchAll(/\/_next\/static\/[^"\\]+/g))
    expect((await api.get(asset)).status, asset).toBe(200);
  expect(page.text).toContain('id="composer"');

  const { conversation_id, reply_intent } = await converse({ api }, "42", "what do you mean?");
  const answer = await api.stream("/api/chat", { conversation_id, message: "the first one" });
  expect([reply_intent, (await answer.until("delta")).data.text]).toEqual(["META", expect.any(String)]);
  await api.post(`/api/conversations/${conversation_id}/stop`);

  expect((await api.get("/api/locations?q=NYC")).body.locations[0].name).toContain("New York");
  await expect.poll(async () => (await api.get("/api/health")).body.encoder).toBe("ready");
  expect(existsSync(path.join(home, "askback/askback.db"))).toBe(true);
  expect(await server.stop()).toBe(0);
});
