import type { ChatDeps } from "@/lib/chat/chat-deps";

/** Reads the catalogue and runs each stage once, so that the first person's message does not wait for that. */
export async function warmUp({ detector, replies }: Pick<ChatDeps, "detector" | "replies">): Promise<void> {
  await detector.detect({ message: "What is the minimum wage?", history: [] });
  const found = await detector.detect({ message: "Mercury", history: [] });
  if (found.outcome !== "answer")
    await replies.read({ question: found.question, text: "the one we talked about", useLlm: false });
}
