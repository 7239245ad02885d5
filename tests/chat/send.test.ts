import { sql } from "kysely";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createAnswerRunner } from "@/lib/chat/answers/answer-runner";
import { createChat } from "@/lib/chat/create-chat";
import { createDetector } from "@/lib/clarification/gaps/create-detector";
import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import { textOf } from "@/lib/protocol/read-parts";
import { openDatabase } from "@/lib/store/open-database";
import { storeFor } from "@/lib/store/store";
import { createFakeModel } from "../support/fake-model";
import { createHold } from "../support/mock-openai";
import { freshLocation, silentLogger as logger } from "../support/test-database";

let location, database, deps, chat, encoder;

beforeEach(async () => {
  location = await freshLocation(null);
  database = await openDatabase(location, logger);
  encoder = { state: () => "ready", isBusy: () => false, glance: async () => null, read: vi.fn(async () => null) };
  const model = createFakeModel();
  deps = {
    model,
    logger,
    detector: createDetector({ encoder, threshold: 0.4, minQueryLength: 10 }),
    replies: createReplyReader({ encoder, model }),
    answers: createAnswerRunner(database, logger),
    insights: { record() {}, habits: vi.fn(async () => ({ arm: null, shift: () => 0, favourite() {} })) },
    asking: { enabled: true, useLlm: false },
  };
  chat = createChat(deps, storeFor(database, "me"));
});
afterEach(async () => {
  await deps.answers.close(0);
  await database.close();
  await location.remove();
});

async function lastEvent(turn) {
  let last;
  for await (last of turn.events({ signal: new AbortController().signal }));
  return last;
}
const say = async (message, conversation_id) =>
  (await lastEvent(await chat.send({ message, conversation_id, interactive_mode: true }))).data;

test.each(["what do you mean?", "Huh", "?", "I don’t know"])(
  "%s is explained with no encoder, no model and no look at the person's profile",
  async (message) => {
    const { conversation_id } = await say("Mercury");
    vi.clearAllMocks();
    expect((await say(message, conversation_id)).reply_intent).toBe("META");
    expect([
      encoder.read.mock.calls,
      deps.model.objectRequests,
      deps.model.requests,
      deps.insights.habits.mock.calls,
    ]).toEqual([[], [], [], []]);
  },
);

test("an answer that a full disk cannot hold is shown as failed, and is saved once there is room", async () => {
  const cap = (pages) => database.transaction(({ db }) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  const { hold, release } = createHold();
  deps.model.enqueue([hold, "word ".repeat(50_000)]);
  const turn = await chat.send({ message: "Explain how tides work" });
  await cap(1);
  release();

  const { event, data } = await lastEvent(turn);
  expect([event, data.error.message]).toEqual(["error", expect.stringContaining("disk is full")]);
  expect((await chat.readConversation(data.conversation_id)).messages[1].status).toBe("failed");

  await cap(1_000_000);
  await expect
    .poll(async () => textOf(await storeFor(database, "me").messages.get(data.message.id)))
    .toBe(data.message.content);
  expect((await say("Explain how rainbows form", data.conversation_id)).message.status).toBe("complete");
});

test("the model sees a bounded window of a long thread, which starts with a request and moves in steps", async () => {
  const { conversation_id } = await say("Explain how tides work, part 0");
  for (let part = 1; part < 90; part++) await say(`Explain how tides work, part ${part}`, conversation_id);
  const openings = deps.model.requests.map(({ messages }) => messages[1].content.split(" ").at(-1));
  expect([...new Set(openings)]).toEqual(["0", "25"]);
  expect(Math.max(...deps.model.requests.map(({ messages }) => messages.length))).toBeLessThanOrEqual(152);
});
