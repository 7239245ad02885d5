import { assume } from "../assumptions";
import type { Finding, Rule } from "../finding";
import { makeQuestion } from "../make-question";
import type { Request } from "../read-request";
import { findSenses, type Term } from "../senses/find-senses";
import { SENSE_FRAMES } from "../words/sense-frames";

const isName = ({ name }: Term) => /^\p{Lu}/u.test(name);

/** The sense with the most cue words in `text`, if one has more than all the others. */
function cuedSense({ senses }: Term, text: string) {
  const words = new Set(text.split(/[^\p{L}\d]+/u).flatMap((word) => [word, word.replace(/s$/, "")]));
  const [best, next] = senses
    .map((sense) => ({ sense, hits: sense.cues.filter((cue) => words.has(cue)).length }))
    .sort((a, b) => b.hits - a.hits);
  return best && best.hits > (next?.hits ?? 0) ? best.sense : undefined;
}

function senseFinding(term: Term, key: string, score: number, request: Request): Finding | undefined {
  const { text, awaitsReply } = request.conversation();
  const isReply = awaitsReply && request.words.length <= 2;
  if (isReply || cuedSense(term, request.text) || ` ${text} `.includes(` ${key} `) || cuedSense(term, text))
    return undefined;

  const notes = request.standing().text;
  const noted = notes.includes(key) ? cuedSense(term, notes) : undefined;
  const best = noted ?? term.senses[0];
  if (!best) return undefined;
  const options = term.senses.map(({ value, label, description }) => ({ value, label, description }));
  const guess = assume(best.label, options);
  const question = makeQuestion({
    id: "sense",
    question: isName(term) ? `Which ${term.name} do you mean?` : `Which meaning of "${term.name}" do you have in mind?`,
    options,
    preselected: best.value,
    why: `"${term.name}" can mean quite different things, and each has its own answer.`,
    plain: `Several things are called "${term.name}". Which one are you asking about?`,
  });
  const reason = `"${term.name}" has several meanings, and ${noted ? "a note points to one" : "nothing points to one"}.`;
  return {
    kind: "several_senses",
    score,
    reason,
    question,
    fallback: guess.assumption,
    guess,
    known: noted !== undefined,
  };
}

export const severalSenses: Rule = (request) => {
  if (request.hasAttachment) return [];
  for (const frame of SENSE_FRAMES) {
    const { term: typed, article } = frame.pattern.exec(request.text)?.groups ?? {};
    if (!typed) continue;
    const singular = typed.replace(/s$/, "");
    const key = [typed, singular].find(findSenses);
    const term = key && findSenses(key);
    if (!term) continue;
    // "An apple" and "pythons" are not the company and the language.
    if (isName(term) && (key !== typed || article?.startsWith("a"))) return [];
    // "What is a cell?" needs no note on which sense was taken, while "What is Apple?" does.
    const score = frame[term.balance === "leaning" && !isName(term) ? "clear" : term.balance];
    const found = score ? senseFinding(term, key, score, request) : undefined;
    return found ? [found] : [];
  }
  return [];
};
