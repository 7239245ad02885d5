import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { version } from "@/lib/runtime/version";
import { apiClient } from "../support/api-client";
import { launchServer, runCli } from "../support/launch-server";
import { startMockOpenAi } from "../support/mock-openai";
import { tempFolder } from "../support/test-database";
import { testModelPath } from "../support/test-model";
import { converse } from "../support/use-app";

const SQLITE_BINARY = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
const npm = (cwd, ...args) => promisify(execFile)("npm", args, { cwd, maxBuffer: 1e8 });

const home = tempFolder();
afterAll(() => rmSync(home, { recursive: true, force: true }));

beforeAll(async () => {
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
}, 600_000);

// Turbopack makes one for each native package that a page or a route imports.
test("the build holds no link, which a tarball would drop", () => {
  const links = readdirSync(".next", { recursive: true, withFileTypes: true }).filter((each) => each.isSymbolicLink());
  expect(links).toEqual([]);
});

// It runs before SQLite's binary is copied in, which shows that it needs no database.
test("the example in the docs asks, explains and answers through askback/clarifier", async () => {
  const mock = await startMockOpenAi();
  onTestFinished(() => mock.close());
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync("docs/package.md", "utf8"));
  expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
  writeFileSync(path.join(home, "example.mjs"), example);

  const env = { ...process.env, OPENAI_BASE_URL: mock.url, OPENAI_API_KEY: "unused", OPENAI_MODEL: "mock-model" };
  const running = promisify(execFile)(process.execPath, ["example.mjs"], { cwd: home, env });
  running.child.stdin.end("Mercury\nwhat do you mean?\n2\n");
  expect((await running).stdout).toMatch(/^Which Mercury do you mean\?[^]*Your options are:[^]*A mock answer\.\n$/);
  expect(mock.requests.map(({ body }) => body.messages)).toEqual([
    [{ role: "user", content: expect.stringMatching(/^Mercury[^]*The element/) }],
  ]);
});

test("askback/clarifier's types fit the openai client's, and catch a mistake", async () => {
  const program = `
    import { createClarifier } from "askback/clarifier";
    import OpenAI from "openai";
    const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: "Mercury" }];
    const step = await createClarifier().next(messages);
    if (step.type === "answer") await new OpenAI().chat.completions.create({ model: "any", messages: step.messages });
    // @ts-expect-error Only a step that says something has text.
    step.text;`;
  writeFileSync(path.join(home, "typed.mts"), program);
  const tsc = [
    path.resolve("node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "typed.mts",
  ];
  expect((await promisify(execFile)(process.execPath, tsc, { cwd: home })).stdout).toBe("");
});

test("installed from its tarball, outside the checkout, it runs the main job on a real model", async () => {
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
