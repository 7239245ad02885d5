import type { ChatDeps } from "@/lib/chat/chat-deps";
import { detectGap } from "@/lib/chat/detect-gap";
import { skippedTask } from "@/lib/chat/modes/skipped-task";
import type { Profile } from "@/lib/chat/profile";
import { taskPrompt } from "@/lib/chat/prompt/task-prompt";
import { cancellation } from "@/lib/clarification/explain";
import { MAX_ROUNDS, NO_PROGRESS, openClarification, type Progress } from "@/lib/clarification/proposal";
import { questionText } from "@/lib/clarification/question-text";
import { reduce, type Step } from "@/lib/clarification/reducer";
import type { CardReply } from "@/lib/clarification/replies/reply";
import type { Clarification } from "@/lib/protocol/clarification";
import type { CompletionMessage } from "@/lib/protocol/completion";
import { LIMITS } from "@/lib/protocol/limits";
import { isPlainQuestion, parsePlainQuestion, plainQuestion } from "./plain-question";
import { mediaOf, textOf, userMessage } from "./transcript";

/** How many questions and explanations in a row are replayed. */
const MAX_REPLAYED = 30;
const DETECTOR_MESSAGES = 20;

/** Askback answers by itself, or these messages go to the model. */
export type Clarified = { say: string } | { messages: CompletionMessage[] };

interface Scope {
  deps: Pick<ChatDeps, "detector" | "replies">;
  profile: Profile;
  messages: CompletionMessage[];
}

/** An open question, and the index of the request that raised it. */
interface Pending {
  open: Clarification;
  start: number;
}

function textAt({ messages }: Scope, index: number): string {
  const message = messages[index];
  return message ? textOf(message).slice(0, LIMITS.messageChars) : "";
}

/** The card that the request at `start` gets, if any. System messages count as notes. */
async function detect(scope: Scope, start: number, progress: Progress): Promise<Pending | undefined> {
  const before = scope.messages.slice(0, start);
  const system = before.filter(({ role }) => role === "system" || role === "developer").map(textOf);
  const history = before
    .slice(-DETECTOR_MESSAGES)
    .flatMap((message) =>
      message.role === "user" || message.role === "assistant"
        ? [{ role: message.role, content: textOf(message) } as const]
        : [],
    );
  const original_query = textAt(scope, start);
  const found = await detectGap(scope.deps, scope.profile, {
    message: original_query,
    history,
    notes: system,
    hasAttachment: scope.messages.some((message) => mediaOf(message).length > 0),
    answered:
      progress.rounds > 0 ? progress.answers.map(({ question, text }) => ({ question, reply: text })) : undefined,
  });
  if (found.outcome !== "ask" || progress.answers.some(({ question }) => question.id === found.question.id))
    return undefined;
  const proposal = { kind: found.kind, original_query, questions: [found.question], fallback: [found.fallback] };
  return { start, open: openClarification("", { mode: "chat", ...proposal }, progress) };
}

const asText = ({ open }: Pending) => plainQuestion(questionText(open.questions), open);
const sameText = (a: string, b: string) => a.replace(/\s+/g, " ").trim() === b.replace(/\s+/g, " ").trim();

/** The card that was shown as `said`. What the person saw is the truth, so the detector only adds its explanations. */
async function recoverCard(scope: Scope, start: number, progress: Progress, said: string): Promise<Pending> {
  const detected = await detect(scope, start, progress);
  if (detected && sameText(asText(detected), said)) return detected;
  const questions = [parsePlainQuestion(said)];
  return {
    start,
    open: openClarification(
      "",
      { mode: "chat", kind: "recovered", original_query: textAt(scope, start), questions, fallback: [] },
      progress,
    ),
  };
}

async function read(scope: Scope, { open }: Pending, index: number, useLlm: boolean): Promise<Step> {
  const card = {
    questions: open.questions,
    text: textAt(scope, index),
    useLlm,
    wayOutOffered: open.last === "way_out",
  };
  return reduce(open, (await scope.deps.replies.readCard(card)).reply);
}

/** Replays the reply at `index`, given what was said back. The language model may have read it, so that text decides. */
async function replay(scope: Scope, pending: Pending, index: number): Promise<Pending> {
  const { open, start } = pending;
  const said = textAt(scope, index + 1);
  const aboutEach = open.questions.flatMap(({ id, options }) => options.map((_, option) => ({ question: id, option })));
  const candidates: CardReply[] = [
    { intent: "META" },
    { intent: "UNCLEAR" },
    { intent: "YES" },
    ...aboutEach.map((about) => ({ intent: "META" as const, about })),
  ];
  const asRead = await read(scope, pending, index, false);
  for (const step of [asRead, ...candidates.map((reply) => reduce(open, reply))]) {
    if (step.effect === "say" && sameText(plainQuestion(step.text, step.open), said)) return { start, open: step.open };
  }
  if (asRead.effect === "say") return { start, open: asRead.open };
  return asRead.effect === "continue"
    ? recoverCard(scope, start, { rounds: open.round, answers: asRead.answers }, said)
    : recoverCard(scope, index, NO_PROGRESS, said);
}

/** The question that is open at the transcript's last message, with its counts. */
async function recoverPending(scope: Scope): Promise<Pending | undefined> {
  const { messages } = scope;
  const last = messages.length - 1;
  const followsQuestion = (index: number) =>
    messages[index - 1]?.role === "assistant" &&
    messages[index - 2]?.role === "user" &&
    isPlainQuestion(textAt(scope, index - 1));
  let start = last;
  while (followsQuestion(start)) start -= 2;
  if (start === last) return undefined;

  let pending = await recoverCard(scope, start, NO_PROGRESS, textAt(scope, start + 1));
  for (let index = Math.max(start + 2, last - 2 * MAX_REPLAYED); index < last; index += 2)
    pending = await replay(scope, pending, index);
  return pending;
}

async function freshRequest(scope: Scope): Promise<Clarified> {
  const pending = await detect(scope, scope.messages.length - 1, NO_PROGRESS);
  return pending ? { say: asText(pending) } : { messages: scope.messages };
}

/** Runs the clarification loop over a transcript. It stores nothing: each call works the state out again. */
export async function clarifyTranscript(scope: Scope): Promise<Clarified> {
  const { messages } = scope;
  if (messages.at(-1)?.role !== "user") return { messages };
  const pending = await recoverPending(scope);
  if (!pending) return freshRequest(scope);

  const { open, start } = pending;
  const step = await read(scope, pending, messages.length - 1, true);
  if (step.effect === "new_topic") return freshRequest(scope);
  if (step.effect === "say") return { say: plainQuestion(step.text, step.open) };
  if (step.effect === "cancel") return { say: cancellation(open, step.invite) };

  const { answers, outcome } = step;
  const again =
    outcome === "answered" && open.round < MAX_ROUNDS && (await detect(scope, start, { rounds: open.round, answers }));
  if (again) return { say: asText(again) };
  const task = outcome === "skipped" ? skippedTask(open.questions, answers) : { mode: "chat" as const, answers };
  return {
    messages: [...messages.slice(0, start), userMessage(taskPrompt(task, open.original_query), messages.slice(start))],
  };
}
