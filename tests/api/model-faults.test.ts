import { expect, test } from "vitest";
import { converse, lastPrompt, messagesOf, useApp } from "../support/use-app";

const KEY = "sk-test-do-not-show";
const app = useApp({ env: { OPENAI_API_KEY: KEY, MODEL_TIMEOUT_SECONDS: "2" }, mock: { apiKey: KEY } });
const message = "Explain why zebras have stripes";

test.each([
  [{ fault: 401 }, /key/i, ""],
  [{ fault: 404 }, /model/i, ""],
  [{ fault: 429, retryAfter: 0 }, /rate|limit|busy/i, ""],
  [{ fault: 500 }, /500|error|failed/i, ""],
  [{ fault: "html" }, /page|HTML/i, ""],
  [{ fault: "context_too_long" }, /long/i, ""],
  [{ fault: "hang", text: "Half" }, /stopped|silent|no more|nothing|time/i, "Half"],
  [{ fault: "cut", text: "Half" }, /cut|lost|ended|dropped|closed/i, "Half"],
  [{ fault: "unfinished", text: "Half" }, /cut|lost|ended|finish/i, "Half"],
  [{ fault: "error_mid_stream", text: "Half" }, /error|failed/i, "Half"],
  [{ fault: "nothing" }, /nothing|empty|no answer|without/i, ""],
  [{ fault: "no_choices" }, /nothing|empty|no answer|without/i, ""],
])("a server that gives %j: the message is kept, the cause is named, and Retry works", async (fault, cause, kept) => {
  app.mock.setDefault(fault);
  const { status, body, text } = await app.api.post("/api/chat", { message });
  expect([502, 429]).toContain(status);
  expect(body.error.message).toMatch(cause);
  expect(text).not.toMatch(new RegExp(`${KEY}|    at `));
  expect(await messagesOf(app, body.conversation_id)).toMatchObject([
    { content: message },
    { content: kept, status: "failed", metadata: { error: body.error } },
  ]);

  app.mock.reset();
  expect((await app.api.post(`/api/messages/${body.message.id}/regenerate`)).body.message).toMatchObject({
    content: "A mock answer.",
    status: "complete",
  });
});

test("a failure in a stream is an error event, and the next message carries the unanswered one", async () => {
  app.mock.enqueue({ fault: 401 });
  const { event, data } = await (await app.api.stream("/api/chat", { message })).end();
  expect([event, data.error.code]).toEqual(["error", "model_failed"]);
  await app.api.chat({ conversation_id: data.conversation_id, message: "Please keep your answer short" });
  expect(lastPrompt(app)).toBe(`${message}\n\nPlease keep your answer short`);
});

test("a passing 429 is waited out, and the person is told", async () => {
  app.mock.enqueue({ fault: 429, retryAfter: 1 });
  const stream = await app.api.stream("/api/chat", { message });
  expect((await stream.until("waiting")).data.reason).toBe("retry");
  expect((await stream.end()).event).toBe("done");
});

test("an answer that hit the length limit says so", async () => {
  app.mock.enqueue({ text: "Because", finishReason: "length" });
  expect((await converse(app, message)).message.metadata.notices).toEqual([expect.stringContaining("length limit")]);
});

test("a model that never stops is cut off", async () => {
  app.mock.enqueue({ text: Array(30).fill("word ".repeat(10_000)) });
  expect((await app.api.post("/api/chat", { message })).body.error.message).toContain("without end");
});

test("a server that refuses tools is asked again without them", async () => {
  app.mock.setRefused("tools");
  expect((await converse(app, message)).message.content).toBe("A mock answer.");
});

test("every log line is JSON, with the request's id and no key or message text", async () => {
  app.mock.enqueue({ fault: 401 });
  const { headers } = await app.api.post("/api/chat?q=zebras", { message });
  const lines = () =>
    app
      .server()
      .output()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  await expect
    .poll(() => lines().filter(({ request_id }) => request_id === headers.get("x-request-id")))
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ msg: "An answer failed" }),
        expect.objectContaining({ path: "/api/chat", status: 502 }),
      ]),
    );
  expect(app.server().output()).not.toMatch(new RegExp(`${KEY}|zebras`));
});

test("a server's citations become sources, under the numbers that the text uses", async () => {
  const citations = ["https://example.org/a", "javascript:alert(1)", "https://example.org/c"];
  const annotations = [{ type: "url_citation", url_citation: { url: "https://example.org/d", title: "Tides" } }];
  app.mock.enqueue({ chunks: [{ citations, choices: [{ delta: { content: "The moon[1][3].", annotations } }] }] });
  expect((await converse(app, message)).message.parts.slice(1)).toEqual([
    { type: "source", number: 1, url: "https://example.org/a", title: "example.org" },
    { type: "source", number: 3, url: "https://example.org/c", title: "example.org" },
    { type: "source", number: 4, url: "https://example.org/d", title: "Tides" },
  ]);
});

test("an image that the model sends is kept as a file, and one that cannot be is reported", async () => {
  const png = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
  const images = [`data:image/png;base64,${png}`, `data:image/png;base64,${btoa("<svg/>")}`];
  app.mock.enqueue({ chunks: [{ choices: [{ delta: { images: images.map((url) => ({ image_url: { url } })) } }] }] });
  const { status, parts } = (await converse(app, message)).message;
  expect([status, parts]).toMatchObject([
    "complete",
    [{ file: { kind: "image", name: "image-1.png" } }, { type: "notice", text: expect.stringContaining("left out") }],
  ]);
  expect((await app.api.get(`/api/attachments/${parts[0].file.id}`)).status).toBe(200);
});
