import { wordingFor } from "@/lib/clarification/locales/wording";
import type { Clarification } from "@/lib/protocol/clarification";
import { LOCALES, type Locale } from "@/lib/protocol/locale";
import type { Question } from "@/lib/protocol/question";

const MAX_OPTIONS = 20;

const hint = (locale: Locale | undefined, hasOptions: boolean) =>
  wordingFor(locale).say(hasOptions ? "text.reply_with_number" : "text.reply_in_words");

/** What follows a question or an explanation, for a client that knows nothing of cards: the options, and how to reply. */
export function cardFooter({ questions, locale }: Pick<Clarification, "questions" | "locale">): string {
  const lines = questions
    .flatMap((question) => question.options)
    .map(({ label, description }, index) => `${index + 1}. ${description ? `${label} — ${description}` : label}`);
  return lines.length > 0 ? `\n\n${lines.join("\n")}\n\n${hint(locale, true)}` : `\n\n${hint(locale, false)}`;
}

/** The card back from its text, in whichever language its last paragraph says how to reply. Any other text is no card. */
export function parsePlainQuestion(text: string): { question: Question; locale: Locale } | undefined {
  const blocks = text.trim().replaceAll("\r\n", "\n").split("\n\n");
  const last = blocks.pop()?.trim();
  const locale = LOCALES.find((each) => last === hint(each, true) || last === hint(each, false));
  if (!locale) return undefined;

  const listed = last === hint(locale, true) ? (blocks.pop()?.split("\n") ?? []) : [];
  const options = listed.slice(0, MAX_OPTIONS).map((line, index) => {
    const [label = "", ...rest] = line.replace(/^\d{1,2}\. /, "").split(" — ");
    return { value: String(index + 1), label, description: rest.join(" — ") || undefined };
  });
  const type = options.length > 0 ? "chips" : "open";
  const question = blocks.join("\n\n");
  return { locale, question: { id: "recovered", question, type, options, preselected: null, required: false } };
}
