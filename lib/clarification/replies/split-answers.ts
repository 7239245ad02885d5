import type { Question } from "@/lib/protocol/question";
import type { Reply } from "./reply";
import { describedOption } from "./stages/described-option";
import { exactLabel } from "./stages/exact-label";
import { namedOption } from "./stages/named-option";
import { isBareName } from "./stages/own-words";
import { relatedOption } from "./stages/related-option";
import { createTurn, READ_CHARS } from "./turn";

const GAP = /\s?[,;\n]\s*(?:and\s)?|\.\s|\s(?:and|-|\/)\s|\s/gi;
const MOST_CUTS = 20;

interface Cut {
  /** There is a comma, an "and" or the like at the cut. */
  isMarked: boolean;
  /** A place follows the cut: "in Miami". */
  isPlaced: boolean;
}

interface Half {
  reply: Reply;
  /** How well the words fit the question. */
  fit: number;
}

/** Finds the cut at which a reply best answers both questions, in either order: "Portland, the landlord". */
export function splitAnswers([first, second]: [Question, Question], reply: string): [Question, Reply][] | undefined {
  const text = reply.trim();
  if (text.length > READ_CHARS) return undefined;
  let best: { fit: number; answers: [Question, Reply][] } | undefined;

  for (const gap of [...text.matchAll(GAP)].slice(0, MOST_CUTS)) {
    const [left, right] = [text.slice(0, gap.index), text.slice(gap.index + gap[0].length)];
    const isMarked = gap[0].trim() !== "";
    const isPlaced = /^in \p{Lu}/u.test(right);
    for (const [a, b] of [
      [left, right],
      [right, left],
    ] as const) {
      const one = readHalf(a, first, second, { isMarked, isPlaced });
      const two = one && readHalf(b, second, first, { isMarked, isPlaced });
      if (!one || !two) continue;
      const fit = one.fit + two.fit + (isMarked ? 2 : 0);
      if (!best || fit > best.fit)
        best = {
          fit,
          answers: [
            [first, one.reply],
            [second, two.reply],
          ],
        };
    }
  }
  return best?.answers;
}

/** With no comma or "and" at the cut, a half must be plainly an answer: a label, or a capitalised name. */
function readHalf(text: string, question: Question, other: Question, { isMarked, isPlaced }: Cut): Half | undefined {
  const turn = createTurn(question, text);
  const exact = exactLabel(turn);
  if (exact?.intent === "OPTION_SELECTED") return { reply: exact, fit: 4 };
  if (turn.form === "question") return undefined;

  const isNamed = turn.mentions.some(({ by }) => by === "label");
  // "Union, New Jersey" is one place, whatever a description says of unions.
  const mayBeTown = other.type === "location_picker" && /^\p{Lu}\p{L}*$/u.test(text);
  const described = () => (mayBeTown ? undefined : (describedOption(turn) ?? relatedOption(turn)));
  const chosen = isMarked || isPlaced || isNamed ? (namedOption(turn) ?? described()) : undefined;
  if (chosen)
    return chosen.intent === "OPTION_SELECTED" ? { reply: chosen, fit: turn.foreign.length > 0 ? 2 : 3 } : undefined;

  if (turn.foreign.length === 0 || createTurn(other, text).mentions.some(({ by }) => by === "label")) return undefined;
  const isName = isBareName(turn) && (isMarked || /^(?:in\s|\p{Lu})/u.test(text));
  const isThing = /^(?:the|my|our|an?)\s/i.test(text);
  const fits = {
    open: isMarked,
    location_picker: isName,
    yes_no: false,
    chips: isName && isThing,
    single_choice: isName && isThing,
  };
  return fits[question.type] ? { reply: { intent: "ANSWERED", text: turn.text }, fit: 1 } : undefined;
}
