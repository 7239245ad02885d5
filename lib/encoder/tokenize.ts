import { readFileSync } from "node:fs";
import path from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { LRUCache } from "lru-cache";
import { CHARACTERS_PER_TOKEN, LONE_ROLES, ROLES, type Passage } from "./passage";

const START = 0;
const SEPARATOR = 2;
const UNKNOWN = 3;
/** Of a text that is too long, this share of the tokens comes from its start, and the rest from its end. */
const FROM_START = 0.45;
/** Most words come again and again, and a message that the encoder reads has been through the quick network first. */
const REMEMBERED = { max: 5000, maxSize: 100_000, sizeCalculation: (_: unknown, word: string) => word.length };
const SHOUTED = /^\p{Lu}{5,}\P{L}*$/u;

interface Token {
  id: number;
  start: number;
  end: number;
}

export interface TokenSequence {
  ids: number[];
  /** For each token, the index of its passage's role. */
  roles: number[];
  /** The main passage's tokens, which follow the sequence's first. */
  main: Token[];
}

export type Tokenize = (passages: Passage[]) => TokenSequence;

/** The one tokenizer, which training uses too. */
export function loadTokenizer(folder: string): Tokenize {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(path.join(folder, "tokenizer.json"), "utf8")) as object, {});
  const encoded = new LRUCache<string, { ids: number[]; tokens: string[] }>({
    ...REMEMBERED,
    memoMethod: (word) => tokenizer.encode(SHOUTED.test(word) ? word.toLowerCase() : word),
  });

  // The library gives no offsets, so each word is encoded alone and its pieces are laid along it.
  function tokensBetween(text: string, from: number, to: number): Token[] {
    // Without the copy, each remembered word would keep its whole text in memory.
    return [...structuredClone(text.slice(from, to)).matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const { ids, tokens: pieces } = encoded.memo(word);
      const wordEnd = from + index + word.length;
      let end = from + index;
      return pieces.map((piece, at) => {
        const start = end;
        end = at === pieces.length - 1 ? wordEnd : Math.min(wordEnd, start + piece.replace("▁", "").length);
        return { id: ids[at] ?? UNKNOWN, start, end };
      });
    });
  }

  function tokensOf({ text, mostTokens }: Passage): Token[] {
    const edge = (mostTokens * CHARACTERS_PER_TOKEN) / 2;
    const tokens =
      text.length > 2 * edge
        ? [...tokensBetween(text, 0, edge), ...tokensBetween(text, text.length - edge, text.length)]
        : tokensBetween(text, 0, text.length);
    return tokens.toSpliced(Math.ceil(mostTokens * FROM_START), Math.max(0, tokens.length - mostTokens));
  }

  return (passages) => {
    const sequence: TokenSequence = { ids: [], roles: [], main: [] };
    for (const [index, passage] of passages.entries()) {
      const tokens = tokensOf(passage);
      const own = tokens.map(({ id }) => id);
      const isLone = LONE_ROLES.some((role) => role === passage.role);
      const ids = isLone ? [START, ...own, SEPARATOR] : [index === 0 ? START : SEPARATOR, ...own];
      if (index === 0) sequence.main = tokens;
      sequence.ids.push(...ids);
      sequence.roles.push(...ids.map(() => ROLES.indexOf(passage.role)));
    }
    return sequence;
  };
}
