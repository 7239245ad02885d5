import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/protocol/limits";
import { LOCALES } from "@/lib/protocol/locale";
import { converse, messagesOf, useApp } from "../support/use-app";

// The cap makes a body that is buffered or parsed without bound end the server.
const app = useApp({ env: { NODE_OPTIONS: "--max-old-space-size=256", PUBLIC_URL: "https://chat.example.test" } });

/** `fetch` will not send these headers as they are given. */
const statusWith = (path, headers, method = "GET") =>
  new Promise((resolve, reject) =>
    request(app.url + path, { method, headers }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end(),
  );

test.each([
  ["{oops", 400, "not valid JSON"],
  ["[]", 400, "must be an object"],
  [{}, 400, "message is missing or blank"],
  [{ message: " \n" }, 400, "message is missing or blank"],
  [{ message: 42 }, 400, "message must be a string"],
  [{ message: "hi", mode: "poem" }, 400, "mode must be one of: chat, civic"],
  [{ message: "hi", user_location: { country_code: "USA" } }, 400, "user_location.country_code"],
  [{ skip: true }, 400, "conversation_id"],
  [{ clarification_response: "the band" }, 400, "original_query"],
  [{ message: "hi", conversation_id: "unknown" }, 404, "no such conversation"],
  [{ message: "hi", workspace_id: "unknown" }, 404, "no such workspace"],
  [{ message: "hi", attachment_ids: ["unknown"] }, 404, "no such attachment"],
  [new Uint8Array([0x7b, 0xff]), 400, "not UTF-8"],
])("%j is a %i that says %s", async (body, status, message) => {
  const reply = await app.api.post("/api/chat", body);
  expect(reply).toMatchObject({
    status,
    body: { error: { code: expect.any(String), message: expect.stringContaining(message) } },
  });
});

test("unknown fields are ignored, and null is as good as absent", async () => {
  expect(
    (await app.api.post("/api/chat", { message: "hi", colour: "red", conversation_id: null, answers: null })).status,
  ).toBe(200);
});

test.each([
  ["GET", "/api/nothing", 404],
  ["GET", "/api/conversations/%E0%A4%A", 404],
  ["GET", "/api/conversations/a%00b", 404],
  ["GET", "/api/chat", 405],
  ["GET", "/api/keys", 200],
  ["POST", "/api/auth/sign-out", 404],
])("%s %s is JSON with status %i", async (method, path, status) => {
  expect(await app.api.call(method, path)).toMatchObject({ status, body: expect.any(Object) });
});

describe("limits", () => {
  test("a message of 100,000 characters is kept whole, and one more is refused", async () => {
    const message = "😀".repeat(LIMITS.messageChars);
    const { conversation_id } = await converse(app, { message, interactive_mode: false });
    expect((await messagesOf(app, conversation_id))[0].content).toBe(message);
    expect(await app.api.post("/api/chat", { message: `${message}!` })).toMatchObject({
      status: 413,
      text: expect.stringContaining("100,000"),
    });
  });

  test("a body just under the limit is read, and a far larger one is refused, with or without a length", async () => {
    expect(
      (await app.api.post("/api/chat", { message: "hi", padding: "x".repeat(LIMITS.jsonBodyBytes - 100) })).status,
    ).toBe(200);
    expect(await app.api.post("/api/chat", new Uint8Array(100e6))).toMatchObject({
      status: 413,
      text: expect.stringContaining("4 MB"),
    });

    let sent = 0;
    const body = new ReadableStream({
      pull: (stream) => (sent++ < 400 ? stream.enqueue(new Uint8Array(1e6)) : stream.close()),
    });
    expect((await fetch(`${app.url}/api/chat`, { method: "POST", body, duplex: "half" })).status).toBe(413);
  });

  test("nesting far over the limit is refused", async () => {
    expect(await app.api.post("/api/chat", "[".repeat(4e6))).toMatchObject({
      status: 400,
      text: expect.stringContaining("nested"),
    });
  });

  test.each([" ", "a", "\n", "?", "it ", "open ", "`", "\u0301\u0316", "1,", "<think>", "東"])(
    "100,000 characters of %j are handled everywhere",
    async (piece) => {
      const hostile = `a${piece.repeat(LIMITS.messageChars)}`.slice(0, LIMITS.messageChars - 1) + "!";
      app.mock.setDefault({ text: [hostile] });
      const replies = [
        await converse(app, hostile),
        await converse(app, "Mercury", hostile),
        await converse(app, { mode: "civic", message: hostile }, hostile),
      ];
      expect(replies.map(({ message }) => message.status)).toEqual(["complete", "complete", "complete"]);
    },
  );
});

test("NUL and lone surrogates, from a person or the model, become U+FFFD", async () => {
  app.mock.enqueue({ text: ["c\0d\uDC00"] });
  const reply = await converse(app, { message: "Explain a\0b\uD800", interactive_mode: false });
  const stored = (await messagesOf(app, reply.conversation_id)).map(({ content }) => content);
  expect([...stored, reply.message.content]).toEqual(["Explain a\uFFFDb\uFFFD", "c\uFFFDd\uFFFD", "c\uFFFDd\uFFFD"]);
  expect((await app.api.get("/api/conversations?q=a%00b")).status).toBe(200);
});

describe("other sites", () => {
  const link = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };

  test.each([
    ["/api/conversations", { host: "other.example.test" }, 403],
    ["/", { host: "other.example.test" }, 403],
    ["/api/conversations", { host: "localhost.example.test" }, 403],
    ["/api/conversations", { host: "other.example.test@localhost" }, 403],
    ["/api/conversations", { origin: "https://other.example.test" }, 403],
    ["/api/conversations", { origin: "http://127.0.0.1:1" }, 403],
    ["/api/conversations", { origin: "null" }, 403],
    ["/api/conversations", { "sec-fetch-site": "same-site" }, 403],
    ["/api/export", link, 403],
    ["/", link, 200],
    ["/api/conversations", { host: "localhost:8080", origin: "http://localhost:8080" }, 200],
    ["/api/conversations", { host: "chat.example.test", origin: "https://chat.example.test" }, 200],
  ])("%s with %j gets %i", async (path, headers, status) => {
    expect(await statusWith(path, headers)).toBe(status);
  });

  test("a page runs only the scripts that carry its own nonce", async () => {
    const pages = [await app.api.get("/c/1"), await app.api.get("/"), await app.api.get("/")];
    for (const page of pages) {
      const policy = page.headers.get("content-security-policy");
      const [, nonce] = /script-src 'nonce-([^']+)' 'strict-dynamic';/.exec(policy);
      expect(page.text.match(/<script[^>]*>/g).filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
      expect(pages.filter(({ text }) => text.includes(nonce))).toEqual([page]);
      expect(policy).toContain("frame-ancestors 'none'");
    }
  });

  test.each(LOCALES)("the first page in %s is kept for later visits", async (locale) => {
    const visitor = app.api.with({ "accept-language": locale });
    await visitor.get("/");
    const { text, headers } = await visitor.get("/");
    expect(text).toContain(`<html lang="${locale}"`);
    // Next streams what it draws, so only a kept page has a length.
    expect(headers.get("content-length")).toMatch(/^\d+$/);
  });
});
