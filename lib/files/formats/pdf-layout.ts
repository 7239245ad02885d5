/** Text at a place on a page. `x` runs along the writing and `y` across it, upwards, whatever the `angle` on the page. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  angle: number;
  isRightToLeft?: boolean;
  /** A form value's field, which is named if no label stands on its line. */
  field?: string;
}

type Line = [Piece, ...Piece[]];

// Distances are in units of the font's size.
const WORD_GAP = 0.15;
const CELL_GAP = 0.9;
const PARAGRAPH_GAP = 1.9;
/** Three lines in a row that are this wide are a column of running text. */
const PROSE_WIDTH = 12;

const leftOf = (line: Line) => line.reduce((least, { x }) => Math.min(least, x), Infinity);
const rightOf = (line: Line) => line.reduce((most, { x, width }) => Math.max(most, x + width), -Infinity);
const isLevel = (a: Piece, b: Piece) => a.angle === b.angle && Math.abs(a.y - b.y) < 0.6 * Math.max(a.size, b.size);

/**
 * Some programs make bold by printing the same text again, a hair to one side. This gives what `piece` adds to `last`,
 * if it is such a copy. PDF.js may have joined a copy to the text beside it.
 */
function afterOverprint(last: Piece, piece: Piece): string | undefined {
  const isNear = (a: number, b: number) => Math.abs(a - b) < Math.min(0.2 * last.size, last.width / 2, piece.width / 2);
  if (isNear(last.x, piece.x) && piece.text.startsWith(last.text)) return piece.text.slice(last.text.length);
  if (isNear(last.x, piece.x) && last.text.startsWith(piece.text)) return "";
  return isNear(last.x + last.width, piece.x + piece.width) && last.text.endsWith(piece.text) ? "" : undefined;
}

function lineText(line: Line): string {
  const share = line.reduce((sum, { text, isRightToLeft }) => sum + (isRightToLeft ? text.length : -text.length), 0);
  const ordered = share > 0 ? line.map((piece) => ({ ...piece, x: -piece.x - piece.width })) : line;
  let text = "";
  let last: Piece | undefined;
  for (const piece of ordered.toSorted((a, b) => a.x - b.x)) {
    const added = last && afterOverprint(last, piece);
    if (added !== undefined) {
      text += added;
      if (added) last = piece;
      continue;
    }
    if (last) {
      const gap = (piece.x - last.x - last.width) / Math.max(piece.size, last.size);
      const isRaised =
        piece.size < 0.85 * last.size &&
        piece.y - last.y > 0.2 * last.size &&
        /\d$/.test(text) &&
        /^\d/.test(piece.text);
      // Text that runs over the next cell must not be glued to it either.
      text += gap > CELL_GAP || gap < -CELL_GAP ? "\t" : gap > WORD_GAP ? " " : isRaised ? "^" : "";
    }
    text += piece.field && !last ? `${piece.field}: ${piece.text}` : piece.text;
    last = piece;
  }
  return text.replace(/ {2,}/g, " ").trim();
}

/** Splits a list wherever an item does not go on from the one before. */
function runsOf<T>(items: T[], goesOn: (before: T, item: T) => boolean): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && goesOn(run.at(-1) ?? run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

const isUnder = (above: Line, line: Line) =>
  !line[0].field &&
  line[0].angle === above[0].angle &&
  line[0].y < above[0].y &&
  leftOf(line) < rightOf(above) + PROSE_WIDTH * line[0].size;

function isProse(block: Line[]): boolean {
  const full = block.filter(
    (line) => rightOf(line) - leftOf(line) > PROSE_WIDTH * line[0].size && !lineText(line).includes("\t"),
  );
  return full.length >= Math.max(3, block.length / 3);
}

/**
 * A page's text. Columns of running text stay in the order in which they were drawn, which is the order to read them.
 * Anything else joins the line that it stands level with, so a table has its rows however it was drawn.
 */
export function layOut(pieces: Piece[]): string {
  const drawn = runsOf(pieces, (before, piece) => isLevel(before, piece));
  const lines: Line[] = [];
  for (const block of runsOf(drawn, isUnder)) {
    const earlier = isProse(block) ? [] : [...lines];
    for (const line of block) {
      const level = earlier.findLast(([first]) => isLevel(first, line[0]));
      if (level) level.push(...line);
      else lines.push(line);
    }
  }
  return lines
    .map((line, at) => {
      const [above = line[0]] = lines[at - 1] ?? [];
      return (Math.abs(above.y - line[0].y) > PARAGRAPH_GAP * line[0].size ? "\n" : "") + lineText(line);
    })
    .join("\n");
}
