import type { Reply } from "../reply";
import { BREAK } from "../text/tokenize";
import { carriesMeaning, type Stage, type Turn } from "../turn";
import { OPEN_QUESTION_OPENERS, QUESTION_OPENERS } from "../words/grammar";
import * as list from "../words/meta";

/** A question that brings no subject of its own is about ours: "delete what, exactly?", "what does Sales mean?" */
export const aboutTheQuestion: Stage = (turn) => {
  const { request, words, mentions, foreign, isInQuestion, chance } = turn;
  if (list.RHETORICAL.occurIn(words)) return undefined;
  if (list.ASKING_WHY.lead(request) > 0) return metaReply(turn);
  if (!asksSomething(turn) || proposes(turn)) return undefined;

  const isOurs = (word = "") => list.META_WORDS.has(word) || (carriesMeaning(word) && isInQuestion(word));
  const followsPointer = request[list.ASKING_OF_IT.lead(request) || -1];
  if (isOurs(followsPointer)) return metaReply(turn);
  const howTo = request[list.HOW_TO.lead(request) || -1];
  if (foreign.some((word) => isOwnSubject(word, turn)) || (howTo !== undefined && !isOurs(howTo))) return undefined;

  const points = words.some((word) => list.POINTING_WORDS.has(word)) && chance("NEW_TOPIC") < 0.9;
  return mentions.length > 0 || words.some(isOurs) || list.OUR_WORDS.occurIn(words) || points
    ? metaReply(turn)
    : undefined;
};

/** Whether a word that is new to the exchange names some other subject. */
export const isOwnSubject = (word: string, { isInDescriptions }: Turn): boolean =>
  !list.META_WORDS.has(word) && !list.META_COMPANIONS.has(word) && !isInDescriptions(word);

/** META, about an option if exactly one is mentioned. */
export function metaReply({ mentions, labels }: Turn): Reply {
  const [about, another] = new Set(mentions.map(({ option }) => option));
  return about !== undefined && another === undefined && labels[about] ? { intent: "META", about } : { intent: "META" };
}

const proposes = ({ request, words, claimsOption }: Turn) =>
  (list.PROPOSALS.lead(request) > 0 || (claimsOption && list.ASKING_CONTENTS.lead(request) === 0)) &&
  !words.some((word) => list.META_WORDS.has(word) && carriesMeaning(word));

function asksSomething({ tokens, request, core, text, mentions, foreign }: Turn): boolean {
  if (QUESTION_OPENERS.lead(request) > 0 || list.EXPLANATION_OPENERS.lead(request) > 0) return true;
  const lastClause = tokens.slice(tokens.slice(0, -1).lastIndexOf(BREAK) + 1);
  if (
    tokens.slice(0, -1).includes(BREAK) &&
    OPEN_QUESTION_OPENERS.lead(lastClause) > 0 &&
    list.PROPOSALS.lead(lastClause) === 0
  ) {
    // After a label, "what is that?" asks about it, where "how much is there?" has already chosen it.
    return (
      mentions.length === 0 || lastClause.some((word) => list.POINTING_WORDS.has(word) || list.META_WORDS.has(word))
    );
  }
  if (["what", "which", "where", "who", "meaning"].includes(core.findLast((word) => word !== "exactly") ?? ""))
    return true;
  // An echo asks too: "a workspace?"
  const echoes = foreign.length === 0 && core.length <= 3;
  return (
    text.endsWith("?") &&
    mentions.length === 0 &&
    (echoes || core.some((word) => list.META_WORDS.has(word) || word === "what"))
  );
}
