import type { ModelEvent, ModelRequest } from "@/lib/models/chat-model";
import type { Part } from "@/lib/protocol/part";
import { afterCalls, partOf } from "@/lib/protocol/read-parts";
import { withReasoning } from "@/lib/protocol/write-parts";
import type { TurnContext } from "../../turn-context";
import { citePage } from "../cite-page";
import type { Draft } from "../draft";
import { keepImage } from "../keep-image";

const CUT_SHORT = "The model reached its length limit. Ask it to go on for the rest.";

export type WantedCall = ModelEvent & { type: "tool_call" };

/** The text of this step, which is all since the last call, turns out to be thinking. */
function textAsReasoning(parts: Part[]): Part[] {
  const written = partOf(afterCalls({ parts }), "text");
  const rest = parts.filter((part) => part !== written);
  return withReasoning(rest, written?.text ?? "");
}

/** Streams one turn of the model into the draft, and gives the calls that it ended with. */
export async function streamStep(
  draft: Draft,
  { deps, store }: TurnContext,
  request: ModelRequest,
): Promise<WantedCall[]> {
  const calls: WantedCall[] = [];
  for await (const event of deps.model.stream(request)) {
    switch (event.type) {
      case "text":
        draft.append(event.text);
        break;
      case "reasoning":
        draft.think(event.text);
        break;
      case "text_was_reasoning":
        draft.revise(textAsReasoning);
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
