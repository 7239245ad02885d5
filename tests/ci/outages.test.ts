import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { apiClient } from "../support/api-client";
import { launchServer } from "../support/launch-server";
import { createHold } from "../support/mock-openai";
import { startPostgres } from "../support/postgres-cluster";
import { startApp } from "../support/start-app";
import { messagesOf } from "../support/use-app";

const FAULT_MS = Number(process.env.FAULT_SECONDS) * 1000;
const WHOLE = { status: "complete", content: "One two three" };

// These wait out real faults, so only `npm run crash` runs them.
describe.runIf(FAULT_MS)("two servers on PostgreSQL", { timeout: FAULT_MS + 120_000 }, () => {
  let postgres, app, other;

  beforeAll(async () => {
    postgres = await startPostgres();
    // A held answer is silent for longer than a model may be by default.
    app = await startApp({ postgres: postgres.url, env: { MODEL_TIMEOUT_SECONDS: "240" } });
    other = await launchServer(app.env);
  });
  afterAll(async () => {
    await other.stop("SIGKILL");
    await app.close().finally(postgres.close);
  });

  /** An answer on the first server that has said "One", and is read from both. */
  async function heldAnswer() {
    const { hold, release } = createHold();
    app.mock.enqueue({ text: WHOLE.content, hold });
    const own = await app.api.stream("/api/chat", { message: "Explain how tides work" });
    const { conversation_id } = (await own.until("start")).data;
    const joined = await apiClient(other.url).stream(`/api/conversations/${conversation_id}/stream`);
    await joined.until("delta");

    async function expectWhole() {
      for (const reader of [own, joined]) expect((await reader.end()).data.message).toMatchObject(WHOLE);
      expect((await messagesOf(app, conversation_id))[1]).toMatchObject(WHOLE);
    }
    return { release, expectWhole };
  }

  function stall() {
    const resume = () => void process.kill(app.server().pid, "SIGCONT");
    process.kill(app.server().pid, "SIGSTOP");
    onTestFinished(resume);
    return resume;
  }

  test("an outage fails no answer, whether it ends meanwhile or after, and whichever server is back first", async () => {
    const [during, after] = [await heldAnswer(), await heldAnswer()];
    await postgres.stop();
    during.release();
    await sleep(FAULT_MS);
    const resume = stall();
    await postgres.start();
    await sleep(4000);
    resume();
    await during.expectWhole();
    await sleep(12_000);
    after.release();
    await after.expectWhole();
  });

  test("a server that stalls keeps its answers", async () => {
    const { release, expectWhole } = await heldAnswer();
    const resume = stall();
    release();
    await sleep(FAULT_MS);
    resume();
    await expectWhole();
  });

  test("a very long answer in tiny tokens leaves the others alone", async () => {
    const { release, expectWhole } = await heldAnswer();
    app.mock.enqueue({ text: Array(200_000).fill("wor ") });
    const { message } = await app.api.chat({ message: "Explain how rainbows form" });
    expect([message.status, message.content.length]).toEqual(["complete", 800_000]);
    release();
    await expectWhole();
  });
});
