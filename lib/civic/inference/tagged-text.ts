import type { Encoder, EncoderOutput, Tag } from "@/lib/encoder/encoder";
import { isShouted } from "../text/is-shouted";
import type { Span } from "../text/phrase-table";
import { type Token, tokenize } from "../text/tokenize";
import { tagComplaint } from "./tag-complaint";

const TAGS = ["problem", "problem_place", "home", "blamed"] as const satisfies Tag[];
type ComplaintTag = (typeof TAGS)[number];

export interface Word extends Token {
  chances: Record<ComplaintTag, number>;
}

/** A text with the encoder's opinion of each word. With the encoder off there are no heads, and every chance is 0. */
export interface TaggedText {
  text: string;
  words: Word[];
  heads: EncoderOutput["heads"] | undefined;
}

/** A long complaint says what it is about at its start, and what it wants at its end. */
const READ = { head: 4_000, tail: 2_000 };

const excerpt = (text: string) =>
  text.length <= READ.head + READ.tail ? text : `${text.slice(0, READ.head)}\n${text.slice(-READ.tail)}`;

export const endOf = ({ index, raw }: Token): number => index + raw.length;

export async function tagText(encoder: Encoder, whole: string): Promise<TaggedText> {
  const text = excerpt(whole.trim());
  // The encoder knows few words in capitals. A few letters change their length with their case, which would move the tags.
  const calm = isShouted(text) && text.toLowerCase().length === text.length ? text.toLowerCase() : text;
  const { heads, tokens = [] } = (await tagComplaint(encoder, calm)) ?? {};
  const words = tokenize(text).map((word) => {
    // The "'s" of a name is no part of it, and neither is a bracket that shares its first piece.
    const end = word.index + word.raw.replace(/['’]s$/i, "").length;
    const pieces = tokens.filter((token) => token.start < end && token.end > word.index);
    const mean = (tag: ComplaintTag) => pieces.reduce((sum, { chances }) => sum + chances[tag] / pieces.length, 0);
    return { ...word, chances: Object.fromEntries(TAGS.map((tag) => [tag, mean(tag)])) as Word["chances"] };
  });
  return { text, words, heads };
}

/** The mean chance of a tag over some words. */
export const chanceOf = (words: Word[], { start, end }: Span, tag: ComplaintTag): number =>
  words.slice(start, end).reduce((sum, { chances }) => sum + chances[tag] / (end - start), 0);

/** Some words as they were written. */
export function writtenAs({ text, words }: TaggedText, { start, end }: Span): string {
  const [first, last] = [words[start], words[end - 1]];
  return first && last ? text.slice(first.index, endOf(last)) : "";
}

/** The unbroken runs of words that pass a test. A comma or a full stop breaks a run. */
export function runsOf(words: Word[], passes: (word: Word, at: number) => boolean): Span[] {
  const runs: Span[] = [];
  for (const [at, word] of words.entries()) {
    if (!passes(word, at)) continue;
    const last = runs.at(-1);
    if (last?.end === at && !word.opensSentence && !/[,;:()]/.test(word.gap)) last.end++;
    else runs.push({ start: at, end: at + 1 });
  }
  return runs;
}
