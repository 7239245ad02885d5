import type { FollowUp } from "@/lib/civic/civic";
import { fold } from "@/lib/civic/text/fold";
import { FUNCTION_WORDS } from "@/lib/civic/text/function-words";
import type { Tag } from "@/lib/encoder/encoder";
import type { InferredContext } from "@/lib/protocol/civic";
import type { ComplaintRow } from "../corpus/complaints";

/** A subject line must hold this share of the marked problem's content words. */
const OF_THE_PROBLEM = 0.6;

export const markedAs = ({ text, marks }: ComplaintRow, tag: Tag): string[] =>
  marks.filter((mark) => mark.tag === tag).map(({ start, end }) => text.slice(start, end));

export const holds = (text: string, keywords: string[]): boolean =>
  keywords.some((keyword) => text.toLowerCase().includes(keyword.toLowerCase()));

export const isWhole = (line: string): boolean =>
  !/(?:…|\.\.\.| (?:a|an|the|and|or|but|of|my|our|because))$/i.test(line);

export function namesProblem(row: ComplaintRow, line: string): boolean {
  const wanted = fold(markedAs(row, "problem").join(" "))
    .split(" ")
    .filter((word) => !FUNCTION_WORDS.has(word));
  const given = new Set(fold(line).split(" "));
  return isWhole(line) && wanted.filter((word) => given.has(word)).length >= wanted.length * OF_THE_PROBLEM;
}

/** The place goes by a marked name. Marks do not say which namesake is meant, and a nickname counts as a miss. */
export function isRightPlace(row: ComplaintRow, { detected_location: place }: InferredContext): boolean {
  const name = fold(place?.split(",")[0] ?? "");
  return (
    name !== "" &&
    markedAs(row, "problem_place")
      .map(fold)
      .some((marked) => marked.includes(name) || name.includes(marked))
  );
}

export const isVague = ({ scopes, targets }: ComplaintRow): boolean => scopes.length > 1 || targets.length > 1;

/** A row that has a topic but marks no problem is a message that follows a result. */
export function followUpKind(row: ComplaintRow): FollowUp["kind"] {
  if (row.topic === undefined || markedAs(row, "problem").length > 0) return "complaint";
  return markedAs(row, "problem_place").length > 0 ? "place" : "other";
}
