import { fold } from "../text/fold";
import { AFTER_A_SUBJECT, FUNCTION_WORDS } from "../text/function-words";
import { type Token, tokenize } from "../text/tokenize";
import { FRAMING_WORDS, GRAVE_STEMS, NUMBER_WORDS, THREAT_PHRASES } from "./claim-words";

const STEM_LETTERS = 5;
/** A rewording needs a few words of its own. More than this is likely a claim of its own. */
const NEW_WORDS = { count: 2, share: 0.3 };

const stem = (word: string) => word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, "").slice(0, STEM_LETTERS);
const figuresOf = (text: string) =>
  text.replace(/(?<=\d),(?=\d)/g, "").match(/\d+(?:\.\d+)?|[%$£€@<>]|:\/\/|www\./g) ?? [];

/** Any word may open a sentence with a capital, so there it is a name only if it owns or does something. */
function looksLikeName({ raw, key, bare, initialism, opensSentence }: Token, next: Token | undefined): boolean {
  if (!/^\p{Lu}/u.test(raw)) return false;
  const acts = next !== undefined && (AFTER_A_SUBJECT.has(next.key) || /(?:s|ed)$/.test(next.key));
  return !opensSentence || initialism || key !== bare || (acts && !/(?:ing|s)$/.test(key));
}

/**
 * A test of whether a model's text says only what `source` says: no new number, link, name, threat or charge, and few
 * new words of any kind. `isPlaceName` catches a place that is written without a capital.
 */
export function faithfulTo(source: string, isPlaceName: (key: string) => boolean): (text: string) => boolean {
  const words = new Set(tokenize(source).flatMap(({ key, bare }) => [key, bare]));
  const stems = new Set([...words].map(stem));
  const figures = new Set(figuresOf(source));
  const folded = ` ${fold(source)} `;
  const graveStems = GRAVE_STEMS.filter((grave) => !folded.includes(` ${grave}`));

  const isClaim = ({ bare }: Token) => NUMBER_WORDS.has(bare) || graveStems.some((grave) => bare.startsWith(grave));

  return (text) => {
    if (!figuresOf(text).every((figure) => figures.has(figure))) return false;
    const spaced = ` ${fold(text)} `;
    if (THREAT_PHRASES.some((phrase) => spaced.includes(` ${phrase} `) && !folded.includes(` ${phrase} `)))
      return false;

    const tokens = tokenize(text);
    const content = tokens.filter(({ key }) => !FUNCTION_WORDS.has(key) && !FRAMING_WORDS.has(key) && !/^\d/.test(key));
    const unwritten = content.filter(({ bare }) => !words.has(bare));
    const added = unwritten.filter(({ bare }) => !stems.has(stem(bare)));
    if (added.some((token) => isClaim(token) || looksLikeName(token, tokens[tokens.indexOf(token) + 1]))) return false;
    if (unwritten.some(({ bare }) => isPlaceName(bare))) return false;
    const allowed = Math.min(content.length / 2, Math.max(NEW_WORDS.count, content.length * NEW_WORDS.share));
    return content.length > 0 && added.length <= allowed;
  };
}
