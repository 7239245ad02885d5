import { AppError, toAppError } from "@/lib/protocol/app-error";
import { cleanText } from "@/lib/protocol/clean-text";
import type { StoredMessage } from "@/lib/store/rows";

export const interrupted = () =>
  new AppError("unavailable", "The server stopped before this answer was finished. Retry to get it again.");

export const endedAs = (message: StoredMessage, status: "complete" | "stopped"): StoredMessage => ({
  ...message,
  status,
  content: cleanText(message.content),
});

/** The text so far is kept, and is never shown as complete. */
export function failedWith(message: StoredMessage, cause: unknown): StoredMessage {
  const { code, message: text } = toAppError(cause);
  // A question that the model raised is open only once it is stored. One that was being explained was open already.
  const { clarification: _, ...withoutCard } = message.metadata;
  const metadata = message.metadata.reply_intent === "META" ? message.metadata : withoutCard;
  return {
    ...endedAs(message, "stopped"),
    status: "failed",
    metadata: { ...metadata, error: { code, message: text } },
  };
}
