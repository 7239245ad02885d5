import { MODEL_QUESTION } from "@/lib/clarification/ask-user-tool";
import type { DetectInput, Gap } from "@/lib/clarification/gaps/detection";
import { MAX_ROUNDS } from "@/lib/clarification/proposal";
import { detectGap, rewordIfWanted } from "../detect-gap";
import { plainHistory, toExchanges } from "../prompt/exchanges";
import type { Closed, Move } from "../turn/move";
import type { TurnContext } from "../turn/turn-context";
import { mayAsk } from "./may-ask";
import { factToRemember } from "./remember";
import { skippedTask } from "./skipped-task";

/** From "rarely" up, the model is not invited to ask. */
const MODEL_ASKS_BELOW_SHIFT = 0.25;
/** A message as long as this stands alone, even just after "neither". */
const MAX_OWN_WORDS_CHARS = 300;

async function detect(turn: TurnContext, input: Omit<DetectInput, "history">) {
  const history = await turn.history();
  // In a second round the last exchange is this request itself.
  const earlier = toExchanges(history).slice(0, input.answered ? -1 : undefined);
  return detectGap(turn.deps, await turn.profile(), {
    ...input,
    history: plainHistory(earlier),
    hasAttachment: input.hasAttachment === true || history.some((message) => message.metadata.attachments),
    facts: turn.options.user_location?.name ? { place: turn.options.user_location.name } : {},
  });
}

async function modelMayAsk(turn: TurnContext): Promise<boolean> {
  const { thresholdShift } = await turn.profile();
  return (await mayAsk(turn)) === "yes" && thresholdShift(MODEL_QUESTION) < MODEL_ASKS_BELOW_SHIFT;
}

async function ask(turn: TurnContext, query: string, { kind, question, fallback }: Gap): Promise<Move> {
  const questions = [await rewordIfWanted(turn.deps, await turn.profile(), query, question)];
  return { type: "ask", proposal: { mode: "chat", kind, original_query: query, questions, fallback: [fallback] } };
}

export async function beginChat(turn: TurnContext, message: string, hasAttachment: boolean): Promise<Move> {
  const task = { mode: "chat" as const, answers: [] };
  if (turn.parent?.metadata.invites_words_on && message.length <= MAX_OWN_WORDS_CHARS) return { type: "answer", task };

  const detection = await detect(turn, { message, hasAttachment });
  if (detection.outcome === "answer") {
    return { type: "answer", task, modelMayAsk: !detection.urgent && (await modelMayAsk(turn)) };
  }
  const { kind, question, fallback, score } = detection;
  if (detection.outcome === "assume") {
    const metadata = { assumptions: [detection.assumption], assumed_kind: kind };
    return { type: "answer", task: { ...task, reading: detection.reading }, metadata };
  }

  const allowed = await mayAsk(turn);
  if (allowed === "yes") return ask(turn, message, detection);
  turn.deps.logger.info(
    { conversation_id: turn.conversation.id, kind, score },
    "Ambiguous request answered with a best guess",
  );
  const metadata = { assumptions: [fallback], assumed_kind: kind };
  return {
    type: "answer",
    task: skippedTask([question], []),
    metadata,
    withheld: allowed === "withheld" ? kind : undefined,
  };
}

export async function resumeChat(turn: TurnContext, { asked, progress, skipped }: Closed): Promise<Move> {
  const { original_query: query, kind, questions, fallback } = asked;
  const { answers, rounds } = progress;
  if (skipped) {
    return {
      type: "answer",
      task: { ...skippedTask(questions, answers), query },
      metadata: { assumptions: fallback, assumed_kind: kind },
    };
  }

  const roundsLeft = rounds < MAX_ROUNDS && (await mayAsk(turn)) === "yes";
  const answered = answers.map(({ question, text }) => ({ question, reply: text }));
  const again = roundsLeft && kind !== MODEL_QUESTION ? await detect(turn, { message: query, answered }) : undefined;
  if (again?.outcome === "ask" && !answers.some(({ question }) => question.id === again.question.id)) {
    return ask(turn, query, again);
  }
  return {
    type: "answer",
    task: { mode: "chat", query, answers },
    metadata: { remember: factToRemember(answers) },
    modelMayAsk: roundsLeft && !(again?.outcome === "answer" && again.urgent) && (await modelMayAsk(turn)),
  };
}
