import { afterAll, beforeAll, onTestFinished } from "vitest";
import { createAnswerRunner } from "@/lib/chat/answers/answer-runner";
import { createChat } from "@/lib/chat/create-chat";
import { createDetector } from "@/lib/clarification/gaps/create-detector";
import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import { createInsights } from "@/lib/insights/create-insights";
import { clarifierOver } from "@/lib/package/clarifier-over";
import { insightsQuerySchema } from "@/lib/protocol/insights";
import { storeFor } from "@/lib/store/store";
import { scriptedEncoder } from "./encoders";
import { createFakeModel } from "./fake-model";
import { openTestDatabase, silentLogger as logger } from "./test-database";

export const MESSAGE = "how do I take a screenshot";

/** An encoder that half suspects that `gap` is missing, which is enough for an offer. */
export const doubting = (gap = "os", language = "en") =>
  scriptedEncoder({ heads: { need: { missing: 0.35 }, gap: { [gap]: 1 }, language: { [language]: 1 } } });

/** One that is sure that something is missing, but not what. */
export const unsure = (language = "en") =>
  scriptedEncoder({ heads: { need: { missing: 0.99 }, gap: { os: 0.1, app: 0.09 }, language: { [language]: 1 } } });

let people = 0;

/** Gives a function that makes a new person, with the real detector and insights over a scripted encoder. */
export function useOfferWorld() {
  let database, answers;
  beforeAll(async () => {
    database = await openTestDatabase();
    answers = createAnswerRunner(database, logger);
  });
  afterAll(() => answers.close(0).then(database.close));

  return function newPerson({
    encoder = doubting(),
    model = createFakeModel(),
    enabled = true,
    useLlm = false,
    tools = undefined,
  } = {}) {
    const insights = createInsights({ database, logger, accounts: false });
    onTestFinished(() => insights.close());
    const detector = createDetector({ encoder, threshold: 0.4, minQueryLength: 10 });
    const replies = createReplyReader({ encoder, model });
    const store = storeFor(database, `person-${++people}`);
    const chat = createChat(
      { model, logger, detector, replies, answers, insights, tools, asking: { enabled, useLlm } },
      store,
    );

    async function finished(turn) {
      let last;
      for await (last of (await turn).events({ signal: new AbortController().signal }));
      return last.data;
    }
    return {
      model,
      store,
      chat,
      finished,
      clarifier: clarifierOver({ detect: detector.detect, replies }, undefined),
      send: (request = {}) => finished(chat.send({ message: MESSAGE, interactive_mode: true, ...request })),
      tap: ({ message }, answers) => finished(chat.changeChoice(message.id, { answers })),
      prompt: () => model.requests.at(-1).messages.at(-1).content,
      report: () => insights.report({ id: store.owner, admin: false }, insightsQuerySchema.parse({})),
      learning: () => insights.learning(store.owner),
    };
  };
}
