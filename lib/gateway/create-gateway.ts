import type { ChatDeps } from "@/lib/chat/chat-deps";
import { readPreferences } from "@/lib/chat/preferences";
import { loadProfile } from "@/lib/chat/profile";
import type { OpenAiJson } from "@/lib/models/chat-model";
import type { CompletionRequest } from "@/lib/protocol/completion";
import type { Store } from "@/lib/store/store";
import { clarifyTranscript, type Clarified } from "./clarify-transcript";
import { ownChunks, ownCompletion } from "./own-completion";

const CLARIFY_SUFFIX = ":clarify";
/** Stands for whichever model the person uses in Askback. */
const DEFAULT_MODEL = "askback";

export type Completion = { whole: OpenAiJson } | { chunks: AsyncIterable<OpenAiJson> | OpenAiJson[] };

/** Askback as a model for other clients. */
export function createGateway(deps: ChatDeps, store: Store) {
  async function clarify({ messages }: CompletionRequest, wanted: boolean): Promise<Clarified> {
    if (!wanted || !deps.asking.enabled) return { messages };
    return clarifyTranscript({ deps, messages, profile: await loadProfile(deps, store) });
  }

  return {
    async models() {
      const names = [...(await deps.model.listModels()), DEFAULT_MODEL].flatMap((name) => [
        name,
        name + CLARIFY_SUFFIX,
      ]);
      return {
        object: "list" as const,
        data: names.map((id) => ({ id, object: "model" as const, created: 0, owned_by: "askback" })),
      };
    },

    async complete(
      request: CompletionRequest,
      { ask, signal }: { ask: boolean; signal: AbortSignal },
    ): Promise<Completion> {
      const given = request.model || DEFAULT_MODEL;
      const bySuffix = given.endsWith(CLARIFY_SUFFIX);
      const name = bySuffix ? given.slice(0, -CLARIFY_SUFFIX.length) : given;

      const clarified = await clarify(request, ask || bySuffix);
      if ("say" in clarified) {
        const withUsage = request.stream_options?.include_usage === true;
        return request.stream
          ? { chunks: ownChunks(clarified.say, given, withUsage) }
          : { whole: ownCompletion(clarified.say, given) };
      }
      const model = name === DEFAULT_MODEL ? ((await readPreferences(store, deps.asking)).model ?? undefined) : name;
      const body = { ...request, model, messages: clarified.messages };
      return request.stream
        ? { chunks: deps.model.relayStream(body, signal) }
        : { whole: await deps.model.relay(body, signal) };
    },
  };
}

export type Gateway = ReturnType<typeof createGateway>;
