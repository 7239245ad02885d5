import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { endpoints } from "@/lib/protocol/endpoints";
import { signUp } from "../support/accounts";
import { useApp } from "../support/use-app";

const SECRET = "aardvark";
const app = useApp({ env: { AUTH: "accounts", RATE_LIMIT_PER_MINUTE: "10000" } });
let owner, stranger, admin, ids, snapshot;

/** The owner gets one of everything, each with the secret in it. */
async function furnish() {
  const workspace = (await owner.post("/api/workspaces", { name: SECRET })).body.id;
  const attachment = (await owner.post(`/api/attachments?name=${SECRET}.txt`, Buffer.from(SECRET))).body.id;
  const answered = await owner.chat({
    message: `Describe the ${SECRET} in my file`,
    workspace_id: workspace,
    attachment_ids: [attachment],
    client_message_id: "sent",
  });
  const asked = await owner.chat({ conversation_id: answered.conversation_id, message: "delete this chat" });
  const deleted = (await owner.chat({ message: `Describe the diet of the ${SECRET}` })).conversation_id;
  await owner.delete(`/api/conversations/${deleted}`);
  await owner.put("/api/facts/currency", { value: SECRET });
  await owner.patch("/api/preferences", { instructions: SECRET });
  const civic = await owner.chat({
    mode: "civic",
    message: `Congress must protect the ${SECRET}`,
    interactive_mode: false,
  });

  app.mock.enqueue(SECRET);
  const response = (await owner.post("/v1/responses", { input: SECRET })).body;

  app.mock.enqueue({ text: `${SECRET} runs`, hold: new Promise(() => {}) });
  const stream = await owner.stream("/api/chat", { message: `Describe how the ${SECRET} runs` });
  await stream.until("delta");
  return {
    workspace,
    attachment,
    deleted,
    response: response.id,
    item: response.output[0].id,
    conversation: answered.conversation_id,
    answer: answered.message.id,
    request: answered.message.parent_id,
    question: asked.clarification.id,
    civic: civic.message.id,
    running: stream.events[0].data.conversation_id,
    note: (await owner.post(`/api/workspaces/${workspace}/notes`, { title: SECRET, body: SECRET })).body.id,
    key: (await owner.post("/api/keys", { name: SECRET })).body.id,
    interaction: (await owner.post("/api/subject-line", { raw_input: `the ${SECRET} housing crisis` })).body
      .interaction_id,
    user: (await owner.get("/api/session")).body.user.id,
  };
}

async function ownersView() {
  const paths = [
    "conversations",
    `conversations/${ids.conversation}`,
    `conversations/${ids.running}`,
    `notes/${ids.note}`,
    "workspaces",
    "facts",
    "keys",
    "preferences",
  ];
  return Promise.all(paths.map(async (each) => (await owner.get(`/api/${each}`)).text));
}

beforeAll(async () => {
  admin = await signUp(app.api, "admin");
  [owner, stranger] = [await signUp(app.api, "owner"), await signUp(app.api, "stranger")];
  ids = await furnish();
  snapshot = await ownersView();
});

/** A try at one of the owner's things, which must be a 404. `id` names one of `ids`, and `body` may be made from them. */
const theirs = (id, body) => ({ id, body, status: 404 });
/** A call about the caller's own data, which must succeed and show nothing of the owner's. */
const own = (body, query = "") => ({ body, query, status: 200 });
const name = { name: "Mine" };

/** Every route that a signed-in person may call. A new one fails the test below until it is listed. */
const TRIES = {
  chat: [
    theirs(null, (ids) => ({ conversation_id: ids.conversation, message: "yes" })),
    theirs(null, (ids) => ({ clarification_id: ids.question, answers: { confirm: "yes" } })),
    theirs(null, (ids) => ({ message: "hi", workspace_id: ids.workspace })),
    theirs(null, (ids) => ({ message: "hi", attachment_ids: [ids.attachment] })),
    own({ message: "hi", client_message_id: "sent" }),
    own({ message: "open a note" }),
    own({ message: "open a workspace" }),
  ],
  regenerate: [theirs("answer", {})],
  editMessage: [theirs("request", { message: "hi" })],
  changeChoice: [theirs("question", { answers: { confirm: "yes" } })],
  selectBranch: [theirs("answer")],
  feedback: [theirs("answer", { rating: "down" })],
  editCivic: [theirs("civic", { accepted: true })],
  analyze: [own({ message: "Convert 50 to euros" })],
  readReply: [own({ question: "Go on?", reply: "yes" })],
  listConversations: [own(), own(undefined, `?q=${SECRET}`), own(undefined, (ids) => `?workspace_id=${ids.workspace}`)],
  getConversation: [theirs("conversation")],
  updateConversation: [theirs("conversation", { title: "Mine" })],
  deleteConversation: [theirs("conversation")],
  restoreConversation: [theirs("deleted")],
  stop: [theirs("running")],
  join: [theirs("running")],
  listWorkspaces: [own()],
  createWorkspace: [own(name)],
  renameWorkspace: [theirs("workspace", name)],
  deleteWorkspace: [theirs("workspace")],
  listNotes: [theirs("workspace")],
  createNote: [theirs("workspace", { title: "Mine" })],
  getNote: [theirs("note")],
  updateNote: [theirs("note", { title: "Mine" })],
  deleteNote: [theirs("note")],
  listFacts: [own()],
  rememberFact: [{ ...own({ value: "Leeds" }), id: "place" }],
  forgetFact: [theirs("currency")],
  subjectLine: [theirs(null, (ids) => ({ interaction_id: ids.interaction, skip: true }))],
  locations: [own(undefined, "?q=Leeds")],
  rosters: [own()],
  uploadAttachment: [own(Buffer.from("Mine"), "?name=mine.txt")],
  getAttachment: [theirs("attachment")],
  getAttachmentText: [theirs("attachment")],
  exportConversation: [theirs("conversation")],
  exportAll: [own()],
  importFile: [own(Buffer.from("[]"))],
  preferences: [own()],
  updatePreferences: [own({ ask: "often" })],
  listTools: [own()],
  forgetAlways: [theirs("shop__order")],
  modelStatus: [own()],
  modelLimits: [own()],
  models: [own()],
  connections: [own()],
  changePassword: [{ body: { currentPassword: "a guess", newPassword: "long enough" }, status: 400 }],
  listApiKeys: [own()],
  createApiKey: [own(name)],
  revokeApiKey: [theirs("key")],
  openAiModels: [own()],
  openAiCompletion: [own({ messages: [{ role: "user", content: "hi" }] })],
  openAiModel: [{ ...own(), id: "askback" }],
  openAiRespond: [
    own({ input: "hi" }),
    theirs(null, (ids) => ({ input: "hi", previous_response_id: ids.response })),
    theirs(null, (ids) => ({ input: [{ type: "item_reference", id: ids.item }] })),
  ],
  openAiResponse: [theirs("response")],
  openAiDeleteResponse: [theirs("response")],
  insights: [own(), { query: "?scope=everyone", status: 403, exceptAdmin: true }],
  exportInsights: [own(), { query: "?scope=everyone", status: 403, exceptAdmin: true }],
  learning: [own()],
  resetLearning: [own()],
  // Last, since it ends the stranger's account.
  deleteAccount: [{ ...own(), exceptAdmin: true }],
};

