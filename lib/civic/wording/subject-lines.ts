import { LONGEST_LINE } from "../inference/find-problem";
import { isLikely, type Reading } from "../inference/reading";
import type { Area } from "../places/area";
import { clip } from "./clip";
import { phrasesIn } from "./phrases";
import { mentions, tidy, withoutStop } from "./tidy";

/** The place, unless it is in doubt or a whole country. */
export const settledPlace = ({ location }: Reading): Area | undefined =>
  location.value && location.value.level !== "country" && isLikely(location) ? location.value : undefined;

export const shorten = (line: string, length: number): string =>
  line.length <= length ? line : `${withoutStop(clip(line, length - 1))}…`;

/** A bracket or a quotation mark whose partner lies outside the line is dropped. */
function balanced(line: string): string {
  const count = (signs: RegExp) => line.match(signs)?.length ?? 0;
  const unquoted = count(/["“”]/g) % 2 === 0 ? line : line.replace(/["“”]/g, "");
  return count(/\(/g) === count(/\)/g) ? unquoted : unquoted.replace(/[()]/g, "");
}

/** The problem as the writer put it. It is cut only when the encoder is off. */
export function problemLine(reading: Reading): string {
  const { text, problem } = reading.account;
  const line = withoutStop(tidy(balanced(text.slice(problem.from, problem.to)), reading));
  return shorten(line, LONGEST_LINE) || "A complaint";
}

/** Subject lines without end, best first. Those that hold the whole problem come before any that cut it. */
export function* subjectLines(reading: Reading): Generator<string, never> {
  const { language, text, problem } = reading.account;
  const line = problemLine(reading);
  const { openings } = phrasesIn(language);
  const colon = language === "fr" ? " : " : ": ";
  const place = settledPlace(reading)?.name;
  const isNamed = [place, reading.writtenPlace].some((name) => name && mentions(line, name));
  const placed = place && !isNamed ? [place + colon + line] : [];
  const sentence = reading.account.sentences.find(({ to }) => to > problem.from) ?? problem;

  const whole = [...placed, line, ...openings.map((opening) => opening + colon + line)];
  const others = [withoutStop(tidy(text.slice(sentence.from, sentence.to), reading))];
  yield* [...whole, ...others].filter((each) => each && each.length <= LONGEST_LINE);
  for (const opening of openings) yield shorten(opening + colon + line, LONGEST_LINE);
  for (let version = 2; ; version++) yield shorten(`${openings[0]} (${version})${colon}${line}`, LONGEST_LINE);
}
