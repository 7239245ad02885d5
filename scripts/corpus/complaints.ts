import { parseMarks, type MarkedText, type Signs } from "./marked-text";
import { readFolder, splitOf, takeWord, withLineBreaks } from "./read-lines";

export interface ComplaintRow extends MarkedText {
  /** The best guess is first. More than one means that a careful reader could not tell. */
  scopes: string[];
  targets: string[];
  /** Undefined in a row that has no marks either. */
  topic: string | undefined;
}

export const COMPLAINT_SIGNS = {
  problem: ["{", "}"],
  problem_place: ["[", "]"],
  home: ["^", "^"],
  blamed: ["<", ">"],
} satisfies Signs;

/** `local/state government roads text, with its marks` */
export function parseComplaint(line: string): ComplaintRow {
  const [scopes, afterScopes] = takeWord(line);
  const [targets, afterTargets] = takeWord(afterScopes);
  const [topic, text] = takeWord(afterTargets);
  if (!text) throw new Error(`This row needs a scope, a target, a topic and a text: ${line}`);
  return {
    ...parseMarks(withLineBreaks(text), COMPLAINT_SIGNS),
    scopes: scopes.split("/"),
    targets: targets.split("/"),
    topic: topic === "?" ? undefined : topic,
  };
}

export const readComplaints = () =>
  readFolder("complaints", (lines) => lines.map(parseComplaint)).map((row) => ({
    ...row,
    split: splitOf(row, row.text),
  }));
