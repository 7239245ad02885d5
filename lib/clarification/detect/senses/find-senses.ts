import type { Option } from "@/lib/protocol/question";
import { makeOption } from "../make-question";
import { sortedTable } from "../text/sorted-table";

export const SENSES_FILE = "senses.tsv";

export interface Term {
  /** As it is written in a question: "Mercury", "bass". */
  name: string;
  /** `even`: no sense leads. `leaning`: the first is likely. `clear`: the first is meant in any whole sentence. */
  balance: "even" | "leaning" | "clear";
  senses: (Option & { cues: string[] })[];
}

const table = sortedTable(SENSES_FILE);

/** A row is the name, the balance, then `label=description=cue words` for each sense, likeliest first. */
export function findSenses(key: string): Term | undefined {
  const [name, balance, ...cells] = table(key)?.split("\t") ?? [];
  if (!name) return undefined;
  const senses = cells.map((cell) => {
    const [label = "", description = "", cues = ""] = cell.split("=");
    return { ...makeOption(label, description), cues: cues.split(" ").filter(Boolean) };
  });
  return { name, balance: balance === "even" || balance === "leaning" ? balance : "clear", senses };
}
