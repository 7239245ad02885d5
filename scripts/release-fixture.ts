// `npm run release-fixture NAME`: keeps a database and an export of this version, which every later one must open.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chatResponseSchema, type ChatRequest } from "@/lib/protocol/chat";
import { workspaceSchema } from "@/lib/protocol/workspace";
import { projectPath } from "@/lib/runtime/project-path";
import { backUpSqlite } from "@/lib/store/sqlite/back-up-sqlite";
import { signUp } from "@/tests/support/accounts";
import type { ApiClient } from "@/tests/support/api-client";
import { readEverything } from "@/tests/support/read-everything";
import { startApp, type App } from "@/tests/support/start-app";

/** One of everything that a person can store. */
async function furnish(api: ApiClient, mock: App["mock"]): Promise<void> {
  const turn = async (request: ChatRequest) => chatResponseSchema.parse(await api.chat(request));
  const idOf = async (path: string, body: unknown) =>
    workspaceSchema.pick({ id: true }).parse((await api.post(path, body)).body).id;

  const workspace_id = await idOf("/api/workspaces", { name: "Home" });
  await api.post(`/api/workspaces/${workspace_id}/notes`, { title: "About me", body: "I live in **Manitoba**" });
  await api.put("/api/facts/currency", { value: "Canadian dollars" });
  await api.patch("/api/preferences", { instructions: "Be brief.", home: { country_code: "CA", name: "Winnipeg" } });

  const file = await idOf("/api/attachments?name=menu.txt", Buffer.from("Crème brûlée, 東京"));
  mock.enqueue({ reasoning: "It lists a dessert.", text: "A menu." }, "A short menu.");
  const described = await turn({ message: "Describe this crème brûlée menu", attachment_ids: [file], workspace_id });
  await api.post(`/api/messages/${described.message.id}/regenerate`);
  await api.post(`/api/messages/${described.message.id}/feedback`, { rating: "down" });
  await api.patch(`/api/conversations/${described.conversation_id}`, { title: "Branches", pinned: true });

  await turn({ conversation_id: (await turn({ message: "42" })).conversation_id, message: "the second one" });
  await turn({ conversation_id: (await turn({ message: "Mercury" })).conversation_id, message: "what do you mean?" });
  await turn({ message: "What is the minimum wage?", workspace_id });
  await turn({ message: "The mayor of Seattle should fix the roads", mode: "civic" });
  mock.enqueue({ fault: "cut", text: "Half an" });
  await api.post("/api/chat", { message: "Explain how tides work" });
}

const [name] = process.argv.slice(2);
if (!name) throw new Error("Name the release, as in: npm run release-fixture 0.2.0");
const folder = projectPath("tests/fixtures/releases", name);
// It fails if the folder exists, since a release's fixtures are never made again.
mkdirSync(folder);

const app = await startApp({ postgres: null, env: { AUTH: "accounts" } });
try {
  const api = await signUp(app.api, "fixture");
  await furnish(api, app.mock);
  writeFileSync(path.join(folder, "expected.json"), `${JSON.stringify(await readEverything(api), null, 1)}\n`);
  writeFileSync(path.join(folder, "export.json"), (await api.get("/api/export")).text);
  await api.post("/api/auth/sign-out");
  await app.server().stop();
  backUpSqlite(app.dataDir, path.join(folder, "askback.db"));
} finally {
  await app.close();
}
