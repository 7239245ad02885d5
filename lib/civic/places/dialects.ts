import { readFile } from "node:fs/promises";
import { lazy } from "@/lib/runtime/lazy";
import { projectPath } from "@/lib/runtime/project-path";
import type { Token } from "../text/tokenize";

export const DIALECTS_FILE = projectPath("weights", "dialects.tsv");

/** A softmax regression from a complaint's words to its country: "bins" and "trash" tell the two Birminghams apart. */
export interface Dialects {
  countries: string[];
  /** Each word's weight for each country. */
  weights: Map<string, number[]>;
}

/** The chance of each country that has training text. */
export type CountryChances = Map<string, number>;

/** The row of weights that every text has, which no word can be. */
export const EVERY_TEXT = "*";

export const wordsOf = (tokens: Token[]): string[] => [...new Set([EVERY_TEXT, ...tokens.map(({ key }) => key)])];

export function countryChances({ countries, weights }: Dialects, words: string[]): CountryChances {
  const sums = countries.map((_, at) => words.reduce((sum, word) => sum + (weights.get(word)?.[at] ?? 0), 0));
  const odds = sums.map((sum) => Math.exp(sum - Math.max(...sums)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return new Map(countries.map((country, at) => [country, (odds[at] ?? 0) / total]));
}

export const loadDialects = lazy(async (): Promise<Dialects> => {
  const [[, ...countries] = [], ...rows] = (await readFile(DIALECTS_FILE, "utf8"))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return { countries, weights: new Map(rows.map(([word = "", ...weights]) => [word, weights.map(Number)])) };
});
