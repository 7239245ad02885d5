import type { Head, Tag } from "@/lib/encoder/encoder";
import type { Passage } from "@/lib/encoder/passage";
import type { Tokenize } from "@/lib/encoder/tokenize";
import type { Mark } from "../corpus/marked-text";
import { LABELS } from "./labels";

/** What the encoder should say of some passages. Whatever is left out counts for nothing in training. */
export interface Example {
  passages: Passage[];
  /** The right class, or every plausible one with the best first. */
  heads?: Partial<Record<Head, string | string[]>>;
  /** Whether each option is picked. */
  options?: boolean[];
  /** The tags that this example labels. A token outside their marks does not have them. */
  tags?: Tag[];
  marks?: Mark[];
}

/** The best guess weighs this much, where each other plausible class weighs 1. */
const BEST_GUESS = 1.25;

function sharesOf(head: Head, classes: string[]): Record<string, number> {
  const unknown = classes.find((name) => !LABELS.heads[head].includes(name));
  if (unknown) throw new Error(`"${unknown}" is no class of the ${head} head. Mend the rows that use it.`);
  const total = BEST_GUESS + classes.length - 1;
  return Object.fromEntries(classes.map((name, index) => [name, (index === 0 ? BEST_GUESS : 1) / total]));
}

/** An example as the line that the trainer reads. */
export function toLine({ passages, heads = {}, options = [], tags = [], marks = [] }: Example, tokenize: Tokenize) {
  const { ids, roles, main } = tokenize(passages);
  const labelled = (Object.entries(heads) as [Head, string | string[] | undefined][]).flatMap(([head, classes]) =>
    classes ? [[head, sharesOf(head, [classes].flat())] as const] : [],
  );
  const marked = (tag: Tag) =>
    main.map(({ start, end }) =>
      Number(marks.some((mark) => mark.tag === tag && start < mark.end && end > mark.start)),
    );
  return JSON.stringify({
    ids,
    roles,
    heads: Object.fromEntries(labelled),
    options: options.map(Number),
    tags: Object.fromEntries(tags.map((tag) => [tag, marked(tag)])),
  });
}
