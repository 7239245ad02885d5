import { LRUCache } from "lru-cache";
import type { Encoder, Tag, TaggedToken } from "@/lib/encoder/encoder";
import { bestSpan, textOf } from "@/lib/encoder/read-output";
import { notePassages } from "./message-passages";

const NOTES_CHARACTERS = 20_000;
const MOST_NOTES = 50;
/** Whole lines or sentences, so that a quotation stays with the words that introduce it. */
const STRETCH = /[^]{1,400}(?:$|\n|[.!?] |。)|[^]{1,400}/g;
/** A wrong assumption is worse than a question. */
const SURE = 0.7;
/** A word beside a sure one needs less, since "dollars" without "Canadian" would mislead. */
const BELONGS = 0.3;

/** Finds what a person's notes say of the person, such as where they live. Each stretch of text is read only once. */
export function createNoteReader(encoder: Encoder): (notes: string[], tag: Tag) => Promise<string | undefined> {
  const read = new LRUCache<string, TaggedToken[]>({
    max: 500,
    fetchMethod: async (text) => (await encoder.read(notePassages(text)))?.tokens,
  });

  return async (notes, tag) => {
    const share = NOTES_CHARACTERS / Math.min(notes.length, MOST_NOTES);
    for (const text of notes.slice(0, MOST_NOTES).flatMap((note) => note.slice(0, share).match(STRETCH) ?? [])) {
      const tokens = (await read.fetch(text)) ?? [];
      const span = bestSpan(tokens, tag);
      if (span && span.chance >= SURE) return textOf(text, bestSpan(tokens, tag, BELONGS) ?? span);
    }
    return undefined;
  };
}
