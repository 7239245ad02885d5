import type { ModelEvent, ModelRequest } from "@/lib/models/chat-model";
import type { TurnContext } from "../../turn-context";
import { citePage } from "../cite-page";
import type { Draft } from "../draft";
import { keepImage } from "../keep-image";

const CUT_SHORT = "The model reached its length limit. Ask it to go on for the rest.";

export type WantedCall = ModelEvent & { type: "tool_call" };

/** Streams one turn of the model into the draft, and gives the calls that it ended with. */
export async function streamStep(
  draft: Draft,
  { deps, store }: TurnContext,
  request: ModelRequest,
): Promise<WantedCall[]> {
  const calls: WantedCall[] = [];
  const start = draft.message.content.length;
  for await (const event of deps.model.stream(request)) {
    const { content, metadata } = draft.message;
    const reasoning = metadata.reasoning ?? "";
    switch (event.type) {
      case "text":
        draft.append(event.text);
        break;
      case "reasoning":
        draft.revise({ metadata: { reasoning: reasoning + event.text } });
        break;
      case "text_was_reasoning":
        draft.revise({ content: content.slice(0, start), metadata: { reasoning: reasoning + content.slice(start) } });
        break;
      case "waiting":
        draft.set({ message: draft.message, waiting: { reason: event.reason, position: event.position } });
        break;
      case "notice":
        draft.notice(event.text);
        break;
      case "source":
        citePage(draft, event);
        break;
      case "image":
        await keepImage(store, draft, event.url);
        break;
      case "tool_call":
        calls.push(event);
        break;
      case "finish":
        if (event.reason === "length") draft.notice(CUT_SHORT);
    }
  }
  return calls;
}
