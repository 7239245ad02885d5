import type { ChatDeps } from "@/lib/chat/chat-deps";
import { detectGap } from "@/lib/chat/detect-gap";
import { readPreferences } from "@/lib/chat/preferences";
import { loadProfile } from "@/lib/chat/profile";
import { quickModelFor } from "@/lib/chat/quick-model";
import { AppError } from "@/lib/protocol/app-error";
import type { CompletionRequest } from "@/lib/protocol/completion";
import type { ResponseRequest } from "@/lib/protocol/responses";
import type { Store } from "@/lib/store/store";
import { recoverState } from "@/lib/transcript/recover-state";
import { spokenText, wholeText } from "@/lib/transcript/spoken-text";
import { stepTranscript, type Transcript, type TranscriptStep } from "@/lib/transcript/step-transcript";
import type { Completion } from "./completion";
import { ownChunks, ownCompletion } from "./own-completion";
import { respond } from "./responses/respond";

const CLARIFY_SUFFIX = ":clarify";
/** Stands for whichever model the person uses in Askback. */
const DEFAULT_MODEL = "askback";

interface Call {
  ask: boolean;
  signal: AbortSignal;
}

const withAndWithoutQuestions = (name: string) =>
  [name, name + CLARIFY_SUFFIX].map((id) => ({ id, object: "model" as const, created: 0, owned_by: "askback" }));

/** Askback as a model for other clients. */
export function createGateway(deps: ChatDeps, store: Store) {
  /** It stores nothing: each call works the loop's state out again from the transcript. */
  async function clarify({ messages }: CompletionRequest): Promise<TranscriptStep> {
    const profile = await loadProfile(deps, store);
    const transcript: Transcript = {
      messages,
      replies: deps.replies,
      detect: (input) => detectGap(deps, profile, input),
    };
    return stepTranscript(transcript, await recoverState(transcript));
  }

  async function complete(request: CompletionRequest, { ask, signal }: Call): Promise<Completion> {
    const given = request.model || DEFAULT_MODEL;
    const bySuffix = given.endsWith(CLARIFY_SUFFIX);
    const name = bySuffix ? given.slice(0, -CLARIFY_SUFFIX.length) : given;
    const model = name === DEFAULT_MODEL ? ((await readPreferences(store, deps.asking)).model ?? undefined) : name;

    const step = (ask || bySuffix) && deps.asking.enabled ? await clarify(request) : undefined;
    if (step?.type === "say") {
      const pieces = spokenText(step, deps.model, {
        model: quickModelFor(deps, { model: model ?? null }),
        signal,
        owner: store.owner,
      });
      return request.stream
        ? { chunks: ownChunks(pieces, given, request.stream_options?.include_usage === true) }
        : { whole: ownCompletion(await wholeText(pieces), given) };
    }
    const body = { ...request, model, messages: step?.messages ?? request.messages };
    return request.stream
      ? { chunks: deps.model.relayStream(body, signal) }
      : { whole: await deps.model.relay(body, signal) };
  }

  async function models() {
    const names = [...(await deps.model.listModels()), DEFAULT_MODEL];
    return { object: "list" as const, data: names.flatMap(withAndWithoutQuestions) };
  }

  return {
    models,
    complete,

    /** Askback's own name is there even while a server's list cannot be had. */
    async model(id: string) {
      const named = (each: { id: string }) => each.id === id;
      const found = withAndWithoutQuestions(DEFAULT_MODEL).find(named) ?? (await models()).data.find(named);
      if (!found) throw new AppError("not_found", "There is no such model. GET /v1/models lists them all.");
      return found;
    },

    respond: (request: ResponseRequest, call: Call) =>
      respond(
        store,
        { ...request, model: request.model || DEFAULT_MODEL },
        (each) => complete(each, call),
        call.signal,
      ),
  };
}

export type Gateway = ReturnType<typeof createGateway>;
