import { mkdirSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { version } from "@/lib/runtime/version";
import { openConnection } from "@/lib/store/sqlite/open-connection";
import { sqliteFile } from "@/lib/store/sqlite/open-sqlite";
import { apiClient } from "../support/api-client";
import { launchServer, runCli } from "../support/launch-server";
import { converse, messagesOf, useApp } from "../support/use-app";

const app = useApp({ postgres: null });
const cli = (args, env = {}) => runCli(args, { ...app.env, ...env });

test.each([
  [["--version"], {}, 0, version],
  [["--help"], { PORT: "bad" }, 0, "--data-dir"],
  [["--colour"], {}, 1, "--colour"],
  [["dance"], {}, 1, 'no command "dance"'],
  [["--port", "many"], {}, 1, "PORT must be a whole number"],
  [[], { CLARIFICATION_USE_LLM: "perhaps" }, 1, "CLARIFICATION_USE_LLM must be true or false"],
  [["--host", "0.0.0.0"], {}, 1, "Set AUTH=accounts"],
  [["doctor"], {}, 0, "mock-model answers"],
  [["doctor"], { PORT: "bad" }, 1, "FAILED  settings: PORT"],
  [["rosters"], {}, 1, "404"],
])("askback %j with %j exits with %i and says %s", async (args, env, code, said) => {
  const result = await cli(args, env);
  expect(result).toEqual({ code, output: expect.stringContaining(said) });
  expect(result.output).not.toContain("    at ");
});

test("doctor says what is wrong with the model", async () => {
  app.mock.setDefault({ fault: 401 });
  expect(await cli(["doctor"])).toMatchObject({
    code: 1,
    output: expect.stringMatching(/ok +database[^]*FAILED +model: .*key/i),
  });
});

test("a port that is taken is named", async () => {
  expect(await cli(["--port", new URL(app.url).port])).toMatchObject({
    code: 1,
    output: expect.stringContaining("something else is using that port"),
  });
});

test("a backup of a running store opens with everything in it, and never overwrites a file", async () => {
  const { conversation_id, clarification } = await converse(app, "Mercury");
  const restored = path.join(app.dataDir, "restored");
  mkdirSync(restored);
  expect((await cli(["backup", sqliteFile(restored)])).code).toBe(0);
  expect(await cli(["backup", sqliteFile(restored)])).toMatchObject({
    code: 1,
    output: expect.stringContaining("exists already"),
  });

  const server = await launchServer({ ...app.env, DATA_DIR: restored });
  onTestFinished(() => void server.stop());
  expect((await apiClient(server.url).get(`/api/conversations/${conversation_id}`)).body.clarification).toEqual(
    clarification,
  );
});

test("while another program locks the database, reads work, a send says why it cannot, and the next one works", async () => {
  const { conversation_id } = await converse(app, "hi");
  const other = openConnection(sqliteFile(app.dataDir));
  other.exec("begin immediate");
  const send = () => app.api.post("/api/chat", { conversation_id, message: "Explain how tides work" });
  expect(await send()).toMatchObject({ status: 503, text: expect.stringContaining("locked by another program") });
  expect(await messagesOf(app, conversation_id)).toHaveLength(2);

  other.close();
  expect((await send()).status).toBe(200);
});

test("SIGTERM to `npm start` stops the server cleanly", async () => {
  const server = await launchServer({ ...app.env, DATA_DIR: path.join(app.dataDir, "npm") }, ["npm", "start"]);
  await server.stop("SIGTERM");
  expect(server.output()).toContain("Stopping");
  await expect(fetch(`${server.url}/api/health`)).rejects.toThrow();
});
