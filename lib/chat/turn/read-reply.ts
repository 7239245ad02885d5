import { clickedReply } from "@/lib/clarification/clicked-reply";
import type { CardReply, Reading } from "@/lib/clarification/replies/reply";
import { AppError } from "@/lib/protocol/app-error";
import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Clarification, ClickedAnswers } from "@/lib/protocol/clarification";
import type { Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import type { ChatDeps } from "../chat-deps";
import type { Typed } from "./plan-request";

export type ReplyInput = ({ type: "typed" } & Typed) | { type: "click"; answers: ClickedAnswers } | { type: "skip" };

/** `open` is the card that was read, with any picked place added to its options. `text` is what the thread shows. */
export type ReadReply = Reading<CardReply> & { open: Clarification; text: string };

/** A picker can send any place, and not only the suggested ones. Chat also takes one that the gazetteer lacks. */
async function withPickedPlace(
  { civic }: ChatDeps,
  open: Clarification,
  question: Question,
  value: unknown,
): Promise<Question> {
  if (question.type !== "location_picker" || typeof value !== "string" || !value.trim()) return question;
  if (question.options.some((option) => option.value === value)) return question;
  const place = value === NATIONWIDE ? { id: value, display_name: "Nationwide" } : await civic.findPlace(value);
  if (!place && open.mode === "civic") {
    throw new AppError(
      "invalid_request",
      `"${shorten(value, 80)}" is not a place that Askback knows. Pick one, or "nationwide".`,
    );
  }
  // A name stays as it was typed, since several places can share it.
  return place?.id === value
    ? { ...question, options: [...question.options, { value, label: place.display_name }] }
    : question;
}

function clickText(questions: Question[], reply: CardReply): string {
  if (!("given" in reply)) return reply.intent === "YES" ? "Yes" : "No";
  const parts = questions.flatMap(({ id, options }) => {
    const given = reply.given[id];
    if (!given) return [];
    return "text" in given
      ? given.text
      : options.filter((_, index) => given.selected.includes(index)).map(({ label }) => label);
  });
  return parts.join("; ");
}

export async function readReply(deps: ChatDeps, open: Clarification, input: ReplyInput): Promise<ReadReply> {
  if (input.type === "skip") return { open, text: "Skip", reply: { intent: "SKIP" }, decidedBy: "click" };

  if (input.type === "click") {
    const questions = await Promise.all(
      open.questions.map((each) => withPickedPlace(deps, open, each, input.answers[each.id])),
    );
    const reply = clickedReply(questions, input.answers);
    return { open: { ...open, questions }, text: clickText(questions, reply), reply, decidedBy: "click" };
  }

  const { text, attachments } = input;
  if (attachments.length > 0) {
    const words = text.trim() || `See ${attachments.map(({ name }) => name).join(", ")}.`;
    const given = Object.fromEntries(open.questions.map(({ id }) => [id, { text: words }]));
    return {
      open,
      text,
      decidedBy: "attachment",
      reply: open.mode === "chat" ? { intent: "ANSWERED", given } : { intent: "NEW_TOPIC" },
    };
  }
  const card = { questions: open.questions, text, useLlm: true, wayOutOffered: open.last === "way_out" };
  return { open, text, ...(await deps.replies.readCard(card)) };
}