/** These need no account, so they must hold nobody's data. */
const PUBLIC = ["health", "openApi", "session", "signUp", "signIn", "signInWithOidc", "oidcCallback", "signOut"];

const all = Object.entries(endpoints);
const named = (access) => all.filter(([, endpoint]) => endpoint.access === access).map(([name]) => name);

function attempt(client, name, { id, body, query = "" } = {}) {
  const { method, path } = endpoints[name];
  const given = (value) => (typeof value === "function" ? value(ids) : value);
  return client.call(method, path.replace("{id}", ids[id] ?? id) + given(query), given(body));
}

describe("every route is covered", () => {
  test("each handler under app is in the endpoint table", () => {
    const handlers = readdirSync("app", { recursive: true })
      .filter((file) => path.basename(file) === "route.ts")
      // The screen's own wording is public, as its scripts are.
      .filter((file) => !file.startsWith(`text${path.sep}`))
      .flatMap((file) => {
        const url = `/${path
          .dirname(file)
          .replaceAll(path.sep, "/")
          .replace(/\[(\.{3})?id\]/, "{id}")}`;
        const exported = readFileSync(path.join("app", file), "utf8").matchAll(
          /export \w+ (?:function )?([A-Z]+)\b(?: = route\(\s*endpoints\.(\w+))?/g,
        );
        return [...exported].map(([, method, name]) => `${method} ${url} ${name}`);
      });
    // The server answers these itself, in lib/server/direct-routes.ts.
    handlers.push("POST /api/chat chat", "GET /api/health health");
    expect(handlers.sort()).toEqual(all.map(([name, { method, path }]) => `${method} ${path} ${name}`).sort());
  });

  test("each endpoint is tried here, or is the admin's, or is known to be public", () => {
    expect(named(undefined).sort()).toEqual(Object.keys(TRIES).sort());
    expect(named("public").sort()).toEqual(PUBLIC.toSorted());
  });

  test("each is in the OpenAPI document", async () => {
    const { paths } = (await app.api.get("/api/openapi.json")).body;
    expect(all.map(([, { path, method }]) => paths[path][method.toLowerCase()].operationId)).toEqual(
      Object.keys(endpoints),
    );
    expect(paths["/api/chat"].post.requestBody.content["application/json"].schema.properties.message).toMatchObject({
      type: "string",
    });
  });
});

test("with no account, every route that is not public gives 401", async () => {
  for (const name of [...named(undefined), ...named("admin")])
    expect((await attempt(app.api, name, { id: "conversation" })).status, name).toBe(401);
});

test("the admin's routes give 403 to anyone else", async () => {
  for (const name of named("admin")) expect((await attempt(stranger, name, { id: "user" })).status, name).toBe(403);
});

test.each(["admin", "stranger"])("the %s can neither see nor change anything of the owner's", async (who) => {
  for (const [name, tries] of Object.entries(TRIES)) {
    for (const each of tries.filter(({ exceptAdmin }) => !exceptAdmin || who !== "admin")) {
      const { status, text } = await attempt({ admin, stranger }[who], name, each);
      expect([status, text.includes(SECRET)], `${name}: ${text.slice(0, 200)}`).toEqual([each.status, false]);
    }
  }
  expect(JSON.stringify(app.mock.requests)).not.toContain(SECRET);
  expect(await ownersView()).toEqual(snapshot);
  expect(snapshot.every((text) => text.includes(SECRET))).toBe(true);
});
