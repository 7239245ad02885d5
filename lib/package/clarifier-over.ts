import { z } from "zod";
import type { ChatModel } from "@/lib/models/chat-model";
import { completionRequestSchema } from "@/lib/protocol/completion";
import { recoverState } from "@/lib/transcript/recover-state";
import { spokenText, wholeText } from "@/lib/transcript/spoken-text";
import { stepTranscript, type Transcript } from "@/lib/transcript/step-transcript";
import type { Clarifier, ClarifierOptions, Message, Step } from "./clarifier-types";

/** The caller's function as a model. It may ignore the signal, so the wait for it ends here. */
const asModel = (explain: NonNullable<ClarifierOptions["explain"]>): Pick<ChatModel, "stream"> => ({
  async *stream({ messages, signal }) {
    const spoken = messages.flatMap(({ role, content }) => (role === "tool" ? [] : { role, content }));
    const late = new Promise<string>((resolve) => signal?.addEventListener("abort", () => resolve("")));
    yield { type: "text", text: await Promise.race([explain(spoken, signal), late]) };
    yield { type: "finish", reason: "stop" };
  },
});

/** The package's side of the loop, over any detector and reader. */
export function clarifierOver(readers: Omit<Transcript, "messages">, explain: ClarifierOptions["explain"]): Clarifier {
  return {
    async next<M extends Message>(given: readonly M[]): Promise<Step<M>> {
      const parsed = completionRequestSchema.shape.messages.safeParse(given);
      if (!parsed.success)
        throw new TypeError(`next() takes a list of chat messages.\n${z.prettifyError(parsed.error)}`);
      const transcript = { ...readers, messages: parsed.data };
      const step = await stepTranscript(transcript, await recoverState(transcript));
      // These are the caller's own messages, but for a last one from the user.
      if (step.type === "answer") return { type: "answer", messages: step.messages as M[], offer: step.offer ?? null };
      const { loop } = step.state;
      const text = await wholeText(spokenText(step, explain && asModel(explain)));
      return { type: "say", text, questions: loop.status === "open" ? loop.card.questions : [] };
    },
  };
}
