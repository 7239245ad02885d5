import { readAttachment } from "@/lib/files/read-attachment";
import { unlessAborted } from "@/lib/models/unless-aborted";
import { AppError, isAppError } from "@/lib/protocol/app-error";
import type { Attachment } from "@/lib/protocol/attachment";
import { cleanText } from "@/lib/protocol/clean-text";
import { LIMITS } from "@/lib/protocol/limits";
import type { NewSource, ToolCall } from "@/lib/protocol/part";
import { describeError } from "@/lib/runtime/describe-error";
import type { ToolContext, ToolOutcome, ToolQuestion, ToolResult } from "@/lib/tools/tool";
import { cite } from "../cite";
import { showCall, type StepScene } from "./step-scene";

const MAX_IMAGES = 4;

/** How a call ended. */
export interface Ending extends Pick<ToolCall, "status" | "reused"> {
  type: "ending";
  result: string;
  source?: NewSource;
  files?: Attachment[];
  neverStarted?: boolean;
}

export const ending = (status: ToolCall["status"], result: string): Ending => ({ type: "ending", status, result });

function capped(text: string): string {
  const max = LIMITS.toolResultChars;
  const cut = `\n[Cut here. The whole result had ${text.length.toLocaleString("en")} characters.]`;
  return cleanText(text.length > max ? text.slice(0, max) + cut : text) || "The tool gave no text.";
}

/** An image that cannot be kept must not cost the rest of the result. */
async function keepImages({ turn: { store, conversation } }: StepScene, { images = [] }: ToolResult) {
  const kept = await Promise.allSettled(
    images.slice(0, MAX_IMAGES).map(async ({ name, data }) => {
      const file = await store.attachments.create(await readAttachment(name, data));
      await store.attachments.attach(file.id, conversation.id);
      return file;
    }),
  );
  return kept.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
}

/** Runs a tool until it ends or asks, within the limits. Whatever goes wrong becomes its result. Only Stop throws. */
export async function invokeTool(
  scene: StepScene,
  call: ToolCall,
  work: (context: ToolContext) => Promise<ToolOutcome>,
): Promise<Ending | ToolQuestion> {
  const { draft, turn, task } = scene;
  const { deps, store, conversation } = turn;
  draft.signal.throwIfAborted();
  showCall(draft, { ...call, status: "running" });

  const clock = new AbortController();
  const timeoutMs = deps.tools?.timeoutMs ?? LIMITS.toolSeconds * 1000;
  const late = `The tool did not finish in ${timeoutMs / 1000} seconds, so it was cancelled. It may have had some effect.`;
  const timer = setTimeout(() => clock.abort(new AppError("upstream_failed", late)), timeoutMs);
  const signal = AbortSignal.any([draft.signal, clock.signal]);
  try {
    const context = { store, conversation, signal, callId: call.id, locale: task.locale, cite: cite.bind(null, draft) };
    const outcome = await unlessAborted(work(context), signal);
    if (outcome.type === "ask") return outcome;
    const { text, isError, neverStarted, source } = outcome;
    return {
      ...ending(isError ? "failed" : "done", capped(text)),
      neverStarted,
      source,
      files: await keepImages(scene, outcome),
    };
  } catch (error) {
    draft.signal.throwIfAborted();
    deps.logger.warn({ tool: call.name, error: describeError(error) }, "A tool failed");
    return ending(
      "failed",
      capped(isAppError(error) ? error.message : "The tool failed. The server's log has the cause."),
    );
  } finally {
    clearTimeout(timer);
  }
}
