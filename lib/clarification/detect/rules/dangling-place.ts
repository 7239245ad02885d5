import type { Rule } from "../finding";
import { hasRole } from "../text/read-passage";
import { AT_A_PLACE } from "../words/references";
import { mayDangle } from "./may-dangle";
import { referenceFinding } from "./reference-finding";

/** "What is it like to live there?", with no place for "there" to be. */
export const danglingPlace: Rule = (request) => {
  const { text, words } = request;
  if (!AT_A_PLACE.test(text) || hasRole(request, "place", "name") || !mayDangle(request)) return [];
  // An earlier clause may have set the scene: "I start at a bakery soon, what should I wear there?"
  const hasScene = words.some((word, at) => at > 1 && (word.after !== "space" || /^(?:and|if|when)$/.test(word.text)));
  if (hasScene || request.conversation().hasTopic) return [];
  return [referenceFinding(0.6, "there", 'Which place do you mean by "there"?')];
};
