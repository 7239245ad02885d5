import type { VectorOf } from "@/lib/encoder/word-vectors";
import { estimateWarily } from "@/lib/models/estimate-tokens";
import { indexPassages, type Query } from "./passage-index";
import { toPassages, type Passage } from "./passages";

export interface Search extends Query {
  /** The room for what is found. */
  tokens: number;
  /** The texts that the request names. */
  named?: number[];
}

export type Finder = (search: Search) => Passage[];

/** For the line that numbers an excerpt and says where it is from. */
const HEADING_TOKENS = 14;
/** More excerpts than this would be a list that nobody opens, so a large context gets longer ones. */
const MOST_EXCERPTS = 24;
/** In standard deviations. It puts a named file's fair matches before another file's good ones. */
const NAMED_LEAD = 3;
/** A request this short, such as "summarise it", may be about the whole, so some of the room is spread over that. */
const FEW_WORDS = 4;
const SPREAD = [0, 0.5, 0.25, 0.75, 1];

const words = new Intl.Segmenter(undefined, { granularity: "word" });
const isBrief = (text: string) =>
  text.length < 80 && [...words.segment(text)].filter(({ isWordLike }) => isWordLike).length <= FEW_WORDS;

/** Neighbours on one page become one excerpt. */
function joined(passages: Passage[], chosen: Set<number>): Passage[] {
  const excerpts: Passage[] = [];
  for (const [at, passage] of passages.entries()) {
    if (!chosen.has(at)) continue;
    const last = excerpts.at(-1);
    if (last && chosen.has(at - 1) && last.document === passage.document && last.label === passage.label)
      last.text += passage.text;
    else excerpts.push({ ...passage });
  }
  return excerpts.map((excerpt) => ({ ...excerpt, text: excerpt.text.replace(/^\s*\n/, "").trimEnd() }));
}

/** Indexes some texts, and gives a function that picks the excerpts for a request, in the texts' own order. */
export function createFinder(texts: string[], vectorOf: VectorOf): Finder {
  const passages = toPassages(texts);
  const score = indexPassages(
    passages.map(({ label = "", text }) => `${label} ${text}`),
    vectorOf,
  );

  function ranked({ text, before, named = [] }: Search): number[] {
    const scores = score({ text, before: isBrief(text) ? before : undefined });
    const worth = (at: number) => (scores[at] ?? 0) + (named.includes(passages[at]?.document ?? -1) ? NAMED_LEAD : 0);
    const order = [...passages.keys()].sort((a, b) => worth(b) - worth(a));
    // "Compare them" needs something of each.
    const bestOfEach = texts.flatMap((_, document) => order.find((at) => passages[at]?.document === document) ?? []);
    const wanted = [...passages.keys()].filter(
      (at) => named.length === 0 || named.includes(passages[at]?.document ?? -1),
    );
    const spread = isBrief(text)
      ? SPREAD.flatMap((share) => wanted[Math.round(share * (wanted.length - 1))] ?? [])
      : [];
    return [...order.slice(0, 5), ...(texts.length <= 4 ? bestOfEach : []), ...spread, ...order];
  }

  return (search) => {
    const chosen = new Set<number>();
    let [room, excerpts] = [search.tokens, 0];
    function take(at: number): boolean {
      const passage = passages[at];
      if (!passage || chosen.has(at) || room < HEADING_TOKENS) return false;
      const goesOn = [at - 1, at + 1].some(
        (next) =>
          chosen.has(next) && passages[next]?.label === passage.label && passages[next]?.document === passage.document,
      );
      if (!goesOn && excerpts >= MOST_EXCERPTS) return false;
      const cost = estimateWarily(passage.text) + (goesOn ? 0 : HEADING_TOKENS + estimateWarily(passage.columns ?? ""));
      if (cost > room) return false;
      room -= cost;
      excerpts += Number(!goesOn);
      chosen.add(at);
      return true;
    }
    for (const at of ranked(search).slice(0, 10 * MOST_EXCERPTS)) take(at);
    // A set's loop takes in what is added during it, so this widens every excerpt in turn until the room is used.
    for (const at of chosen) [at + 1, at - 1].forEach(take);
    return joined(passages, chosen);
  };
}
