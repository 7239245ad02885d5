import type { Finding, Rule } from "../finding";
import type { Request } from "../read-request";
import { isNamedLater, isThing, opensClause, wordsBefore } from "../text/find-antecedent";
import type { Word } from "../text/read-passage";
import { AUXILIARIES, PREPOSITIONS } from "../words/grammar";
import { MATERIAL_NOUN } from "../words/material";
import { ABOUT_A_WORD, DESCRIBES, POINTERS, PRESENT_NOUNS } from "../words/references";
import { bringsMaterial } from "./missing-material";
import { referenceFinding } from "./reference-finding";

/** "That" also joins clauses, so it points only where it cannot be doing so. */
function points(word: Word, previous: Word | undefined, wordsLeft: number): boolean {
  if (word.text !== "that" || !previous) return true;
  return (
    AUXILIARIES.has(previous.text) || PREPOSITIONS.has(previous.text) || (previous.role === "verb" && wordsLeft < 2)
  );
}

function pointerAt(request: Request, index: number): Finding | undefined {
  const { words } = request;
  const [previous, word, next] = [words[index - 1], words[index], words[index + 1]];
  const rest = words.slice(index + 1);
  if (!word || !POINTERS.has(word.text) || PRESENT_NOUNS.has(next?.text ?? "") || !points(word, previous, rest.length))
    return undefined;
  if (wordsBefore(words, index).some(isThing) && words.slice(1, index + 1).some(opensClause)) return undefined;
  // "That film where a shark attacks a town" says which, and "this sentence…" is left to the rule for material.
  const following = rest.map(({ text }) => text).join(" ");
  if (rest.length > 3 && (DESCRIBES.test(following) || MATERIAL_NOUN.test(next?.text ?? ""))) return undefined;
  if (isNamedLater(words, index) || request.conversation().hasTopic) return undefined;

  const isVerb = rest.length === 1 && /^(?:do|does|did|will|can|would)$/.test(previous?.text ?? "");
  if (next?.role !== "noun" || next.after !== "space" || isVerb)
    return referenceFinding(0.7, word.text, `What do you mean by "${word.text}"?`);
  return referenceFinding(0.75, `${word.text} ${next.text}`, `Which ${next.text} do you mean?`);
}

/** "This", "that", "these" or "those", with nothing to point at. */
export const danglingPointer: Rule = (request) => {
  if (bringsMaterial(request) || ABOUT_A_WORD.test(request.text)) return [];
  return request.words.flatMap((_, index) => pointerAt(request, index) ?? []).slice(0, 1);
};
