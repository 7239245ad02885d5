import type { Wording } from "@/lib/protocol/civic";
import type { Account } from "../inference/find-account";
import { LONGEST_LINE } from "../inference/find-problem";
import type { Reading } from "../inference/reading";
import { fold } from "../text/fold";
import { TOPIC_LABELS } from "../topics";
import { clip } from "./clip";
import { slugOf } from "./slug";
import { problemLine, shorten, subjectLines } from "./subject-lines";
import { tidy, withStop } from "./tidy";
import { writeLetter } from "./write-letter";

export const LENGTH = { subject: LONGEST_LINE, issue: 240, voice: 300 };

/** The problem with the rest of its sentence, if that fits. What comes before it in the sentence is often a greeting. */
function problemInFull({ text, problem, sentences }: Account): string {
  const end = sentences.find(({ to }) => to >= problem.to)?.to ?? problem.to;
  return text.slice(problem.from, end - problem.from < LENGTH.issue ? end : problem.to);
}

/** The wording that the complaint gives by itself. `avoid` holds the subject lines that have been shown already. */
export function ownWords(reading: Reading, avoid: string[]): Wording {
  const shown = new Set(avoid.map(fold));
  const lines = subjectLines(reading);
  let line = lines.next().value;
  while (shown.has(fold(line))) line = lines.next().value;

  const quotation = problemInFull(reading.account);
  const topics = [reading.topic, ...reading.otherTopics.filter((topic) => topic !== "other")].map(
    (topic) => TOPIC_LABELS[topic],
  );
  return {
    subject_line: line,
    core_issue: withStop(shorten(tidy(quotation, reading), LENGTH.issue - 1)),
    topics,
    url_slug: slugOf(problemLine(reading), ...topics),
    voice_sample: clip(quotation, LENGTH.voice),
    letter: writeLetter(reading),
  };
}
