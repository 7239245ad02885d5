import { POSITION_MARKERS } from "../words/positions";
import { findLabels } from "./find-labels";
import { findPositions } from "./find-positions";
import type { Mention } from "./mention";

const FEW = new Map([
  ["two", 2],
  ["2", 2],
  ["three", 3],
  ["3", 3],
]);

/** Every place where the reply points at an option, in order. A label wins over a position, except in "option 2". */
export function findMentions(tokens: string[], labels: string[][]): Mention[] {
  if (labels.length === 0) return [];
  const named = findLabels(tokens, labels);
  const overlap = (a: Mention, b: Mention) => a.start < b.end && b.start < a.end;
  const isMarked = ({ start, end }: Mention) =>
    (POSITION_MARKERS.has(tokens[start - 1] ?? "") && /^\d/.test(tokens[start] ?? "")) || tokens[end] === "one";
  const counted = findPositions(tokens, labels).filter((position) =>
    named.every((name) => !overlap(name, position) || (isMarked(position) && isWithin(name, position, labels.length))),
  );
  const kept = named.filter((name) => counted.every((position) => !overlap(name, position)));
  return [...kept, ...withRuns(counted, tokens, labels.length)].sort((a, b) => a.start - b.start);
}

const isWithin = (name: Mention, position: Mention, count: number) =>
  name.start >= position.start && name.end <= position.end && position.option < count;

/** Turns "the first two" and "the last three" into one mention for each option. */
function withRuns(positions: Mention[], tokens: string[], count: number): Mention[] {
  const runAt = (at: number) =>
    ["first", "top", "last"].includes(tokens[at] ?? "") ? FEW.get(tokens[at + 1] ?? "") : undefined;
  return positions.flatMap((position) => {
    if (runAt(position.start - 1)) return [];
    const length = runAt(position.start);
    if (!length) return position;
    const from = tokens[position.start] === "last" ? count - length : 0;
    return Array.from({ length }, (_, i) => ({ ...position, option: from + i, end: position.end + 1 }));
  });
}
