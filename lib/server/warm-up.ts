import { setImmediate } from "node:timers/promises";
import type { ChatDeps } from "@/lib/chat/chat-deps";
import { frame } from "@/lib/clarification/gaps/catalogue/read-catalogue";
import { wordingFor } from "@/lib/clarification/locales/wording";
import { LOCALES } from "@/lib/protocol/locale";

/** Runs each stage once and reads every language's catalogue, so that nobody's first message waits for that. */
export async function warmUp({ detector, replies }: Pick<ChatDeps, "detector" | "replies">): Promise<void> {
  await detector.detect({ message: "What is the minimum wage?", history: [] });
  const found = await detector.detect({ message: "Mercury", history: [] });
  if (found.outcome !== "answer")
    await replies.read({ question: found.question, text: "the one we talked about", useLlm: false });
  for (const locale of LOCALES) {
    await setImmediate();
    frame("depends_on", { missing: wordingFor(locale).either(["this", "that"]) }, locale);
  }
}
