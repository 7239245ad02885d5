import type { Account } from "../inference/find-account";
import type { Reading } from "../inference/reading";
import { displayName } from "../places/area";
import { keySentences } from "./key-sentences";
import { phrasesIn } from "./phrases";
import { settledPlace } from "./subject-lines";
import { mentions, tidy, withStop } from "./tidy";

/** With its frame, a body of this length still fits in a mailto link. */
const BODY_CHARS = 850;
const LONGEST_SIGN_OFF = 80;

// A letter has one salutation and one sign-off, so the set forms that the writer used are taken out of its body.
const GREETING = String.raw`(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening|day)|bonjour|bonsoir|hola)`;
const ADDRESSEE = String.raw`(?:[^,:.!\n]|(?<=\b(?:mr|mrs|ms|dr|st))\.){1,50}`;
const SALUTATION = new RegExp(
  String.raw`^(?:(?:(?:dear|cher|chère) ${ADDRESSEE}|madame, monsieur|${GREETING}(?: [\p{L}]+){0,2})(?: ?[,:.!\n])+|to whom it may concern[,:.]?|${GREETING}(?: there)? )\s*`,
  "iu",
);
const THANKS = String.raw`(?:(?:many )?thanks|thank you|merci|gracias)(?: (?:for|in|so|very|de|d’|d'|por)[^,.!\n]{1,30})?`;
const SIGN_OFF = new RegExp(
  String.raw`(?<=[.!?\n]\s{0,3})(?:(?:yours )?(?:sincerely|faithfully|truly)|yours|(?:kind |best |warm )?regards|respectfully|cheers|cordialement|${THANKS})(?: ?[,.!\n][^]*)?$`,
  "iu",
);

/** The account without its salutation and sign-off, neither of which may take any of the problem with it. */
function unframed(account: Account) {
  const { text, problem, sentences } = account;
  const opening = SALUTATION.exec(text.slice(0, problem.from))?.[0] ?? "";
  const ending = SIGN_OFF.exec(text.slice(Math.max(problem.to, text.length - LONGEST_SIGN_OFF)))?.[0] ?? "";
  const inside = sentences
    .map((each) => ({
      ...each,
      from: Math.max(each.from, opening.length),
      to: Math.min(each.to, text.length - ending.length),
    }))
    .filter(({ from, to }) => /[\p{L}\p{N}]/u.test(text.slice(from, Math.max(from, to))));
  return { opening, ending, body: { ...account, sentences: inside.length > 0 ? inside : sentences } };
}

/** The writer's own sentences, between a salutation and a request. Only a place that they gave elsewhere is added. */
export function writeLetter(reading: Reading): string {
  const { text, language } = reading.account;
  const phrases = phrasesIn(language);
  const { opening, ending, body } = unframed(reading.account);
  const sentences = keySentences(body, BODY_CHARS).map(({ from, to }, at, all) => {
    const sentence = tidy(text.slice(from, to), reading);
    // A piece of a long sentence runs on into the next.
    const runsOn = all[at + 1]?.from === to + 1 && text[to] === " " && !/[.!?]/.test(sentence.slice(-2));
    return runsOn ? sentence : withStop(sentence);
  });

  const place = settledPlace(reading);
  const isSaid = [place?.name, reading.writtenPlace].some(
    (name) => name && mentions([...sentences, ending].join(" "), name),
  );
  const where = place && !isSaid ? [phrases.concerns(displayName(place))] : [];
  const salutation = /^(?:dear|ch)/i.test(opening)
    ? `${tidy(opening, reading).replace(/[ ,:.!]+$/, "")},`
    : phrases.salutation;
  const signOff = ending
    .split("\n")
    .map((line) => tidy(line, reading))
    .filter(Boolean)
    .join("\n");
  return [salutation, [...sentences, ...where].join(" "), phrases.request, signOff || phrases.signOff].join("\n\n");
}
