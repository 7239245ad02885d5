import { AppError, toAppError } from "@/lib/protocol/app-error";
import { cleanText } from "@/lib/protocol/clean-text";
import { partOf } from "@/lib/protocol/read-parts";
import { withOnly, without } from "@/lib/protocol/write-parts";
import type { StoredMessage } from "@/lib/store/rows";

export const interrupted = () =>
  new AppError("unavailable", "The server stopped before this answer was finished. Retry to get it again.");

export const endedAs = (message: StoredMessage, status: "complete" | "stopped"): StoredMessage => ({
  ...message,
  status,
  parts: message.parts.map((part) => (part.type === "text" ? { ...part, text: cleanText(part.text) } : part)),
});

/** The text so far is kept, and is never shown as complete. */
export function failedWith(message: StoredMessage, cause: unknown): StoredMessage {
  const { code, message: text } = toAppError(cause);
  // A question that the model raised is open only once it is stored. One that was being explained was open already.
  const { parts } = endedAs(message, "stopped");
  const kept = partOf(message, "reaction")?.intent === "META" ? parts : without(parts, "question");
  return { ...message, status: "failed", parts: withOnly(kept, { type: "error", code, message: text }) };
}
