import type { Account } from "../inference/find-account";
import type { Stretch } from "../text/sentences";

/** What follows the problem tends to give its details, and what comes before it the writer's life. */
const BEFORE_COUNTS = 2;

/** The sentences that fit in `length`, in order: the problem, those that say where and who, then the nearest to it. */
export function keySentences({ sentences, problem }: Account, length: number): Stretch[] {
  const centre = sentences.findIndex(({ to }) => to > problem.from);
  const ranked = sentences
    .map((sentence, at) => {
      const isProblem = sentence.from < problem.to && sentence.to > problem.from;
      const distance = at < centre ? (centre - at) * BEFORE_COUNTS : at - centre;
      return { sentence, rank: isProblem ? 0 : sentence.namesParty ? 1 : 1 + distance };
    })
    .sort((a, b) => a.rank - b.rank);

  const kept: Stretch[] = [];
  let room = length;
  for (const { sentence, rank } of ranked) {
    room -= sentence.to - sentence.from + 1;
    if (room < 0 && rank > 0) break;
    kept.push(sentence);
  }
  return kept.sort((a, b) => a.from - b.from);
}
