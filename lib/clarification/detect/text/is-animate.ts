import { wordSet } from "./phrases";
import type { Word } from "./read-passage";

/** WordNet's files for animals and people: a pet is "he" or "she" too. */
const PEOPLE = 18;
const ANIMATE = new Set([5, PEOPLE]);
const PERSONAL = wordSet("someone somebody anyone anybody mum person people");

export const isAnimate = ({ text, role, entry }: Word): boolean =>
  PERSONAL.has(text) || ((role === "noun" || role === "name") && ANIMATE.has(entry?.category ?? 0));

export const isHuman = ({ text, entry }: Word): boolean => PERSONAL.has(text) || entry?.category === PEOPLE;
