import type { OpenAiJson } from "@/lib/models/chat-model";
import { asCompletion } from "@/lib/models/remote/read-json";
import { isAppError } from "@/lib/protocol/app-error";
import type { CompletionRequest } from "@/lib/protocol/completion";
import type { Completion } from "../completion";

type Complete = (request: CompletionRequest) => Promise<Completion>;

async function* chunksOf(completion: Completion): AsyncGenerator<OpenAiJson, void> {
  if ("chunks" in completion) {
    yield* completion.chunks;
    return;
  }
  const { choices, ...rest } = asCompletion(completion.whole);
  yield { ...rest, choices: choices.map((choice) => ({ ...choice, delta: choice.message })) };
}

async function start(complete: Complete, request: CompletionRequest): Promise<AsyncIterable<OpenAiJson>> {
  const chunks = chunksOf(await complete(request));
  const first = await chunks.next();
  return (async function* () {
    if (!first.done) yield first.value;
    yield* chunks;
  })();
}

/** The caller did not choose these fields, so when a server's refusal names one, Askback must put it right. */
function mended(request: CompletionRequest, refusal: string): CompletionRequest | undefined {
  const { max_tokens, stream_options, ...rest } = request;
  if (max_tokens && refusal.includes("max_completion_tokens"))
    return { ...rest, stream_options, max_completion_tokens: max_tokens };
  return stream_options && refusal.includes("stream_options") ? { ...rest, max_tokens } : undefined;
}

/** A completion as chunks, streamed or not. It settles once the first has come, so an early failure is thrown here. */
export async function completionChunks(
  complete: Complete,
  request: CompletionRequest,
): Promise<AsyncIterable<OpenAiJson>> {
  try {
    return await start(complete, request);
  } catch (error) {
    const again = isAppError(error) && mended(request, error.message);
    if (!again) throw error;
    return completionChunks(complete, again);
  }
}
