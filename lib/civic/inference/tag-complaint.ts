import type { Encoder, EncoderOutput, TaggedToken } from "@/lib/encoder/encoder";
import { findSentences, type Stretch } from "../text/sentences";
import { complaintPassages } from "./complaint-passages";

/** Few of the complaints that the encoder learnt from are longer, and it overlooks what comes late in a longer one. */
const STRETCH_CHARS = 440;
const TELLING_TAGS = ["problem", "problem_place", "blamed", "home"] as const;
/** A sentence with no token above this says nothing that is looked for. */
const TELLING = 0.1;

type Output = Pick<EncoderOutput, "heads" | "tokens">;

const lengthOf = (sentences: Stretch[]) => sentences.reduce((sum, { from, to }) => sum + to - from + 1, 0);

/** Reads some sentences as one passage, and gives each token its place in the whole text. */
async function readTogether(encoder: Encoder, text: string, sentences: Stretch[]): Promise<Output | null> {
  const output = await encoder.read(complaintPassages(sentences.map(({ from, to }) => text.slice(from, to)).join(" ")));
  if (!output) return null;
  const tokens = sentences.flatMap(({ from, to }, at) => {
    const shift = from - lengthOf(sentences.slice(0, at));
    const shifted = output.tokens.map((token) => ({ ...token, start: token.start + shift, end: token.end + shift }));
    return shifted.filter(({ start }) => from <= start && start < to);
  });
  return { heads: output.heads, tokens };
}

function inStretches(sentences: Stretch[]): Stretch[][] {
  const stretches: Stretch[][] = [];
  for (const sentence of sentences) {
    const last = stretches.at(-1);
    if (last && lengthOf([...last, sentence]) <= STRETCH_CHARS) last.push(sentence);
    else stretches.push([sentence]);
  }
  return stretches;
}

/** The sentences that fit in one stretch. Each tag's best comes before any tag's second best. */
function mostTelling(sentences: Stretch[], tokens: TaggedToken[]): Stretch[] {
  const ranked = TELLING_TAGS.flatMap((tag) =>
    sentences
      .map((sentence) => {
        const inside = tokens.filter(({ start }) => sentence.from <= start && start < sentence.to);
        return { sentence, chance: Math.max(0, ...inside.map(({ chances }) => chances[tag])) };
      })
      .filter(({ chance }) => chance > TELLING)
      .sort((a, b) => b.chance - a.chance)
      .map(({ sentence }, rank) => ({ sentence, rank })),
  ).sort((a, b) => a.rank - b.rank);

  const kept: Stretch[] = [];
  for (const sentence of new Set(ranked.length > 0 ? ranked.map((entry) => entry.sentence) : sentences))
    if (lengthOf([...kept, sentence]) <= STRETCH_CHARS) kept.push(sentence);
  return kept.sort((a, b) => a.from - b.from);
}

/**
 * The encoder's reading of a complaint, or null if it is off. A long one is read in stretches. Each of those puts
 * forward a problem, even if it holds only a life story, so their most telling sentences are then read side by side.
 */
export async function tagComplaint(encoder: Encoder, text: string): Promise<Output | null> {
  const sentences = findSentences(text);
  const stretches = inStretches(sentences);
  if (stretches.length <= 1) return readTogether(encoder, text, sentences);
  const tokens: TaggedToken[] = [];
  for (const stretch of stretches) tokens.push(...((await readTogether(encoder, text, stretch))?.tokens ?? []));
  return readTogether(encoder, text, mostTelling(sentences, tokens));
}
