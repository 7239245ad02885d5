import { toAppError } from "@/lib/protocol/app-error";
import type { CompletionRequest } from "@/lib/protocol/completion";
import type { ModelResponse, ResponseEvent, ResponseRequest } from "@/lib/protocol/responses";
import type { Store } from "@/lib/store/store";
import type { Completion } from "../completion";
import { completionChunks } from "./completion-chunks";
import { newResponse } from "./new-response";
import { recallItems } from "./recall-items";
import { toCompletionRequest } from "./to-completion-request";
import { writeOutput } from "./write-output";

export interface Responding {
  /** It is whole once `events` has ended. */
  response: ModelResponse;
  events: AsyncIterable<ResponseEvent>;
}

/** A response is a chat completion in another shape, so questions work in the same way through both. */
export async function respond(
  store: Store,
  request: ResponseRequest & { model: string },
  complete: (request: CompletionRequest) => Promise<Completion>,
  signal: AbortSignal,
): Promise<Responding> {
  const { items, own, used } = await recallItems(store, request);
  const chunks = await completionChunks(complete, toCompletionRequest(request, items));
  const response = newResponse(request, request.model);

  async function* events(): AsyncGenerator<ResponseEvent> {
    try {
      for (const type of ["response.created", "response.in_progress"])
        yield { type, response: structuredClone(response) };
      yield* writeOutput(response, chunks);
    } catch (error) {
      const { code, message } = toAppError(error);
      if (!signal.aborted) Object.assign(response, { status: "failed", error: { code, message } });
      throw error;
    } finally {
      // Half an answer is kept too: a client that stopped it will still refer to it in its next request.
      if (response.status === "in_progress") response.status = "cancelled";
      for (const item of response.output) if (item.status === "in_progress") item.status = "incomplete";
      if (request.store !== false) await store.responses.keep({ response, input: own }, used);
    }
    yield { type: `response.${response.status}`, response };
  }
  return { response, events: events() };
}
