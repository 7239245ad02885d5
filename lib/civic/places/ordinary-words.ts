import { readFile } from "node:fs/promises";
import { projectPath } from "@/lib/runtime/project-path";
import { once } from "../once";

export const ORDINARY_WORDS_FILE = projectPath("weights", "civic-ordinary-words.txt");

/** Place names that are ordinary English too, such as "police" and "reading". Training lists them from WordNet. */
export const loadOrdinaryWords = once(
  async (): Promise<ReadonlySet<string>> => new Set((await readFile(ORDINARY_WORDS_FILE, "utf8")).split("\n")),
);
