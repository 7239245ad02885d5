import { readFileSync } from "node:fs";
import { projectPath } from "@/lib/runtime/project-path";

export const SENSES_FILE = projectPath("weights", "senses.tsv");

/** An English term with several meanings. */
export interface Term {
  /** As it is written in a question: "Mercury", "bass". */
  name: string;
  /** `even`: no sense leads. `leaning`: the first is likely. `clear`: the first is meant in any whole sentence. */
  balance: "even" | "leaning" | "clear";
  /** Likeliest first. A cue is a word that points to its sense. */
  senses: { label: string; description: string; cues: string[] }[];
}

/** A row is the key, the name, the balance, then `label=description=cue words` for each sense. */
function parseRow(row: string): [string, Term] {
  const [key = "", name = "", balance, ...cells] = row.split("\t");
  const senses = cells.map((cell) => {
    const [label = "", description = "", cues = ""] = cell.split("=");
    return { label, description, cues: cues.split(" ").filter(Boolean) };
  });
  return [key, { name, balance: balance === "even" || balance === "leaning" ? balance : "clear", senses }];
}

let terms: Map<string, Term> | undefined;

export function findTerm(text: string): Term | undefined {
  terms ??= new Map(readFileSync(SENSES_FILE, "utf8").trim().split(/\r?\n/).map(parseRow));
  return terms.get(text.toLowerCase());
}
