import type { Note } from "@/lib/protocol/workspace";
import { findExcerpts } from "@/lib/retrieval/find-excerpts";

const BUDGET_CHARS = 3000;
const CHARS_PER_TOKEN = 3.5;
/** A note this short is usually a standing fact, which bears on requests that share no word with it. */
const FACT_CHARS = 200;
/** Notes are searched newest first, up to this much text. */
const SEARCHED_CHARS = 5_000_000;

type Text = Pick<Note, "title" | "body">;

function upTo(chars: number, notes: Text[]): Text[] {
  let room = chars;
  return notes.filter(({ title, body }) => (room -= title.length + body.length + 2) >= 0);
}

const shown = ({ title, body }: Text) => `${title}: ${body.trim()}`;

/** All of the notes if they are short. Otherwise the shortest, and the parts of the rest that bear on the request. */
export async function relevantNotes(notes: Text[], request: string): Promise<string[]> {
  if (upTo(BUDGET_CHARS, notes).length === notes.length) return notes.map(shown);
  const facts = upTo(
    BUDGET_CHARS / 3,
    notes.filter(({ body }) => body.length <= FACT_CHARS),
  );
  const rest = upTo(
    SEARCHED_CHARS,
    notes.filter((note) => !facts.includes(note)),
  );
  const tokens = (BUDGET_CHARS - facts.map(shown).join("").length) / CHARS_PER_TOKEN;
  const excerpts = await findExcerpts(rest.map(shown), { text: request, tokens });
  const titled = excerpts.map(({ document, text }) => {
    const title = rest[document]?.title ?? "";
    return text.startsWith(`${title}:`) ? text : shown({ title, body: text });
  });
  return [...facts.map(shown), ...titled];
}
