import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { LIMITS } from "@/lib/protocol/limits";
import { PNG } from "../files/samples";
import { converse, lastPrompt, messagesOf, useApp } from "../support/use-app";
import { chatGpt, fixture, makeZip, said } from "../transfer/samples";
import { withoutIds } from "../transfer/use-store";

const app = useApp();
const other = useApp();
const importInto = ({ api }, file: unknown) => api.post("/api/import", file);
const found = async ({ api }, q: string) => (await api.get(`/api/conversations?q=${q}`)).body.conversations;
const bulk = (name: string, count: number) =>
  JSON.stringify(
    Array.from({ length: count }, (_, index) => chatGpt(`${name} ${index}`, [said("user", "word ".repeat(4000))])),
  );
const titled = async (name: string) =>
  (await app.api.get("/api/export")).body.conversations.filter(({ title }) => title.includes(name));

test("everything moves to another store, where questions can be answered and files read", async () => {
  const { api } = app;
  const work = (await api.post("/api/workspaces", { name: "Work" })).body;
  for (const title of ["Quick Links D", "Quick Links E"]) await api.post(`/api/workspaces/${work.id}/notes`, { title });
  await api.put("/api/facts/currency", { value: "euro" });
  await api.patch("/api/preferences", { instructions: "Be brief." });
  const { clarification } = await converse(app, "Mercury");
  await converse(app, "open quick links");
  const files = [
    await api.post("/api/attachments?name=a.txt", "Otters hold hands"),
    await api.post("/api/attachments?name=a.png", PNG),
  ];
  const summary = await converse(app, { message: "summarise this", attachment_ids: files.map(({ body }) => body.id) });
  await api.post(`/api/messages/${summary.message.id}/regenerate`);
  await api.patch(`/api/conversations/${summary.conversation_id}`, {
    title: "Otters",
    pinned: true,
    workspace_id: work.id,
  });

  const exported = await api.get("/api/export");
  expect(exported.headers.get("content-disposition")).toMatch(/^attachment; filename="askback-[\d-]+\.json"/);
  expect((await importInto(app, exported.text)).body).toEqual({ imported: 0, skipped: 3 });
  expect((await importInto(other, exported.text)).body).toEqual({ imported: 3, skipped: 0 });
  expect(withoutIds((await other.api.get("/api/export")).body)).toEqual(withoutIds(exported.body));
  expect((await importInto(app, (await other.api.get("/api/export")).text)).body.imported).toBe(0);
  expect((await api.get("/api/export")).body.notes).toHaveLength(2);

  const reply = async (q: string, message: string) =>
    other.api.chat({ conversation_id: (await found(other, q))[0].id, message });
  const { label } = clarification.questions[0].options[1];
  expect(await reply("mercury", label)).toMatchObject({
    reply_intent: "OPTION_SELECTED",
    requires_clarification: false,
  });
  expect(lastPrompt(other)).toContain(label);

  const { action } = await reply("quick", "Quick Links E");
  expect((await other.api.get(`/api/notes/${action.id}`)).body.title).toBe("Quick Links E");

  await reply("otters", "Write a short poem about otters in a river");
  const prompt = JSON.stringify(other.mock.requests.at(-1).body.messages);
  expect([prompt.includes("Otters hold hands"), prompt.includes(PNG.toString("base64"))]).toEqual([true, true]);
});

test("a conversation downloads as Markdown, until it is deleted", async () => {
  const { conversation_id } = await converse(app, "Write a haiku about 東京 in the rain");
  const { text, headers } = await app.api.get(`/api/conversations/${conversation_id}/export`);
  expect(text).toMatch(
    /^# Write a haiku.*\n\n## You\n\nWrite a haiku about 東京 in the rain\n\n## Askback\n\nA mock answer.\n$/,
  );
  expect(headers.get("content-disposition")).toContain(`${encodeURIComponent("東京 in the rain")}.md`);
  await app.api.delete(`/api/conversations/${conversation_id}`);
  expect((await app.api.get(`/api/conversations/${conversation_id}/export`)).status).toBe(404);
});

test("ChatGPT's zip comes in with progress, and its answers can be written again", async () => {
  const stream = await app.api.stream("/api/import", makeZip({ "conversations.json": fixture("chatgpt.json") }));
  expect(await stream.end()).toMatchObject({ event: "done", data: { imported: 2, skipped: 0 } });
  expect([...new Set(stream.events.map(({ data }) => data.step))]).toEqual(["checking", "storing", undefined]);

  const [question, answer] = await messagesOf(app, (await found(app, "brulee"))[0].id);
  expect(answer.sibling_ids).toHaveLength(2);
  expect((await app.api.post(`/api/messages/${answer.id}/regenerate`)).body.message.content).toBe("A mock answer.");
  expect(lastPrompt(app)).toBe(question.content);
});

test("an imported conversation with no messages can be written in", async () => {
  await importInto(app, [chatGpt("blank", [])]);
  const { id } = (await found(app, "blank"))[0];
  await app.api.chat({ conversation_id: id, message: "hi" });
  expect(await messagesOf(app, id)).toHaveLength(2);
});

test("a broken file gives its cause, as JSON or as an event", async () => {
  const error = { code: "invalid_request", message: expect.stringContaining("cut short") };
  expect(await importInto(app, "[{")).toMatchObject({ status: 400, body: { error } });
  expect(await (await app.api.stream("/api/import", "[{")).end()).toMatchObject({ event: "error", data: { error } });
});

function beginUpload(length: number) {
  const upload = request(`${app.url}/api/import`, { method: "POST", headers: { "content-length": length } });
  upload.on("error", () => {});
  return upload;
}

test.each([LIMITS.importBytes + 1, 100 * LIMITS.importBytes])(
  "a file of %i bytes is refused before it is read",
  async (length) => {
    const upload = beginUpload(length);
    upload.write("[");
    const [response] = await once(upload, "response");
    expect([response.statusCode, await json(response)]).toMatchObject([
      413,
      { error: { message: expect.stringContaining("1024 MB") } },
    ]);
    upload.destroy();
  },
);

test("an upload that is broken off leaves nothing", async () => {
  const upload = beginUpload(LIMITS.importBytes);
  await new Promise((resolve) => upload.write(bulk("dropped", 50), resolve));
  upload.destroy();
  expect((await importInto(app, "[]")).body).toEqual({ imported: 0, skipped: 0 });
  expect([await titled("dropped"), readdirSync(app.dataDir).filter((name) => name.includes("import"))]).toEqual([
    [],
    [],
  ]);
});

test("an import goes on when the page is closed, and the person can chat meanwhile", async () => {
  const stream = await app.api.stream("/api/import", bulk("closed", 200));
  await stream.until("progress");
  stream.close();
  expect((await converse(app, "hi")).message.status).toBe("complete");
  await vi.waitFor(async () => expect(await titled("closed")).toHaveLength(200), { timeout: 30_000, interval: 250 });
});

test("after kill -9 in an import, every conversation is whole, and importing again adds the rest", async () => {
  const file = bulk("killed", 400);
  const stream = await app.api.stream("/api/import", file);
  for (let data; data?.step !== "storing" || data.done_bytes < file.length / 4;)
    ({ data } = await stream.until("progress"));
  await app.restart({ signal: "SIGKILL" });
  const { imported, skipped } = (await importInto(app, file)).body;
  expect([skipped > 0, imported + skipped]).toEqual([true, 400]);
  expect((await titled("killed")).map(({ messages }) => messages.length)).toEqual(Array(400).fill(1));
});
