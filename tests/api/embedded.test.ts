import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../support/start-app";
import { testModelPath } from "../support/test-model";
import { converse, messagesOf } from "../support/use-app";

test("the built app answers on a real model, with no server set", { timeout: 600_000 }, async () => {
  const app = await startApp({
    env: { OPENAI_BASE_URL: undefined, EMBEDDED_MODEL: await testModelPath(), EMBEDDED_THREADS: "1" },
  });
  onTestFinished(app.close);

  const { conversation_id } = await converse(app, "42", "what do you mean?");
  const stream = await app.api.stream("/api/chat", { conversation_id, message: "the first one" });
  await stream.until("delta");
  await app.api.post(`/api/conversations/${conversation_id}/stop`);

  expect((await messagesOf(app, conversation_id)).at(-1)).toMatchObject({
    content: expect.stringMatching(/\S/),
    status: expect.stringMatching(/stopped|complete/),
  });
  expect((await app.api.get("/api/model")).body).toMatchObject({
    model: { kind: "embedded", destination: null },
    status: { state: "ready" },
  });
});

test("while the model downloads, health shows progress and an answer waits, and connecting a server cancels it", async () => {
  let downloading = false;
  const hub = createServer((request, response) => {
    if (request.url.startsWith("/api/models/")) return response.end('{"siblings":[{"rfilename":"model-Q4_K_M.gguf"}]}');
    if (!request.url.endsWith(".gguf")) return response.writeHead(404).end();
    response.writeHead(200, { "content-length": 4e6, etag: `"${"a".repeat(64)}"` });
    if (request.method === "HEAD") return response.end();
    downloading = true;
    response.on("close", () => (downloading = false)).write(Buffer.alloc(1e6));
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  const app = await startApp({
    env: { OPENAI_BASE_URL: undefined, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` },
  });
  onTestFinished(() => app.close().then(() => void hub.close()));

  await expect
    .poll(() => app.api.get("/api/health"))
    .toMatchObject({ status: 503, body: { status: "starting", model: { step: "downloading", total_bytes: 4e6 } } });
  expect(app.server().output()).toContain("Downloading the model");
  const waiting = await app.api.stream("/api/chat", { message: "Explain how tides work" });
  expect((await waiting.until("waiting")).data.reason).toBe("model");

  await app.api.put("/api/settings/model", { base_url: app.mock.url });
  await expect.poll(() => downloading).toBe(false);
  expect((await waiting.end()).data.message.content).toBe("A mock answer.");
});
