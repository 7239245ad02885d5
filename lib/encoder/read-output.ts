import { wordSegmenter } from "@/lib/runtime/word-segmenter";
import type { Chances, Tag, TaggedToken } from "./encoder";

export interface Span {
  start: number;
  end: number;
  /** The mean chance of its tokens. */
  chance: number;
}

/** The likeliest class of a head, with its chance. */
export function likeliest(chances: Chances): [name: string, chance: number] {
  return Object.entries(chances).reduce((best, next) => (next[1] > best[1] ? next : best), ["", 0]);
}

/** The one stretch that most belongs to `tag`: each token adds what its chance is above `above`, or takes off what it is below. */
export function bestSpan(tokens: TaggedToken[], tag: Tag, above = 0.5): Span | undefined {
  let best: (Span & { gain: number }) | undefined;
  let run = { start: 0, gain: 0, length: 0 };
  for (const { start, end, chances } of tokens) {
    if (run.gain <= 0) run = { start, gain: 0, length: 0 };
    run.gain += chances[tag] - above;
    run.length++;
    if (run.gain > (best?.gain ?? 0)) best = { ...run, end, chance: above + run.gain / run.length };
  }
  return best && { start: best.start, end: best.end, chance: best.chance };
}

/** The text of a span, widened to whole words, since a token can be part of one. */
export function textOf(text: string, { start, end }: Span): string {
  const segments = wordSegmenter.segment(text);
  const last = segments.containing(end - 1);
  return text.slice(segments.containing(start)?.index, last && last.index + last.segment.length).trim();
}
