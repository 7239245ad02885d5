import { AppError } from "@/lib/protocol/app-error";
import type { Answer, ClickedAnswers } from "@/lib/protocol/clarification";
import { LIMITS } from "@/lib/protocol/limits";
import type { Locale } from "@/lib/protocol/locale";
import type { PartOf } from "@/lib/protocol/part";
import type { Question } from "@/lib/protocol/question";
import { clickedReply } from "./clicked-reply";
import type { Gap } from "./gaps/detection";
import { wordingFor } from "./locales/wording";

/** An offer as it is kept with its answer. Like a card, it brings its own labels unless they are English. */
export const offerPart = ({ kind, question }: Gap, locale: Locale = "en"): PartOf<"offer"> => ({
  type: "offer",
  kind,
  question,
  ...(locale !== "en" && { labels: wordingFor(locale).card }),
});

/** A tapped option or a typed detail, checked as a click on a card is. */
export function takeOffer(question: Question, clicked: ClickedAnswers): Answer {
  const reply = clickedReply([question], clicked);
  const given = "given" in reply ? reply.given[question.id] : undefined;
  if (!given) throw new AppError("invalid_request", "This offer takes an option or a detail.");
  if ("selected" in given) {
    const options = question.options.filter((_, index) => given.selected.includes(index));
    return { question, values: options.map(({ value }) => value), text: options.map(({ label }) => label).join("; ") };
  }
  if (given.text.length > LIMITS.messageChars)
    throw new AppError(
      "too_large",
      `The detail is longer than ${LIMITS.messageChars.toLocaleString("en")} characters.`,
    );
  return { question, values: [], text: given.text };
}
