import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createAnswerRunner } from "@/lib/chat/answers/answer-runner";
import { Draft } from "@/lib/chat/answers/draft";
import { endedAs, failedWith, interrupted } from "@/lib/chat/answers/endings";
import { LIMITS } from "@/lib/protocol/limits";
import { reasoningOf, textOf } from "@/lib/protocol/read-parts";
import { endAnswer } from "@/lib/store/queries/save-answer";
import { storeFor } from "@/lib/store/store";
import { storeErrors } from "@/lib/store/store-errors";
import { all, never } from "../models/support";
import { createHold } from "../support/mock-openai";
import { openTestDatabase, silentLogger } from "../support/test-database";

const blank = { id: "m", role: "assistant", status: "streaming", request_id: null, mode: null, parts: [] };
let database, store, answers, message;

beforeEach(async () => {
  database = await openTestDatabase();
  store = storeFor(database, "me");
  answers = createAnswerRunner(database, silentLogger);
  const conversation = { id: "c", title: "Tides", mode: "chat", workspace_id: null };
  const unwritten = { ...blank, instance_id: answers.instanceId };
  [message] = (await store.messages.append(conversation, undefined, [unwritten])).messages;
});
afterEach(() => answers.close(0).then(database.close));

/** Writes "One", lets `meanwhile` happen, and writes " two". Gives what the reader was told and what is stored. */
async function answerAround(meanwhile) {
  const { hold, release } = createHold();
  answers.start(message, async (draft) => {
    draft.append("One");
    await hold;
    draft.append(" two");
  });
  const states = all(answers.follow(store, message, never));
  await meanwhile();
  release();
  return [(await states).at(-1).message, await store.messages.get(message.id)];
}
const both = (expected) => [expected, expected];
const outage = () => storeErrors.unavailable("PostgreSQL cannot be reached.", undefined);

test("an answer that another server gave up for dead is taken back", async () => {
  const seen = await answerAround(() => endAnswer(database, failedWith(message, interrupted())));
  expect(seen).toMatchObject(both({ status: "complete", parts: [{ text: "One two" }] }));
});

test("an answer that another server stopped keeps all the text that its reader saw", async () => {
  const [told, stored] = await answerAround(() => endAnswer(database, endedAs(message, "stopped")));
  expect(stored).toMatchObject({ status: "stopped", parts: [{ text: expect.stringContaining("One") }] });
  expect(told).toEqual(stored);
});

test("a last save that was stored, but whose reply was lost, still ends the answer as complete", async () => {
  const { transaction } = database;
  const loseReply = (work) => transaction(work).then(() => Promise.reject(outage()));
  const seen = await answerAround(() => vi.spyOn(database, "transaction").mockImplementationOnce(loseReply));
  expect(seen).toMatchObject(both({ status: "complete", parts: [{ text: "One two" }] }));
});

test("an answer that ends in an outage of a minute is kept, and only then reported", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const awayForAMinute = () => {
    vi.setSystemTime(Date.now() + 60_000);
    return Promise.reject(outage());
  };
  const seen = await answerAround(() => vi.spyOn(database, "transaction").mockImplementationOnce(awayForAMinute));
  expect(seen).toMatchObject(both({ status: "complete", parts: [{ text: "One two" }] }));
});

test("one piece over the limit is cut at the limit", async () => {
  answers.start(message, async (draft) => draft.append("x".repeat(5 * LIMITS.answerChars)));
  await all(answers.follow(store, message, never));
  const stored = await store.messages.get(message.id);
  expect([stored.status, textOf(stored).length]).toEqual(["failed", LIMITS.answerChars]);
});

test.each(["append", "think"])("what a reader copies grows in line with what is given to %s", async (write) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  async function copied(length) {
    const draft = new Draft(blank, never);
    const states = all(draft.follow(never));
    for (let written = 4; written <= length; written += 4, await Promise.resolve()) {
      draft[write]("word");
      if (written % 400 === 0) vi.advanceTimersByTime(1);
    }
    draft.set({ message: endedAs(draft.message, "complete") });
    return (await states).reduce((sum, { message }) => sum + (reasoningOf(message) || textOf(message)).length, 0);
  }
  expect((await copied(200_000)) / (await copied(50_000))).toBeLessThan(4.5);
});
