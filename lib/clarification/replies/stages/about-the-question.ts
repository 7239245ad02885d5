import type { Reply } from "../reply";
import { stem } from "../text/stem";
import { BREAK, wordsOf } from "../text/tokenize";
import { carriesMeaning, READ_CHARS, type Stage, type Turn } from "../turn";
import { OPEN_QUESTION_OPENERS, QUESTION_OPENERS } from "../words/grammar";
import { EXPLANATION_OPENERS, META_COMPANIONS, META_WORDS, POINTING_WORDS, PROPOSALS } from "../words/meta";

/** A question that brings no subject of its own is about ours: "delete what, exactly?", "what does Sales mean?" */
export const aboutTheQuestion: Stage = (turn) => {
  const { question, request, words, mentions, foreign, isInQuestion } = turn;
  if (!asksSomething(turn)) return undefined;

  const described = new Set(
    question.options.flatMap(({ description = "" }) => wordsOf(description.slice(0, READ_CHARS))).map(stem),
  );
  const isOwnSubject = (word: string) =>
    !META_WORDS.has(word) && !META_COMPANIONS.has(word) && !described.has(stem(word));
  if (foreign.some(isOwnSubject)) return undefined;

  const isAnchor = (word: string) =>
    META_WORDS.has(word) || POINTING_WORDS.has(word) || (carriesMeaning(word) && isInQuestion(word));
  if (
    PROPOSALS.lead(request) > 0 &&
    !words.some((word) => META_WORDS.has(word) && !["choose", "pick", "option"].includes(word))
  )
    return undefined;
  return mentions.length > 0 || words.some(isAnchor) ? metaReply(turn) : undefined;
};

/** META, about an option if exactly one is mentioned. */
export function metaReply({ mentions, labels }: Turn): Reply {
  const [about, another] = new Set(mentions.map(({ option }) => option));
  return about !== undefined && another === undefined && labels[about] ? { intent: "META", about } : { intent: "META" };
}

function asksSomething({ tokens, request, core, text, mentions }: Turn): boolean {
  if (QUESTION_OPENERS.lead(request) > 0 || EXPLANATION_OPENERS.lead(request) > 0) return !isAssent(request);
  const lastClause = tokens.slice(tokens.slice(0, -1).lastIndexOf(BREAK) + 1);
  if (OPEN_QUESTION_OPENERS.lead(lastClause) > 0 && !isAssent(lastClause)) return true;
  const endsAsking = ["what", "which", "where", "who", "meaning"].includes(
    core.at(core.at(-1) === "exactly" ? -2 : -1) ?? "",
  );
  return (
    endsAsking ||
    (text.endsWith("?") && mentions.length === 0 && core.some((word) => META_WORDS.has(word) || word === "what"))
  );
}

const isAssent = (words: string[]) => words[0] === "why" && words[1] === "not";
