import type { Encoder } from "@/lib/encoder/encoder";
import { estimateWarily } from "@/lib/models/estimate-tokens";
import { splitWords } from "@/lib/runtime/word-segmenter";
import type { Read } from "./load-reader";
import { indexPassages, type Query } from "./passage-index";
import { toPassages, type Passage } from "./passages";
import { readClosely } from "./read-closely";
import { bestFirst } from "./scores";

export interface Search extends Query {
  /** The room for what is found. */
  tokens: number;
  /** The texts that the request names. */
  named?: number[];
}

/** Without `read`, passages are ranked by their words alone. */
export type Finder = (search: Search, read?: Read) => Promise<Passage[]>;

/** For an excerpt's number and the line breaks around it. */
const NUMBER_TOKENS = 4;
/** For the line that says which text some excerpts are from. */
const NAME_TOKENS = 14;
/** More excerpts than this would be a list that nobody opens, so a large context gets longer ones. */
const MOST_EXCERPTS = 24;
/** In standard deviations. It puts a named file's fair matches before another file's good ones. */
const NAMED_LEAD = 3;
/** A request this short, such as "summarise it", may be about the whole, so some of the room is spread over that. */
const FEW_WORDS = 4;
const SPREAD = [0, 0.5, 0.25, 0.75, 1];
/** The reader takes a hundredth of a second or two for a passage, so a small room is worth fewer of them. */
const MOST_READ = 400;
const READ_PER_TOKEN = 0.15;
const KEPT_BY_WORDS = 1;
const REQUEST_CHARS = 1000;

const isBrief = (text: string) => text.length < 80 && splitWords(text).length <= FEW_WORDS;
/** A long request usually asks at its start or its end. */
const endsOf = (text: string) =>
  text.length > REQUEST_CHARS ? [text.slice(0, REQUEST_CHARS / 2), text.slice(-REQUEST_CHARS / 2)] : text;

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
export async function createFinder(texts: string[], wordVectors: Encoder["wordVectors"]): Promise<Finder> {
  const passages = toPassages(texts);
  const labelled = passages.map(({ label = "", text }) => `${label} ${text}`);
  const scoreWords = await indexPassages(labelled, wordVectors);

  async function ranked({ text, before, tokens, named = [] }: Search, read: Read | undefined): Promise<number[]> {
    const leansOn = isBrief(text) ? before : undefined;
    const namedFirst = (scores: number[]) =>
      scores.map((score, at) => score + (named.includes(passages[at]?.document ?? -1) ? NAMED_LEAD : 0));
    const byWords = namedFirst(await scoreWords({ text, before: leansOn }));
    let order = bestFirst(byWords);
    if (read) {
      const request = [leansOn, text].flatMap((said) => (said ? endsOf(said) : [])).join(" ");
      const most = Math.min(MOST_READ, tokens * READ_PER_TOKEN);
      const closely = namedFirst(await readClosely(read, { request, passages: labelled, byWords, most }));
      // To the reader one code or number is much like another, so an exact match is never left to it.
      const wereRead = bestFirst(closely).filter((at) => closely[at] !== -Infinity);
      order = [...new Set([...order.slice(0, KEPT_BY_WORDS), ...wereRead, ...order])];
    }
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

  return async (search, read) => {
    const chosen = new Set<number>();
    const drawnOn = new Set<number>();
    let [room, excerpts] = [search.tokens, 0];
    function take(at: number): boolean {
      const passage = passages[at];
      if (!passage || chosen.has(at) || room <= 0) return false;
      const goesOn = [at - 1, at + 1].some(
        (next) =>
          chosen.has(next) && passages[next]?.label === passage.label && passages[next]?.document === passage.document,
      );
      if (!goesOn && excerpts >= MOST_EXCERPTS) return false;
      const { document, label = "", columns = "", text } = passage;
      const heading = goesOn ? 0 : NUMBER_TOKENS + estimateWarily(label + columns);
      const cost = estimateWarily(text) + heading + (drawnOn.has(document) ? 0 : NAME_TOKENS);
      if (cost > room) return false;
      room -= cost;
      excerpts += Number(!goesOn);
      chosen.add(at);
      drawnOn.add(document);
      return true;
    }
    for (const at of (await ranked(search, read)).slice(0, 10 * MOST_EXCERPTS)) take(at);
    // A set's loop takes in what is added during it, so this widens every excerpt in turn until the room is used.
    for (const at of chosen) [at + 1, at - 1].forEach(take);
    return joined(passages, chosen);
  };
}
