import { cityAndState } from "../places/city-and-state";
import { rankAreas } from "../places/rank-areas";
import { ENGLISH_SPEAKING } from "../places/place-names";
import { FUNCTION_WORDS } from "../text/function-words";
import { wordSet } from "../text/word-set";
import type { Signs } from "./gather-signs";
import { WORD_CLASS_TABLE } from "./word-classes";
import type { KindOf } from "./word-kinds";
import { WASHINGTON } from "./terms";

const STEM_LETTERS = 5;
/** A demand for a rule that opens with one of these is usually for the nation. */
const RULE_MAKING = wordSet(`
  ban allow make require introduce legalize legalise abolish repeal recognize recognise declare grant give exempt mandate
  reform amend end scrap let ensure establish create raise lower increase reduce change pass oblige compel force all
`);

/** The words of a complaint, with each name replaced by its kind, so that what is learnt of one town holds for all. */
function maskedWords({ tokens, mentions, organizations }: Signs): string[] {
  const words = tokens.map(({ bare }) => (/^\d/.test(bare) ? "<number>" : bare));
  const mask = (start: number, end: number, kind: string) =>
    words.fill("", start, end).fill(`<${kind}>`, start, start + 1);
  for (const { start, end, areas } of mentions) {
    const ranked = rankAreas(areas, {});
    const [area] = ranked;
    if (!area) continue;
    if (cityAndState(ranked) || area.id === WASHINGTON) {
      mask(start, end, "place");
      continue;
    }
    const abroad = !ENGLISH_SPEAKING.has(area.country);
    mask(start, end, `${abroad ? "foreign-" : ""}${area.level.replace("county", "city")}`);
  }
  for (const { start, end, value } of organizations) {
    mask(start, end, value.kind === "government" ? `government-${value.scope}` : value.kind);
  }
  return words.filter(Boolean);
}

/** What is learnt of one disease or animal holds for the others. A word of no kind is taken for a name. */
function addWordKinds(features: Map<string, number>, words: string[], weight: number, kindOf: KindOf): void {
  for (const [index, word] of words.entries()) {
    if (word.startsWith("<") || FUNCTION_WORDS.has(word) || word.length < 3) continue;
    const kind = kindOf(word);
    const field = kind?.split("/")[0] ?? "name";
    features.set(`field:${field}`, weight * 0.4);
    if (index === 0) features.set(`opens:${field}`, 0.6);
    if (kind) features.set(`kind:${kind}`, weight * 0.6);
    else {
      features.set(`p:${words[index - 1] ?? "^"} <name>`, 0.7);
      features.set(`p:<name> ${words[index + 1] ?? "$"}`, 0.7);
    }
  }
}

/** Word and word-pair n-grams, word beginnings, and what the word lists found. */
export function featuresOf(signs: Signs, kindOf: KindOf): Map<string, number> {
  const words = maskedWords(signs);
  const features = new Map<string, number>([["bias", 1]]);
  // Scaled, so that a long complaint is not more certain merely for being long.
  const wordWeight = Math.min(1, Math.sqrt(10 / (words.length || 1)));
  for (const [index, word] of words.entries()) {
    const isName = word.startsWith("<") && word !== "<number>";
    features.set(`w:${word}`, isName ? 1.5 : wordWeight * (FUNCTION_WORDS.has(word) ? 0.5 : 0.7));
    features.set(`p:${words[index - 1] ?? "^"} ${word}`, wordWeight * 0.6);
    if (!isName && !FUNCTION_WORDS.has(word))
      features.set(`s:${word.slice(0, STEM_LETTERS).replace(/s$/, "")}`, wordWeight * 0.7);
  }
  addWordKinds(features, words, wordWeight, kindOf);
  if (signs.unlisted) features.set("unlisted", 1.5);
  if (signs.terms.some(({ value }) => value.countries?.[0] === "GB")) features.set("british", 1);
  features.set(`length:${Math.min(4, Math.floor(words.length / 3))}`, 0.6);
  if (RULE_MAKING.has(words[0] ?? "")) features.set("demand", 1);
  if (words.length <= 3) features.set("short", 1);
  for (const { value } of WORD_CLASS_TABLE.scan(signs.tokens)) {
    features.set(`class:${value}`, features.has(`class:${value}`) ? 1.5 : 1);
  }
  for (const kind of signs.parties) features.set(`party:${kind}`, 1);
  const topics = signs.topics.map(({ name }) => name);
  for (const [rank, name] of topics.entries()) features.set(`topic:${name}`, rank === 0 ? 1 : 0.5);
  // A topic that is open by itself, such as schools, is settled once a place or a government is named.
  const anchored =
    signs.mentions.length > 0 ||
    signs.organizations.some(({ value }) => value.kind === "government") ||
    signs.terms.some(({ value }) => value.scope ?? value.place);
  if (anchored) features.set("anchored", 1);
  else
    for (const [rank, name] of (topics.length > 0 ? topics : ["none"]).entries())
      features.set(`only:${name}`, rank === 0 ? 1 : 0.5);
  for (const { value: term } of signs.terms) {
    if (term.scope) features.set(`term:${term.scope}`, 1.5);
    if (term.foreign) features.set("term:foreign", 1);
    if (term.lawmaking) features.set("term:lawmaking", 1);
  }
  return features;
}
