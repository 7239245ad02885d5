import type { CivicDraft } from "@/lib/protocol/civic-draft";
import { emailOf, letterOf, oneLine, tickedOffices } from "./letter";

/** Windows hands a mail program no link much over 2,000 characters. Elsewhere the limit is webmail's, which is wider. */
const LONGEST_LINK = { windows: 2000, elsewhere: 5000 };
/** However many recipients there are, the body keeps this much of the link. */
const LEAST_ROOM = 500;
const CUT = "…";

const encode = (text: string) => encodeURIComponent(text.toWellFormed());
const encodeBody = (text: string) => encode(text.replace(/\r\n?|\n/g, "\r\n"));

export const mailtoAddress = (email: string) => encode(email).replace("%40", "@");

/** As many whole pieces as fit, from the start. */
function fitting(text: string, granularity: "sentence" | "word" | "grapheme", room: number): string {
  let [kept, left] = ["", room];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity }).segment(text.slice(0, room + 1))) {
    left -= encodeBody(segment).length;
    if (left < 0) break;
    kept += segment;
  }
  return kept.trimEnd();
}

function startOf(text: string, room: number): string {
  const sentences = fitting(text, "sentence", room);
  // A greeting may be followed by one sentence without end.
  const isEnough = encodeBody(sentences).length > room / 2;
  return isEnough ? sentences : fitting(text, "word", room) || fitting(text, "grapheme", room);
}

/** The letter from its start, or from the problem if that would otherwise be cut off. */
function partOf(letter: string, problem: string, room: number): string {
  const start = startOf(letter, room);
  const at = letter.indexOf(problem);
  const rest = at < 0 || start.includes(problem) ? letter : letter.slice(at);
  const part = startOf(rest, room);
  return part.length < rest.trimEnd().length ? `${part} ${CUT}` : part;
}

/** `shortened` says that the letter is too long for a link, and so only part of it is there. */
export function letterLink(draft: CivicDraft, userAgent: string): { href: string; shortened: boolean } {
  const to = new Set(tickedOffices(draft).flatMap((office) => emailOf(office, draft) ?? []));
  const start = `mailto:${[...to].map(mailtoAddress).join(",")}?subject=${encode(oneLine(draft.subject_line))}&body=`;
  const longest = userAgent.includes("Windows") ? LONGEST_LINK.windows : LONGEST_LINK.elsewhere;
  const room = Math.max(LEAST_ROOM, longest - start.length);
  const letter = letterOf(draft);
  const shortened = encodeBody(letter).length > room;
  const body = shortened ? partOf(letter, draft.voice_sample, room - encode(` ${CUT}`).length) : letter;
  return { href: start + encodeBody(body), shortened };
}
