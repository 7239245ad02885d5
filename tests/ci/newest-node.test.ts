import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { projectPath } from "@/lib/runtime/project-path";
import { apiClient } from "../support/api-client";
import { launchServer } from "../support/launch-server";
import { tempFolder } from "../support/test-database";
import { testModelPath } from "../support/test-model";
import { converse } from "../support/use-app";

const { NEWEST_NODE } = process.env;

// The checkout's better-sqlite3 is compiled for another Node, so this passes only on Node's own SQLite.
test.runIf(NEWEST_NODE)("on the newest Node, `npm start` serves the page, asks, and answers", async () => {
  const DATA_DIR = tempFolder();
  const env = { DATA_DIR, EMBEDDED_MODEL: await testModelPath(), EMBEDDED_THREADS: "1" };
  const server = await launchServer(env, [NEWEST_NODE, projectPath("scripts/start.mjs")]);
  onTestFinished(async () => {
    await server.stop("SIGKILL");
    rmSync(DATA_DIR, { recursive: true });
  });
  const api = apiClient(server.url);
  expect((await api.get("/")).text).toContain('id="composer"');

  const { conversation_id, reply_intent } = await converse({ api }, "42", "what do you mean?");
  const answer = await api.stream("/api/chat", { conversation_id, message: "the first one" });
  expect([reply_intent, (await answer.until("delta")).data.text]).toEqual(["META", expect.any(String)]);
  await api.post(`/api/conversations/${conversation_id}/stop`);

  await expect.poll(async () => (await api.get("/api/health")).body.encoder).toBe("ready");
  expect(server.output()).not.toMatch(/Warning|Installing|Preparing|Building/);
  expect(await server.stop()).toBe(0);
});
