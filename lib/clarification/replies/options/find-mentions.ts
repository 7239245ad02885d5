import { DETAIL_OPENERS, POSITION_MARKERS } from "../words/positions";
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
  // "Number 2" is a position, even where a label is "The number".
  const positions = findPositions(tokens, labels);
  const marks = ({ start, end }: Mention) =>
    end === start + 1 &&
    POSITION_MARKERS.has(tokens[start] ?? "") &&
    positions.some((position) => position.start === end && position.option >= 0 && position.option < labels.length);
  const named = findLabels(tokens, labels).filter((name) => !marks(name));
  const overlap = (a: Mention, b: Mention) => a.start < b.end && b.start < a.end;
  const isMarked = ({ start, end }: Mention) =>
    (POSITION_MARKERS.has(tokens[start - 1] ?? "") && /^\d/.test(tokens[start] ?? "")) || tokens[end] === "one";
  // In "Python 3" and "my savings first", what follows the label is no position.
  const trails = ({ start }: Mention) => named.some(({ end }) => end === start);
  // Beside a label, "on the 3rd" is a date, and "for two" an amount.
  const isDetail = ({ start }: Mention) =>
    named.some(({ by }) => by === "label") && DETAIL_OPENERS.occurIn(tokens.slice(Math.max(0, start - 2), start));
  const counted = positions.filter(
    (position) =>
      !trails(position) &&
      !isDetail(position) &&
      named.every(
        (name) => !overlap(name, position) || (isMarked(position) && isWithin(name, position, labels.length)),
      ),
  );
  const kept = named.filter((name) => counted.every((position) => !overlap(name, position)));
  return [...kept, ...withRuns(counted, tokens, labels.length)].sort((a, b) => a.start - b.start);
}

const isWithin = (name: Mention, position: Mention, count: number) =>
  name.start >= position.start && name.end <= position.end && position.option < count;

/** Turns "the first two" and "1 to 3" into one mention for each option. */
function withRuns(positions: Mention[], tokens: string[], count: number): Mention[] {
  const runAt = (at: number) =>
    ["first", "top", "last"].includes(tokens[at] ?? "") ? FEW.get(tokens[at + 1] ?? "") : undefined;
  return positions.flatMap((position, i) => {
    const previous = positions[i - 1];
    const isRange = previous?.end === position.start - 1 && ["to", "through"].includes(tokens[previous.end] ?? "");
    if (isRange && position.option > previous.option)
      return run(previous.option + 1, position.option - previous.option, { ...position, start: previous.end });
    if (runAt(position.start - 1)) return [];
    const length = runAt(position.start);
    if (!length) return position;
    const from = tokens[position.start] === "last" ? count - length : 0;
    return run(from, length, { ...position, end: position.end + 1 });
  });
}

const run = (from: number, length: number, place: Mention) =>
  Array.from({ length }, (_, i) => ({ ...place, option: from + i }));
