import { estimateWarily } from "@/lib/models/estimate-tokens";
import type { Note } from "@/lib/protocol/workspace";
import type { Retriever } from "@/lib/retrieval/create-retriever";
import type { Query } from "@/lib/retrieval/passage-index";

const BUDGET_TOKENS = 900;
/** A note this short is usually a standing fact, which bears on requests that share no word with it. */
const FACT_CHARS = 200;
/** Notes are searched newest first, up to this much text. */
const SEARCHED_CHARS = 5_000_000;
const INTRO = "These passages were found for this request. Cite any that you use by its number, as [1].";

type Text = Pick<Note, "id" | "title" | "body">;

/** Lists a passage of a note under the answer, and gives the number by which to cite it. */
export type CiteNote = (note: Text, passage: string) => number;

const shown = ({ title, body }: Text) => `${title}: ${body.trim()}`;

/** The first of `notes`, for as long as their sizes fit into `room`. */
function upTo(room: number, sizeOf: (text: string) => number, notes: Text[]): Text[] {
  return notes.filter((note) => room > 0 && (room -= sizeOf(shown(note))) >= 0);
}

/** All of the notes if they are short. Otherwise the shortest, and the parts of the rest that bear on the request. */
export async function relevantNotes(notes: Text[], request: Query, retriever: Retriever, cite: CiteNote) {
  if (upTo(BUDGET_TOKENS, estimateWarily, notes).length === notes.length) return notes.map(shown);
  const short = notes.filter(({ body }) => body.length <= FACT_CHARS);
  const facts = upTo(BUDGET_TOKENS / 3, estimateWarily, short);
  const long = notes.filter((note) => !facts.includes(note));
  const searched = upTo(SEARCHED_CHARS, ({ length }) => length, long);

  const lines = [...facts.map(shown), INTRO];
  const tokens = BUDGET_TOKENS - estimateWarily(lines.join("\n"));
  for (const { document, text } of await retriever.find(searched.map(shown), { ...request, tokens })) {
    const note = searched[document];
    if (!note) continue;
    const body = text.startsWith(`${note.title}: `) ? text.slice(note.title.length + 2) : text;
    lines.push(`[${cite(note, body)}] ${shown({ ...note, body })}`);
  }
  return lines;
}
