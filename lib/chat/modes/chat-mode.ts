import { MODEL_QUESTION } from "@/lib/clarification/ask-user-tool";
import { chatAsker, type ChatAnswer } from "@/lib/clarification/chat-asker";
import type { DetectInput } from "@/lib/clarification/gaps/detection";
import type { Ask, Asker } from "@/lib/clarification/driver";
import { offerPart } from "@/lib/clarification/offer";
import type { Attachment } from "@/lib/protocol/attachment";
import { partOf } from "@/lib/protocol/read-parts";
import { arrange } from "@/lib/protocol/write-parts";
import { detectGap, MODEL_ASKS_BELOW_SHIFT, rewordIfWanted, writeCardIfWanted } from "../detect-gap";
import type { Move } from "../move";
import { beforeLastRequest, plainHistory, toExchanges } from "../prompt/exchanges";
import { toolsetsOn } from "../toolsets-on";
import type { TurnContext } from "../turn-context";
import { fileGap } from "./file-gap";
import { mayAsk } from "./may-ask";
import { factToRemember } from "./remember";

async function detect(turn: TurnContext, input: Pick<DetectInput, "message" | "answered">, attached: Attachment[]) {
  const [history, profile] = await Promise.all([turn.history(), turn.profile()]);
  const request: DetectInput = {
    ...input,
    // In a second round the history ends with this request itself.
    history: plainHistory(toExchanges(input.answered ? beforeLastRequest(history) : history)),
    hasAttachment: attached.length > 0 || history.some((message) => partOf(message, "file")),
    toolsMayHelp: toolsetsOn(turn).some((toolset) => toolset.mayFillGapIn?.(input.message) ?? true),
    facts: turn.options.user_location?.name ? { place: turn.options.user_location.name } : {},
  };
  const found = await detectGap(turn.deps, profile, request);
  if (found.hurried) turn.wasHurried = true;
  const isSettled = input.answered !== undefined || (found.outcome === "answer" && found.urgent);
  const file = isSettled ? undefined : await fileGap(turn, input.message, attached, found.locale);
  if (file) return file;
  // The control arm's card is written too, and then withheld, so that both arms count the same requests.
  const mayWrite = !input.answered && (await mayAsk(turn)) !== "no";
  return mayWrite ? writeCardIfWanted(turn.deps, profile, found, request) : found;
}

async function toMove(turn: TurnContext, decision: Ask | ChatAnswer): Promise<Ask | Move> {
  if (decision.type === "ask") return decision;
  const { task, assumed, unaskedScore: score, leavesRoom } = decision;
  const allowed = await mayAsk(turn);
  if (!assumed) {
    const { thresholdShift, wantsQuestions } = await turn.profile();
    const modelMayAsk = leavesRoom && allowed === "yes" && thresholdShift(MODEL_QUESTION) < MODEL_ASKS_BELOW_SHIFT;
    const offer = decision.offer && wantsQuestions ? offerPart(decision.offer, task.locale) : undefined;
    return { type: "answer", task, parts: arrange(offer, factToRemember(task.answers)), modelMayAsk };
  }

  const { kind, assumptions } = assumed;
  const move: Move = { type: "answer", task, parts: [{ type: "assumed", assumptions, kind }] };
  if (score === undefined) return move;
  turn.deps.logger.info(
    { conversation_id: turn.conversation.id, kind, score },
    "Ambiguous request answered with a best guess",
  );
  return { ...move, withheld: allowed === "withheld" ? kind : undefined };
}

/** Chat, with what the page knows: the thread, the person's settings and what has been learned about them. */
export function chatMode(turn: TurnContext, attached: Attachment[]): Asker<Move> {
  const asker = chatAsker({
    detect: (input) => detect(turn, input, attached),
    mayAsk: async () => (await mayAsk(turn)) === "yes",
    reword: async (request, question) => rewordIfWanted(turn.deps, await turn.profile(), request, question),
  });
  return {
    begin: async (request) => toMove(turn, await asker.begin(request)),
    resume: async (closed) => toMove(turn, await asker.resume(closed)),
  };
}
