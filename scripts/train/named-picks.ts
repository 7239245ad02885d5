import type { Asked } from "@/lib/clarification/replies/reply-passages";
import { readLines, takeWord } from "../corpus/read-lines";
import type { ReplyRow } from "../corpus/replies";
import { expandLine } from "./expand-line";
import type { Random } from "./random";

const ROWS = 800;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/** Replies that name a label or a position outright. The written replies seldom do, and real ones often. */
export function drawNamedPicks(cards: Asked[], random: Random): ReplyRow[] {
  const lines = readLines("templates", "picks.txt");
  const choices = cards.filter(({ question: { options } }) => options.length > 1 && options.length <= ORDINALS.length);
  return Array.from({ length: ROWS }, () => {
    const [does, line] = takeWord(random.pick(lines));
    const asked = random.pick(choices.filter(({ question }) => does !== "rest" || question.options.length === 2));
    const { options } = asked.question;
    const [a = 0, b = 0] = random.shuffle([...options.keys()]);
    const labelOf = (index: number) => (options[index]?.label ?? "").replace(/[(){}[\]]/g, "").toLowerCase();
    const fillers = { a: labelOf(a), b: labelOf(b), nth: ORDINALS[a] ?? "", n: String(a + 1) };
    const { whole } = expandLine(line, new Map(Object.entries(fillers).map(([name, text]) => [name, [text]])), random);
    const selected = does === "meta" ? [] : does === "ab" ? [a, b] : [a];
    return { asked, text: whole, marks: [], intent: does === "meta" ? "meta" : "option", selected };
  });
}
