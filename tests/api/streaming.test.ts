import { connect } from "node:net";
import { expect, test } from "vitest";
import { createHold } from "../support/mock-openai";
import { converse, messagesOf, useApp } from "../support/use-app";

const app = useApp();
const message = "Explain how tides work";

/** An answer that has sent "One", and holds back the rest. */
async function heldAnswer(extra = {}) {
  const { hold, release } = createHold();
  app.mock.enqueue({ text: "One two three", hold });
  const stream = await app.api.stream("/api/chat", { message, ...extra });
  const { data } = await stream.until("start");
  const delta = await stream.until("delta");
  return { stream, release, id: data.conversation_id, lastEventId: delta.id };
}

test("an answer streams as start, deltas and done, each with an id", async () => {
  const { stream, release } = await heldAnswer();
  release();
  const done = await stream.end();
  expect(stream.events[0]).toMatchObject({
    event: "start",
    data: { message_id: done.data.message.id, user_message: { content: message } },
  });
  expect(stream.text()).toBe("One two three");
  expect(done.data.message).toMatchObject({ content: "One two three", status: "complete" });
  expect(new Set(stream.events.map(({ id }) => id)).size).toBe(stream.events.length);
  expect(Object.fromEntries(stream.response.headers)).toMatchObject({
    "cache-control": "no-cache, no-transform",
    "x-accel-buffering": "no",
  });
});

test("an answer outlives its request, and can be joined from where it was left or from the start", async () => {
  const { stream, release, id, lastEventId } = await heldAnswer();
  stream.close();
  const resumed = await app.api.stream(`/api/conversations/${id}/stream`, undefined, { "last-event-id": lastEventId });
  const secondTab = await app.api.stream(`/api/conversations/${id}/stream`);
  expect((await messagesOf(app, id))[1]).toMatchObject({ content: "One", status: "streaming" });

  release();
  await Promise.all([resumed.end(), secondTab.end()]);
  expect([resumed.text(), secondTab.text()]).toEqual([" two three", "One two three"]);
  expect(app.mock.requests[0].aborted).toBe(false);
});

test("Stop cancels the call to the model, and keeps the text so far", async () => {
  const { stream, id } = await heldAnswer();
  expect((await app.api.post(`/api/conversations/${id}/stop`)).status).toBe(200);
  expect((await messagesOf(app, id))[1]).toMatchObject({ content: "One", status: "stopped" });
  expect((await stream.end()).data.message.status).toBe("stopped");
  await expect.poll(() => app.mock.requests[0].aborted).toBe(true);
  expect((await app.api.chat({ conversation_id: id, message })).message.status).toBe("complete");
});

test("a send while an answer is running is refused, and stores nothing", async () => {
  const { stream, release, id } = await heldAnswer();
  expect(await app.api.post("/api/chat", { conversation_id: id, message })).toMatchObject({
    status: 409,
    text: expect.stringContaining("stop it"),
  });
  release();
  await stream.end();
  expect(await messagesOf(app, id)).toHaveLength(2);
});

test("deleting a conversation mid-answer ends the answer, and undo brings back what there was", async () => {
  const { stream, id } = await heldAnswer();
  await app.api.delete(`/api/conversations/${id}`);
  await stream.end();
  await expect.poll(() => app.mock.requests[0].aborted).toBe(true);
  expect((await app.api.get(`/api/conversations/${id}`)).status).toBe(404);

  await app.api.post(`/api/conversations/${id}/restore`);
  expect((await messagesOf(app, id))[1]).toMatchObject({ content: "One", status: "stopped" });
});

test("the same client_message_id, at once or later, gives one result and stores nothing twice", async () => {
  const body = { message: "Explain how rainbows form", client_message_id: "twice" };
  const replies = [...(await Promise.all([1, 2, 3].map(() => app.api.chat(body)))), await app.api.chat(body)];
  expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(1);
  expect((await app.api.get("/api/conversations?q=rainbows")).body.conversations).toHaveLength(1);
  expect(app.mock.requests).toHaveLength(1);
});

test("a client that never reads its stream holds up neither its answer nor anyone else", async () => {
  const { conversation_id } = await converse(app, message);
  const piece = `${"word ".repeat(2000)}`;
  app.mock.enqueue({ text: Array(90).fill(piece) });
  const body = JSON.stringify({ conversation_id, message });
  const socket = connect(Number(new URL(app.url).port), "127.0.0.1").pause();
  socket.write(
    `POST /api/chat HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
  );

  await expect.poll(async () => (await messagesOf(app, conversation_id))[3]?.status).toBe("complete");
  expect((await converse(app, message)).message.status).toBe("complete");
  socket.destroy();
});

test.each([
  ["a field", { reasoning: "Hmm.", text: "Four." }],
  ["think tags", { text: ["<thi", "nk>Hmm.</think>", "Four."] }],
  ["a closing tag alone", { text: ["Hmm.", "</think>", "Four."], delayMs: 20 }],
])("thinking that comes as %s is kept apart from the answer", async (_, reply) => {
  app.mock.enqueue(reply);
  expect((await converse(app, message)).message).toMatchObject({ content: "Four.", metadata: { reasoning: "Hmm." } });
});

test("SIGTERM lets a quick answer finish, keeps the text of a slow one, and exits cleanly", async () => {
  const [quick, slow] = [await heldAnswer(), await heldAnswer()];
  const exited = app.server().stop("SIGTERM");
  await expect.poll(() => app.server().output()).toContain("Stopping");
  quick.release();
  expect([(await quick.stream.end()).event, (await slow.stream.end()).event, await exited]).toEqual([
    "done",
    "error",
    0,
  ]);

  await app.restart();
  expect((await messagesOf(app, slow.id))[1]).toMatchObject({
    content: "One",
    status: "failed",
    metadata: { error: { message: expect.stringContaining("Retry") } },
  });
});
