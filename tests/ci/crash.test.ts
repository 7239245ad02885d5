import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../support/start-app";
import { messagesOf } from "../support/use-app";

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 3);
const CLIENTS = 8;
const ANSWER = "word ".repeat(30).trim();

/** Talks until the server dies, and notes all that it acknowledged. */
async function talk(api, acknowledged) {
  try {
    for (let turn = 0, conversation_id; ; turn++) {
      const message = ["Mercury", "the planet", "Explain how tides work"][turn % 3];
      const stream = await api.stream("/api/chat", {
        message,
        interactive_mode: true,
        conversation_id: turn % 3 ? conversation_id : undefined,
      });
      const { data } = await stream.until("start");
      conversation_id = data.conversation_id;
      acknowledged.push({ conversation_id, message: { id: data.user_message.id, content: message } });
      const { id, content, status } = (await stream.end()).data.message;
      acknowledged.push({ conversation_id, message: { id, content, status } });
    }
  } catch (error) {
    // Only a lost connection may end it. A refusal is a fault.
    if (!(error instanceof TypeError)) throw error;
  }
}

test.each([
  ["SQLite", null],
  ["PostgreSQL", undefined],
])(
  "kill -9 under load on %s loses nothing acknowledged, and leaves no answer streaming",
  { timeout: 120_000 + ROUNDS * 60_000 },
  async (name, postgres) => {
    const app = await startApp({ postgres, mock: { defaultReply: { text: ANSWER, delayMs: 15 }, record: false } });
    onTestFinished(app.close);
    const everything = [];

    async function check(acknowledged) {
      const threads = new Map();
      for (const { conversation_id, message } of acknowledged) {
        if (!threads.has(conversation_id)) threads.set(conversation_id, await messagesOf(app, conversation_id));
        expect(threads.get(conversation_id)).toContainEqual(expect.objectContaining(message));
      }
      const answers = [...threads.values()].flat().filter(({ metadata }) => metadata.task);
      expect(answers.filter(({ status, content }) => status === "complete" && content !== ANSWER)).toEqual([]);
      return answers.filter(({ status }) => status === "streaming");
    }

    for (const delay of fc.sample(fc.noBias(fc.integer({ min: 0, max: 1500 })), ROUNDS)) {
      const acknowledged = [];
      const clients = Promise.all(Array.from({ length: CLIENTS }, () => talk(app.api, acknowledged)));
      await expect.poll(() => acknowledged.length, { interval: 5 }).toBeGreaterThan(0);
      await sleep(delay);
      await app.server().stop("SIGKILL");
      await clients;
      await app.restart();

      const streaming = await check(acknowledged);
      // PostgreSQL may have other servers, so there an answer is failed only once its server has been silent for a while.
      if (name === "SQLite") expect(streaming).toEqual([]);
      everything.push(...acknowledged);
    }

    await expect.poll(() => check(everything), { interval: 2000, timeout: 120_000 }).toEqual([]);
    const { conversation_id } = everything.at(-1);
    expect((await app.api.chat({ conversation_id, message: "Explain how rainbows form" })).message.status).toBe(
      "complete",
    );
    console.log(`${name}: ${ROUNDS} kills, ${everything.length} acknowledged messages, none lost.`);
  },
);
