import { CLOSING_FILLERS, OPENING_FILLERS } from "../words/grammar";
import { BREAK } from "./tokenize";
import { dropLeading, dropTrailing } from "./trim-words";

/** The words of each clause, without "well", "please" and the like. A clause of nothing else is left out. */
export const clausesOf = (tokens: string[]): string[][] =>
  tokens
    .join(" ")
    .split(BREAK)
    .map((clause) => dropTrailing(dropLeading(clause.split(" ").filter(Boolean), OPENING_FILLERS), CLOSING_FILLERS))
    .filter((clause) => clause.length > 0);
