import { readActionReply } from "@/lib/actions/read-action-reply";
import type { Input } from "@/lib/clarification/hear-reply";
import { AppError } from "@/lib/protocol/app-error";
import type { Attachment } from "@/lib/protocol/attachment";
import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Clarification } from "@/lib/protocol/clarification";
import type { ConversationMode } from "@/lib/protocol/conversation";
import type { Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import type { ChatDeps } from "../chat-deps";
import type { TurnContext } from "../turn-context";

export interface Typed {
  type: "typed";
  text: string;
  attachments: Attachment[];
  /** In place of the conversation's own. */
  mode?: ConversationMode;
}

/** What a person did on the page. */
export type PageInput = Typed | Exclude<Input, { type: "typed" }>;

/** A picker can send any place, and not only the suggested ones. Chat also takes one that the gazetteer lacks. */
async function withPickedPlace(
  { civic }: ChatDeps,
  card: Clarification,
  question: Question,
  value: unknown,
): Promise<Question> {
  if (question.type !== "location_picker" || typeof value !== "string" || !value.trim()) return question;
  if (question.options.some((option) => option.value === value)) return question;
  const place = value === NATIONWIDE ? { id: value, display_name: "Nationwide" } : await civic.findPlace(value);
  if (!place && card.mode === "civic") {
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

/** Looks up what the loop cannot: a picked place, or a note that was named. Either joins the card's options. */
export async function lookUpReply(
  turn: TurnContext,
  card: Clarification,
  input: PageInput,
): Promise<{ card: Clarification; input: Input }> {
  if (input.type === "skip") return { card, input };
  if (input.type === "click") {
    const picked = card.questions.map((each) => withPickedPlace(turn.deps, card, each, input.answers[each.id]));
    return { card: { ...card, questions: await Promise.all(picked) }, input };
  }
  const { text, attachments } = input;
  const known = card.mode === "action" && !card.tool ? await readActionReply(turn, card, text) : undefined;
  return {
    card: { ...card, questions: known?.questions ?? card.questions },
    input: { type: "typed", text, files: attachments.map(({ name }) => name), reading: known?.reading },
  };
}
