import type { ModelEvent, OpenAiJson } from "../chat-model";
import { promptBudget } from "../fit-messages";
import { buildBody, type RemoteRequest } from "./build-body";
import { chunkEvents } from "./chunk-events";
import { isOverflow, statedContext } from "./context-overflow";
import type { Chunk } from "./read-chunks";
import { refusedFeature, type Feature } from "./refused-feature";
import type { Retries } from "./retries";
import { ServerFault } from "./server-fault";

const ASSUMED_CONTEXT = 200_000;
const MAX_SHRINKS = 8;

/** What earlier calls have shown about one model. */
export interface Learned {
  context?: number | undefined;
  refused: Set<Feature>;
}

interface Call {
  open: (body: OpenAiJson) => AsyncIterable<Chunk>;
  learned: Learned;
  retries: Retries;
}

/** Until the answer starts, a fault is met by sending less, leaving a feature out, or waiting. After that it is final. */
export async function* streamAnswer(
  request: RemoteRequest,
  { open, learned, retries }: Call,
): AsyncGenerator<ModelEvent> {
  const refused = new Set(learned.refused);
  const lessons: Feature[] = [];
  let budget = promptBudget(learned.context ?? ASSUMED_CONTEXT, request.maxTokens);
  let attempt = buildBody(request, budget, refused);
  let started = false;

  for (let shrinks = 0; ;) {
    try {
      for await (const event of chunkEvents(open(attempt.body))) {
        if (!started) {
          started = true;
          for (const feature of lessons) learned.refused.add(feature);
          for (const text of attempt.notices) yield { type: "notice", text };
        }
        yield event;
      }
      return;
    } catch (error) {
      if (started || !(error instanceof ServerFault)) throw error;
      const { tokens, sent } = attempt;
      if (isOverflow(error)) {
        learned.context = statedContext(error) ?? learned.context;
        budget = Math.min(
          promptBudget(learned.context ?? ASSUMED_CONTEXT, request.maxTokens),
          Math.floor(tokens * 0.6),
        );
        attempt = buildBody(request, budget, refused);
        if (attempt.tokens >= tokens || ++shrinks > MAX_SHRINKS) throw error;
        continue;
      }
      const refusal = refusedFeature(error, sent);
      if (refusal) {
        refused.add(refusal.feature);
        if (refusal.lasting) lessons.push(refusal.feature);
        attempt = buildBody(request, budget, refused);
        continue;
      }
      const pause = retries.after(error);
      yield { type: "waiting", reason: "retry" };
      await pause();
    }
  }
}
