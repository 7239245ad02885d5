import type { ClosedCard } from "@/lib/clarification/driver";
import { AppError } from "@/lib/protocol/app-error";
import { partOf } from "@/lib/protocol/read-parts";
import type { Move } from "../move";
import type { TurnContext } from "../turn-context";

/** A tool's card has closed, so its answer goes on. The step loop finds the reply in the thread, as a retry would. */
export async function resumeTool(turn: TurnContext, { card }: ClosedCard): Promise<Move> {
  // A card has the id of the message that opened it.
  const paused = partOf(await turn.store.messages.get(card.id), "paused_task");
  if (paused?.task.mode !== "chat")
    throw new AppError("question_closed", "The answer behind this question cannot go on. Ask again in a new message.");
  const { task, rounds } = paused;
  return {
    type: "answer",
    task,
    parts: [],
    modelMayAsk: rounds !== undefined,
    progress: { rounds: rounds ?? 0, answers: task.answers },
  };
}
