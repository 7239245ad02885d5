// Replies that point at an option by a detail of its description: "the one with beans", or "it has no beans". Few
// written cards have descriptions, so these cards are made from WordNet's nouns and their definitions.
import { wordsIn } from "@/lib/clarification/replies/stages/exact-label";
import { readFolder, takeWord, type Source } from "../corpus/read-lines";
import type { ReplyRow } from "../corpus/replies";
import { expandLine } from "./expand-line";
import type { Random } from "./random";
import { readWordNet } from "./read-wordnet";

/** WordNet's numbers for animals, artefacts, communication, food, places and people. */
const CATEGORIES = [5, 6, 10, 13, 15, 18];
const QUESTIONS = ["Which one do you mean?", "Do you mean '{a}' or '{b}'?", "Did you mean {a} or {b}?"];
/** Ten plain words or more. A definition that denies something would turn a frame's meaning round. */
const USABLE = /^(?!.*\b(?:not?|without|never)\b)(?:[\w,'-]+ ){9,}[\w'-]+$/;

/** One to four words of a description, ending in one that the other descriptions lack. */
function detailOf(description: string, others: string[], random: Random): string | undefined {
  const [words, shared] = [description.replaceAll(",", "").split(" "), others.flatMap(wordsIn)];
  const ends = words.flatMap((word, at) => (word.length > 3 && !shared.includes(word.toLowerCase()) ? at + 1 : []));
  if (ends.length === 0) return undefined;
  const end = random.pick(ends);
  return words.slice(Math.max(0, end - random.pick([1, 1, 2, 2, 3, 4])), end).join(" ");
}

export function drawDescribedReplies(count: number, random: Random): (ReplyRow & Source)[] {
  const frames = readFolder("templates/described", (lines) => lines.map((frame) => ({ frame })));
  const nouns = [...readWordNet().synsets.values()].flatMap(({ category, lemmas: [label = ""], gloss }) => {
    const description = (gloss.split('; "')[0] ?? "").replace(/[();]/g, "").trim();
    return USABLE.test(description) ? { category, label, description } : [];
  });
  const groups = CATEGORIES.map((wanted) => nouns.filter(({ category }) => category === wanted));

  return Array.from({ length: count }, () => takeWord(random.pick(frames).frame)).flatMap(([does, line]) => {
    const group = random.pick(groups);
    const options = Array.from({ length: does === "with" ? random.pick([2, 2, 3]) : 2 }, () => random.pick(group));
    const [meant = 0, ...others] = random.shuffle([...options.keys()]);
    const described = (at: number) => options[at]?.description ?? "";
    const detail = detailOf(described(meant), others.map(described), random);
    if (!detail) return [];

    const [a = "", b = ""] = options.map(({ label }) => label);
    const question = random.pick(QUESTIONS.slice(0, options.length > 2 ? 1 : undefined));
    return {
      asked: { question: { question: question.replace("{a}", a).replace("{b}", b), type: "chips" as const, options } },
      text: expandLine(line, new Map([["detail", [detail]]]), random).whole,
      marks: [],
      intent: "option",
      selected: does === "with" ? [meant] : others,
      file: "templates-described",
      language: "en",
    };
  });
}
