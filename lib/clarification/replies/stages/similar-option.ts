import type { Encoder } from "@/lib/encoder/encoder";
import { splitByNegation } from "../options/split-by-negation";
import type { Reply } from "../reply";
import { carriesMeaning, type Turn } from "../turn";
import { WISH_OPENERS } from "../words/grammar";
import { DESCRIPTION_CHARS, wordEvidence } from "./described-option";
import { isBareName } from "./own-words";

/** Embedding takes milliseconds for each option, and among more than this no likeness stands out. */
const MOST_OPTIONS = 12;

/** The likeness that the best option must have, and its lead over the next. */
const NEEDED = {
  description: { likeness: 0.15, lead: 0.13 },
  descriptionFromName: { likeness: 0.25, lead: 0.12 },
  label: { likeness: 0.38, lead: 0.13 },
  // A name is as like its siblings (Ruby, Python) as its synonyms, and is safe to pass on as it stands.
  labelFromName: { likeness: 0.53, lead: 0.16 },
  // So is a lone word, which may even be a label's opposite.
  labelFromWord: { likeness: 0.7, lead: 0.2 },
};

const ENDS_IN_NAME = /\b(?:want|prefer|like|need|take) \p{Lu}\p{L}*\W?$/u;
const OPPOSITE = /^(?:un|in|im|non|dis|anti)(.{4,})$/;

/** The reply means one option, in other words: "a concert" for Music. It passes when the encoder is not ready. */
export async function similarOption(turn: Turn, encoder: Encoder): Promise<Reply | undefined> {
  const { question, tokens, foreign, takesText, isDestructive } = turn;
  const { options } = question;
  if (takesText || isDestructive || options.length < 2 || options.length > MOST_OPTIONS || foreign.length === 0)
    return undefined;

  // To the encoder, "informal" is much the same as "formal".
  if (foreign.some((word) => turn.isInQuestion(OPPOSITE.exec(word)?.[1] ?? ""))) return undefined;

  const { affirmed, denied } = splitByNegation(tokens);
  const isDenial = !affirmed.some(carriesMeaning);
  const isDescribed = options.some(({ description }) => description);
  if (isDenial && (options.length > 2 || !isDescribed)) return undefined;
  const words = isDenial ? denied : affirmed;
  const gist = words.filter((word) => (isDescribed ? !turn.isTopic(word) : foreign.includes(word)));
  // A label alone says so little that any stray request resembles one of them.
  const mayChoose = WISH_OPENERS.occurIn(words) || (turn.form === "other" && turn.chance("NEW_TOPIC") < 0.95);
  if (gist.length === 0 || (!isDescribed && (gist.length > 4 || !mayChoose))) return undefined;

  const texts = options.map(({ label, description }) =>
    (description ? `${label}: ${description}` : label).slice(0, DESCRIPTION_CHARS),
  );
  const [reply, ...vectors] = (await encoder.embed([gist.join(" "), ...texts])) ?? [];
  if (!reply) return undefined;

  const likeness = vectors.map((vector) => vector.reduce((sum, value, i) => sum + value * (reply[i] ?? 0), 0));
  const evidence = wordEvidence(turn);
  const scores = likeness.map((value, option) => (isDenial ? -value : value) + 0.2 * (evidence?.[option] ?? 0));
  const option = scores.indexOf(Math.max(...scores));
  const lead = Math.max(...scores) - Math.max(...scores.filter((_, other) => other !== option));
  const needed = neededFor(turn, isDescribed);
  return Math.max(...likeness) >= needed.likeness && lead >= needed.lead
    ? { intent: "OPTION_SELECTED", selected: [option] }
    : undefined;
}

function neededFor(turn: Turn, isDescribed: boolean) {
  const { core, form, text } = turn;
  if (isDescribed) return isBareName(turn) || form !== "other" ? NEEDED.descriptionFromName : NEEDED.description;
  if (!isBareName(turn)) return ENDS_IN_NAME.test(text) ? NEEDED.labelFromName : NEEDED.label;
  return core.length === 1 && !core[0]?.endsWith("s") ? NEEDED.labelFromWord : NEEDED.labelFromName;
}
