import type { Encoder } from "@/lib/encoder/encoder";
import type { ChatModel } from "@/lib/models/chat-model";
import { toAppError } from "@/lib/protocol/app-error";
import type { ErrorBody } from "@/lib/protocol/error-body";
import type { Health } from "@/lib/protocol/model-settings";
import { describeModelState } from "./report-progress";

/** It has an `error` unless messages can be answered and stored. The encoder is never a reason for one. */
export async function checkHealth(
  checkStore: () => Promise<void>,
  model: ChatModel,
  encoder: Encoder,
): Promise<Health & { error?: ErrorBody }> {
  const parts = { encoder: encoder.state(), model: model.state() };
  try {
    await checkStore();
  } catch (error) {
    const { code, message } = toAppError(error);
    return { status: "failed", ...parts, error: { code, message } };
  }
  if (parts.model.state === "ready") return { status: "ok", ...parts };
  const error = { code: "model_not_ready", message: describeModelState(parts.model) };
  return { status: parts.model.state === "failed" ? "failed" : "starting", ...parts, error };
}
