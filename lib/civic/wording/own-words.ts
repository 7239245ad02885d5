import type { Wording } from "@/lib/protocol/civic";
import { fold } from "../text/fold";
import { FUNCTION_WORDS } from "../text/function-words";
import { tokenize } from "../text/tokenize";
import { clip } from "./clip";
import { sentencesOf } from "./sentences";
import { slugOf } from "./slug";

export const LENGTH = { subject: 80, issue: 240, voice: 300 };

/** What the wording may draw on, beside the complaint. */
export interface Subject {
  complaint: string;
  topics: string[];
  place: string | undefined;
  avoid: string[];
}

/** Openings for another line. They add a request, and no fact. */
const OPENINGS = [
  "Please act",
  "Action needed",
  "For your attention",
  "A request for help",
  "Please look into this",
  "A concern",
];
const PLEASANTRY =
  /^(?:hi|hello|hey|dear|to whom|good (?:morning|afternoon|evening)|thanks|thank you|my name is|sincerely|regards)\b/i;

const LEAD_IN =
  /^(?:i(?: am|['’]?m) writing (?:to complain |to you )?(?:about|that|because)|i (?:think|feel|believe) that|honestly,?|so,|ugh,) (?=\S+ \S)/i;

const contentWords = (text: string) =>
  tokenize(text)
    .map(({ bare }) => bare)
    .filter((word) => word.length > 2 && word.length <= 30 && !FUNCTION_WORDS.has(word) && !/^\d/.test(word));

/** One printable line that opens with a capital, does not shout, and has no closing punctuation. */
function tidy(text: string): string {
  const line = text
    .toWellFormed()
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();
  const calm = line.length > 12 && line === line.toUpperCase() ? line.toLowerCase() : line;
  let end = calm.length;
  while (end > 1 && " .,;:!-–—".includes(calm.charAt(end - 1))) end--;
  return calm
    .slice(0, end)
    .replace(/(?<=^| )i(?= |['’])/g, "I")
    .replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
}

/** A sentence that fits, by ending at a clause if one leaves enough, and otherwise with an ellipsis. */
function shorten(sentence: string, length: number): string {
  if (sentence.length <= length) return sentence;
  const breaks = [...sentence.slice(0, length + 9).matchAll(/[,;:] | [-–—] | (?:and|but|because|while|so|which) /g)];
  const clause = breaks.findLast(({ index }) => index <= length && index >= length * 0.55);
  return clause ? tidy(sentence.slice(0, clause.index)) : `${tidy(clip(sentence, length - 2))}…`;
}

/** The sentences that say something, the first such one leading. */
function tellingSentences(complaint: string): string[] {
  const all = sentencesOf(complaint);
  const plain = all.filter((sentence) => !(PLEASANTRY.test(sentence) && contentWords(sentence).length < 5));
  const telling = plain.filter((sentence) => contentWords(sentence).length >= 2);
  return [telling, plain].find((sentences) => sentences.length > 0) ?? all;
}

function* subjectLines(sentences: string[], { place, topics: [topic] }: Subject): Generator<string, never> {
  const [lead = ""] = sentences;
  const opened = (opening: string) => `${opening}: ${shorten(lead, LENGTH.subject - opening.length - 2)}`;
  const short = place && place.length <= 30 && !fold(lead).includes(fold(place)) ? place : undefined;
  yield shorten(lead, LENGTH.subject);
  if (short) yield opened(short);
  if (topic) yield opened(`Please act on ${topic}`);
  for (const opening of OPENINGS) yield opened(opening);
  for (const sentence of sentences.slice(1)) yield shorten(sentence, LENGTH.subject);
  for (let version = 2; ; version++) yield opened(`Request ${version}`);
}

/** Wording that is built from the complaint alone, for when no model gives any that can be trusted. */
export function ownWords(subject: Subject): Wording {
  const verbatim = tellingSentences(subject.complaint);
  const sentences = verbatim.map((sentence) => tidy(sentence.replace(LEAD_IN, "")) || "A complaint");
  const [lead = ""] = sentences;
  const shown = new Set(subject.avoid.map(fold));
  const lines = subjectLines(sentences, subject);
  let line = lines.next().value;
  while (shown.has(fold(line))) line = lines.next().value;

  const issue = shorten(lead, LENGTH.issue - 1);
  const topics = [subject.topics, contentWords(lead).slice(0, 3), ["general"]].find((list) => list.length > 0) ?? [];
  return {
    subject_line: line,
    core_issue: /[?…。！？]$/.test(issue) ? issue : `${issue}.`,
    topics: topics.slice(0, 5),
    url_slug: slugOf(issue, ...subject.topics),
    voice_sample: clip(verbatim[0] ?? "", LENGTH.voice),
  };
}
