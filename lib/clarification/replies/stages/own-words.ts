import { dropLeading } from "../text/trim-words";
import { carriesMeaning, type Stage, type Turn } from "../turn";
import { ANSWER_FRAMES } from "../words/grammar";

const LONGEST_NAME = 4;

/** Whether the reply is only a name, perhaps after "I meant": "the car brand", "I live in South Africa". */
export function isBareName({ core, form }: Turn): boolean {
  const name = dropLeading(core, ANSWER_FRAMES);
  const body = ["the", "a", "an", "my", "our", "in", "for"].includes(name[0] ?? "") ? name.slice(1) : name;
  const fits = (word: string, at: number) =>
    carriesMeaning(word) || (at > 0 && at < body.length - 1 && ["of", "and"].includes(word));
  return form === "other" && body.length > 0 && body.length <= LONGEST_NAME && body.every(fits);
}

/** An answer that is none of the options. */
export const ownWords: Stage = (turn) => {
  const { question, text, core, foreign, form, takesText, chance } = turn;
  if (question.type === "yes_no") return undefined;
  if (takesText)
    return form === "other" && (foreign.length > 0 || chance("META") < 0.3) ? { intent: "ANSWERED", text } : undefined;

  // Words from the descriptions are a try at naming an option, though too weak a one.
  if (core.includes("one") || foreign.filter(turn.isInDescriptions).length * 2 > foreign.length) return undefined;
  const corrects = turn.mentions.length > 0 && core[0] === "not" && form === "other";
  const saysMeant = /^(?:no )?i (?:mean|meant) /.test(core.join(" "));
  const isName = isBareName(turn) && chance("NEW_TOPIC") < 0.9;
  return foreign.length > 0 && (isName || corrects || saysMeant) ? { intent: "ANSWERED", text } : undefined;
};
