import { readFileSync } from "node:fs";
import { fold } from "@/lib/protocol/search-terms";
import { projectPath } from "@/lib/runtime/project-path";

const EDGE_CHARACTERS = 600;
const EMERGENCY_NUMBER = /^(?:911|999|112|988)[!?. ]{0,9}$/;

/** Without letter case, accents or punctuation, and with a space on each side of every word and ideograph. */
const spaced = (text: string) =>
  ` ${fold(text)
    .replace(/['’]/g, "")
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, " $& ")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim()} `;

let phrases: string[] | undefined;

const readPhrases = () =>
  readFileSync(projectPath("catalogue", "danger.txt"), "utf8")
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"))
    .flatMap((line) => line.split(", "))
    .map(spaced);

/** A few fixed phrases that back up the encoder's check for danger, and work even when it is off. */
export function statesDanger(text: string): boolean {
  const edges = spaced(`${text.slice(0, EDGE_CHARACTERS)} ${text.slice(EDGE_CHARACTERS).slice(-EDGE_CHARACTERS)}`);
  return EMERGENCY_NUMBER.test(text) || (phrases ??= readPhrases()).some((phrase) => edges.includes(phrase));
}
