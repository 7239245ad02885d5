import { expect, test } from "vitest";
import { LIMITS } from "@/lib/protocol/limits";
import { makeDocx, makePdf, PNG, textPage, wordParagraph } from "../files/samples";
import { converse, lastPrompt, messagesOf, useApp } from "../support/use-app";

const app = useApp();
const upload = (name: string, data: Uint8Array | string) =>
  app.api.post(`/api/attachments?${new URLSearchParams({ name })}`, data);
const send = async (message: string, name: string, data: Uint8Array | string) =>
  converse(app, { message, attachment_ids: [(await upload(name, data)).body.id] });

test.each([
  ["notes.txt", Buffer.from("Café sales rose\r\n")],
  ["wide.csv", Buffer.from("Café sales rose", "utf16le")],
  ["old.txt", Buffer.from("Café sales rose", "latin1")],
  ["report.pdf", makePdf([textPage("Café sales rose")])],
  ["report.docx", await makeDocx(wordParagraph("Café sales rose"))],
])("“summarise this” with %s asks nothing, and the model reads the file", async (name, data) => {
  const reply = await send("summarise this", name, data);
  expect(reply.requires_clarification).toBe(false);
  expect(lastPrompt(app)).toContain(`[File: ${name}]\nCafé sales rose`);
  expect((await messagesOf(app, reply.conversation_id))[0].metadata.attachments).toMatchObject([
    { name, size: data.length },
  ]);
});

test("an image goes to the model as an image", async () => {
  await send("What is in this picture?", "dot.png", PNG);
  expect(app.mock.requests.at(-1).body.messages.at(-1).content).toContainEqual({
    type: "image_url",
    image_url: { url: `data:image/png;base64,${PNG.toString("base64")}` },
  });
});

test.each([
  ["dot.html", PNG, "image/png", "inline"],
  ["page.html", Buffer.from("<script>alert(1)</script>"), "application/octet-stream", "attachment"],
  ["logo.svg", Buffer.from('<svg onload="alert(1)"/>'), "application/octet-stream", "attachment"],
  ["fake.png", Buffer.from("<html>"), "application/octet-stream", "attachment"],
])("%s downloads unchanged, and cannot run as a page", async (name, data, type, how) => {
  const response = await fetch(`${app.url}/api/attachments/${(await upload(name, data)).body.id}`);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(data);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": type,
    "content-disposition": `${how}; filename="${name}"; filename*=UTF-8''${name}`,
    "content-security-policy": expect.stringContaining("sandbox"),
    "x-content-type-options": "nosniff",
  });
});

test("what the model reads can be opened, as text that cannot run", async () => {
  const { body } = await upload("page.html", "<h1>Fares</h1><p>&lt;b&gt;</p>");
  const { text, headers } = await app.api.get(`/api/attachments/${body.id}/text`);
  expect([text, headers.get("content-type")]).toEqual(["Fares\n\n<b>", "text/plain; charset=utf-8"]);
});

test("a name cannot break out of its header", async () => {
  const { headers } = await app.api.get(`/api/attachments/${(await upload(`é";\r\nA: 'b'.txt`, "text")).body.id}`);
  expect(headers.get("content-disposition")).toBe(
    `attachment; filename="___A_ _b_.txt"; filename*=UTF-8''%C3%A9%22%3BA%3A%20%27b%27.txt`,
  );
});

test("a file of exactly the limit is taken, and says that it was cut", async () => {
  const { body } = await upload("big.log", Buffer.alloc(LIMITS.attachmentBytes, "line\n"));
  expect(body).toMatchObject({ size: LIMITS.attachmentBytes, notice: expect.stringContaining("cut to fit") });
});

test.each([
  ["one byte over the limit", "a.txt", Buffer.alloc(LIMITS.attachmentBytes + 1, "a"), 413, /20 MB/],
  ["empty", "a.txt", "", 400, /is empty/],
  ["a program", "a.exe", Buffer.alloc(500, "MZ\0\0\x01"), 400, /not a kind of file/],
  ["a broken PDF", "a.pdf", "%PDF-1.7 and no more", 400, /damaged/],
  ["without a name", "", "text", 400, /name/],
])("a file that is %s is refused", async (_, name, data, status, reason) => {
  expect(await upload(name, data)).toMatchObject({
    status,
    body: { error: { message: expect.stringMatching(reason) } },
  });
});

test("a file far over the limit, of unstated length, is refused, and the next works", async () => {
  let left = 200;
  const body = new ReadableStream({
    pull: (stream) => (left-- > 0 ? stream.enqueue(Buffer.alloc(2 ** 20, "a")) : stream.close()),
  });
  const response = await fetch(`${app.url}/api/attachments?name=a.txt`, {
    method: "POST",
    body,
    duplex: "half",
  } as RequestInit);
  expect([response.status, (await upload("a.txt", "text")).status]).toEqual([413, 200]);
});

test("an unknown attachment is not found", async () => {
  expect((await app.api.get("/api/attachments/nothing")).status).toBe(404);
});
