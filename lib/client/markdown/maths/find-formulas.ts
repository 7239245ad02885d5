import { isMaths } from "./is-maths";

/** Far longer than a real formula. It bounds the search for a closer that is not there. */
const MAX_CHARS = 5000;
const NEARBY_CHARS = 40;

const OPENER = /(?<!(?<!\\)\$)\$\$?(?!\$)|\\[([]|\\begin\{(?:equation|align|alignat|gather)\*?\}/y;
const CLOSERS: Record<string, string> = { "\\(": "\\)", "\\[": "\\]" };
/** Whatever could end a formula. An escape is taken whole, so `\$` and `\\[2pt]` end nothing. */
const STOP = /\$+|\\(?:begin|end)\{[a-z]+\*?\}|\\.|\n/g;
/** Code, addresses and escapes come first or whole, so that they are passed over. */
const LANDMARK = /(?<!`)(`+)(?!`).{1,500}?(?<!`)\1(?!`)|https?:\/\/[^\s)|]*|\$+|\\./g;

export interface Formula {
  start: number;
  end: number;
  /** How many characters at either end are delimiters. An environment keeps its own. */
  fence: number;
  isDisplay: boolean;
}

function closerAt(rest: string, opener: string, closer: string): number {
  const isInline = opener === "$" || opener === "\\(";
  for (const { 0: stop, index } of rest.matchAll(STOP)) {
    if (stop === closer) return index;
    if (stop === opener || (stop.startsWith("$") && stop.length > closer.length)) break;
    if (stop === "\n" && (opener === "$" || (isInline && /^\n[ \t\r>]*\n/.test(rest.slice(index))))) break;
  }
  return -1;
}

/** The formula that opens at `start`, if one does and it is closed. */
export function formulaAt(source: string, start: number): Formula | undefined {
  OPENER.lastIndex = start;
  const opener = OPENER.exec(source)?.[0];
  if (!opener) return undefined;
  const closer = CLOSERS[opener] ?? opener.replace("begin", "end");
  const from = start + opener.length;
  const length = closerAt(source.slice(from, from + MAX_CHARS), opener, closer);
  if (length < 0) return undefined;

  const end = from + length + closer.length;
  const tex = source.slice(from, from + length);
  const before = source.slice(Math.max(0, start - NEARBY_CHARS), start);
  const after = source.slice(end, end + NEARBY_CHARS);
  const isAlone = /(?:^|\n)[ \t>]*$/.test(before) && /^[.,;。，]?[ \t\r]*(?:\n|$)/.test(after);
  if (!isMaths({ opener, tex, before: before.slice(-1), after: after.charAt(0), isAlone })) return undefined;

  const isEnvironment = opener.length > 2;
  const canDisplay = opener === "$$" || opener === "\\[";
  const isDisplay = isEnvironment || (canDisplay && (isAlone || /\n|\\tag\b|\\begin\{(?:ali|equ|gat)/.test(tex)));
  return { start, end, fence: isEnvironment ? 0 : opener.length, isDisplay };
}

export interface Stretch {
  kind: "formula" | "code";
  start: number;
  end: number;
}

/** The formulas and code spans that start between two offsets. */
export function* stretchesIn(source: string, from = 0, to = source.length): Generator<Stretch> {
  const text = source.slice(from, to);
  const landmarks = new RegExp(LANDMARK);
  for (let found; (found = landmarks.exec(text));) {
    const start = from + found.index;
    if (found[1]) yield { kind: "code", start, end: start + found[0].length };
    const formula = formulaAt(source, start);
    if (!formula) continue;
    yield { kind: "formula", start, end: formula.end };
    landmarks.lastIndex = formula.end - from;
  }
}

export const formulasIn = (source: string, from?: number, to?: number) =>
  [...stretchesIn(source, from, to)].filter(({ kind }) => kind === "formula");
