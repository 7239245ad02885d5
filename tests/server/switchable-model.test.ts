import { z } from "zod";
import { expect, test } from "vitest";
import { switchableModel } from "@/lib/server/switchable-model";
import { createFakeModel } from "../support/fake-model";
import { createHold } from "../support/mock-openai";

async function textOf(events) {
  let text = "";
  for await (const event of events) if (event.type === "text") text += event.text;
  return text;
}

/** An answer that has given `first`, and whose model is then replaced and fails it. */
async function answerAcrossSwitch(first) {
  const [before, after] = [createFakeModel(), createFakeModel()];
  const { hold, release } = createHold();
  before.enqueue([first, hold, new Error("Shut down")]);
  const model = switchableModel(before);
  const events = model.stream({ messages: [] })[Symbol.asyncIterator]();
  await events.next();
  await model.switchTo(after);
  release();
  expect(before.closed).toBe(true);
  return textOf({ [Symbol.asyncIterator]: () => events });
}

test("an answer that was only waiting goes to the new model", async () => {
  expect(await answerAcrossSwitch({ type: "waiting", reason: "model" })).toBe("A fake answer.");
});

test("an answer that had begun fails, so that two models' words are never joined", async () => {
  await expect(answerAcrossSwitch("Half")).rejects.toThrow("Shut down");
});

test("on a server with no default model, a helper call borrows the one that last answered", async () => {
  const server = createFakeModel({ info: { name: null } });
  const model = switchableModel(server);
  await textOf(model.stream({ messages: [], model: "large" }));
  await model.generateObject({ messages: [], schema: z.object({}), timeoutMs: 1000 });
  expect(server.objectRequests[0].model).toBe("large");
});
