import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { projectPath } from "@/lib/runtime/project-path";

/** `tuning` rows are for calibration and for reading errors. Nobody reads the errors on `unseen` rows. */
export type Split = "train" | "tuning" | "unseen";

/** Where a row comes from. A file is named `NAME.LANGUAGE.txt`. */
export interface Source {
  file: string;
  /** One of the nine languages, `other`, or undefined for a file that mixes them. */
  language: string | undefined;
}

/** The lines of a file under `training`, less blank lines and comments. */
export const readLines = (...file: string[]): string[] =>
  readFileSync(projectPath("training", ...file), "utf8")
    .split(/\r?\n/)
    .filter((line) => line.trim() && !line.startsWith("# "));

/** Parses each file of a folder under `training`. An error names its file. */
export function readFolder<Row>(folder: string, parse: (lines: string[]) => Row[]): (Row & Source)[] {
  const files = readdirSync(projectPath("training", folder)).filter((file) => file.endsWith(".txt"));
  return files.sort().flatMap((file) => {
    const language = file.split(".").at(-2);
    try {
      const source = { file, language: language === "any" ? undefined : language };
      return parse(readLines(folder, file)).map((row) => ({ ...row, ...source }));
    } catch (cause) {
      throw new Error(`training/${folder}/${file}: ${cause instanceof Error ? cause.message : ""}`, { cause });
    }
  });
}

export const readJsonLines = <Row>(file: string): Row[] =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as Row);

/** One row in 25 is for tuning and one is unseen, by a hash of `key`, so a row stays where it is as files grow. */
export function splitOf({ file }: Source, key: string): Split {
  if (file.startsWith("held-out")) return "unseen";
  const lot = createHash("sha256").update(key).digest().readUInt32BE(0) % 25;
  return lot === 0 ? "tuning" : lot === 1 ? "unseen" : "train";
}

/** A line's first word, and the rest. */
export function takeWord(line: string): [word: string, rest: string] {
  const [word = ""] = line.split(" ", 1);
  return [word, line.slice(word.length + 1).trim()];
}

export const withLineBreaks = (text: string): string => text.replaceAll("\\n", "\n");
