import type { Finding, Rule } from "../finding";
import type { Request } from "../read-request";
import { isNamedLater, isPlural, isThing, opensClause, wordsBefore } from "../text/find-antecedent";
import { hasRole, textOf, type Word } from "../text/read-passage";
import { AUXILIARIES, PREPOSITIONS } from "../words/grammar";
import { MATERIAL_NOUN } from "../words/material";
import { DESCRIBES, LOOKS_BACK, NAMED_WORKS, POINTERS, PRESENT_NOUNS, THAT_AS_OBJECT } from "../words/references";
import { mayDangle } from "./may-dangle";
import { referenceFinding } from "./reference-finding";

/** "That" also joins clauses, so it points only where it cannot be doing so. */
function points(word: Word, previous: Word | undefined, rest: Word[]): boolean {
  const head = rest.find(({ role }) => role !== "adjective");
  if (!POINTERS.has(word.text) || [rest[0], head].some((next) => PRESENT_NOUNS.has(next?.text ?? ""))) return false;
  if (word.text !== "that" || !previous) return true;
  return (
    AUXILIARIES.has(previous.text) ||
    PREPOSITIONS.has(previous.text) ||
    THAT_AS_OBJECT.test(textOf([previous, word, ...rest])) ||
    (previous.role !== "function" &&
      rest.length < 2 &&
      (previous.role === "verb" || NAMED_WORKS.has(rest[0]?.text ?? "")))
  );
}

/** In "how does this compare with…", the word after the pointer is the verb, though it could be a noun. */
function isBeforeVerb(words: Word[], index: number): boolean {
  const [next, after] = words.slice(index + 1);
  if (!/^(?:do|does|did|will|can|would)$/.test(words[index - 1]?.text ?? "")) return false;
  return !after || (after.role === "function" && !AUXILIARIES.has(after.text) && !!next?.entry?.parts.includes("v"));
}

/** "Countries that tried this" is still one thought. */
const isRelative = ({ text, after }: Word, previous: Word | undefined) =>
  /^(?:that|who)$/.test(text) && after === "space" && previous?.role === "noun";

/** "That sounds fun" names no sounds: a singular pointer takes no plural noun. */
const disagrees = (pointer: Word, next: Word) => /^th(?:is|at)$/.test(pointer.text) && isPlural(next);

function isExplained(words: Word[], index: number): boolean {
  // An opening "this is…" can introduce something. An opening "that is…" can only look back.
  if (index === 0 && textOf(words.slice(0, 2)) === "that is") return false;
  const rest = words.slice(index + 1);
  const lastSentence = words.slice(0, index + 1).findLastIndex(({ after }) => after === "sentence");
  const followsClause =
    wordsBefore(words, index).some(isThing) &&
    (words
      .slice(1, index)
      .some(
        (word, at) =>
          opensClause(word) && !isRelative(word, words[at]) && (word.text !== "and" || words[at + 2]?.role !== "noun"),
      ) ||
      words[index]?.after !== "space");
  // "That film where a shark attacks a town" says which, and "this sentence…" is left to the rule for material.
  const isDescribed =
    rest.length > 3 &&
    (MATERIAL_NOUN.test(rest[0]?.text ?? "") || (!isBeforeVerb(words, index) && DESCRIBES.test(textOf(rest))));
  const earlier = words.slice(0, Math.max(0, lastSentence));
  const isOnlyReaction = LOOKS_BACK.test(textOf(earlier)) && !hasRole({ words: earlier }, "noun", "name", "place");
  return (lastSentence > 3 && !isOnlyReaction) || followsClause || isDescribed || isNamedLater(words, index);
}

function wasMentioned(request: Request, noun = ""): boolean {
  const { hasTopic, turns, text, isLong } = request.conversation();
  if (!NAMED_WORKS.has(noun)) return hasTopic;
  return isLong || text.includes(noun) || turns.some((turn) => hasRole(turn, "name") || turn.words.length > 30);
}

function pointerAt(request: Request, index: number): Finding | undefined {
  const { words } = request;
  const [previous, word, next] = [words[index - 1], words[index], words[index + 1]];
  const rest = words.slice(index + 1);
  if (!word || !points(word, previous, rest) || isExplained(words, index) || wasMentioned(request, next?.text))
    return undefined;

  if (next?.text === "one") return referenceFinding(0.7, `${word.text} one`, `What do you mean by "${word.text} one"?`);
  if (next?.role !== "noun" || next.after !== "space" || isBeforeVerb(words, index) || disagrees(word, next))
    return referenceFinding(0.7, word.text, `What do you mean by "${word.text}"?`);
  return referenceFinding(0.75, `${word.text} ${next.text}`, `Which ${next.text} do you mean?`);
}

/** "This", "that", "these" or "those", with nothing to point at. */
export const danglingPointer: Rule = (request) =>
  mayDangle(request) ? request.words.flatMap((_, index) => pointerAt(request, index) ?? []).slice(0, 1) : [];
