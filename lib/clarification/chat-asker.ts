import type { Answer } from "@/lib/protocol/clarification";
import type { Locale } from "@/lib/protocol/locale";
import type { Assumption, Question } from "@/lib/protocol/question";
import type { ChatTask } from "@/lib/protocol/task";
import { MODEL_QUESTION } from "./ask-user-tool";
import type { DetectInput, Detection, Gap } from "./gaps/detection";
import type { Ask, Asker } from "./driver";
import { wordingFor } from "./locales/wording";
import { described, preselectedOption, questionText } from "./question-text";

/** A request that is ready for a language model. */
export interface ChatAnswer {
  type: "answer";
  task: ChatTask;
  /** What is stated beside the answer, in place of a question of this `kind`. */
  assumed?: { kind: string; assumptions: Assumption[] };
  /** What the answer may depend on. It is shown beside the answer, and opens no question. */
  offer?: Gap;
  /** The score of a question that was needed, but might not be asked. */
  unaskedScore?: number;
  /** Nobody is in danger and nothing was guessed or capped, so the model could still ask a question of its own. */
  leavesRoom?: boolean;
}

interface Host {
  detect: (input: Pick<DetectInput, "message" | "answered">) => Promise<Detection>;
  mayAsk?: () => Promise<boolean>;
  reword?: (request: string, question: Question) => Promise<Question>;
}

function taskIn(locale: Locale | undefined, answers: Answer[] = []): ChatTask {
  return { mode: "chat", answers, ...(locale && locale !== "en" && { locale }) };
}

/** How to go on without a reply: with the best guess if there is one, and otherwise in general terms. */
function guessFor(questions: Question[], locale: Locale | undefined): Pick<ChatTask, "reading" | "missing"> {
  const guesses = questions.flatMap((question) => preselectedOption(question) ?? []);
  return guesses.length > 0
    ? { reading: described(wordingFor(locale), guesses).join("; ") }
    : { missing: questionText(questions) };
}

/** Asks for what a request to a language model lacks. The page, `/v1` and the package all share it. */
export function chatAsker({ detect, mayAsk = () => Promise.resolve(true), reword }: Host): Asker<ChatAnswer> {
  async function ask(request: string, { kind, question, fallback }: Gap, locale: Locale | undefined): Promise<Ask> {
    const questions = [reword && kind !== MODEL_QUESTION ? await reword(request, question) : question];
    const proposal = { kind, locale, original_query: request, questions, fallback: [fallback] };
    return { type: "ask", proposal: { mode: "chat", ...proposal } };
  }

  return {
    async begin({ text, restates, urgent }) {
      if (urgent || restates !== undefined) return { type: "answer", task: taskIn(undefined) };
      const found = await detect({ message: text });
      const task = taskIn(found.locale);
      if (found.outcome === "answer") return { type: "answer", task, offer: found.offer, leavesRoom: !found.urgent };

      const { kind, question, fallback, score, locale } = found;
      if (found.outcome === "assume") {
        const assumed = { kind, assumptions: [found.assumption] };
        return { type: "answer", task: { ...task, reading: found.reading }, assumed };
      }
      if (await mayAsk()) return ask(text, found, locale);
      const assumed = { kind, assumptions: [fallback] };
      return { type: "answer", task: { ...task, ...guessFor([question], locale) }, assumed, unaskedScore: score };
    },

    async resume({ card, answers, skipped, hasRoundsLeft }) {
      const { original_query: query, kind, questions, fallback, locale } = card;
      const task = { ...taskIn(locale, answers), query };
      if (skipped) {
        const assumed = { kind, assumptions: fallback };
        return { type: "answer", task: { ...task, ...guessFor(questions, locale) }, assumed };
      }
      if (!hasRoundsLeft || !(await mayAsk())) return { type: "answer", task };

      const answered = answers.map(({ question, text }) => ({ question, reply: text }));
      const again = kind === MODEL_QUESTION ? undefined : await detect({ message: query, answered });
      if (again?.outcome === "ask" && !answers.some(({ question }) => question.id === again.question.id))
        return ask(query, again, again.locale);
      return { type: "answer", task, leavesRoom: !(again?.outcome === "answer" && again.urgent) };
    },
  };
}
