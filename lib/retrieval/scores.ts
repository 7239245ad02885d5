const NEIGHBOUR = 0.3;
/** This many passages on each side tell what a part of the text is about. */
const REACH = 6;

/** Scores as standard deviations from their mean, so that two kinds can be added. */
export function standardised(scores: number[]): number[] {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const spread = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length) || 1;
  return scores.map((score) => (score - mean) / spread);
}

/** Lets each passage gain from those around it, since its subject is often named just before or after it. */
export function withSurroundings(own: number[], weight = 1): number[] {
  const near = (at: number) => Math.max(0, own[at - 1] ?? 0, own[at + 1] ?? 0);
  const wide = (at: number) =>
    own.slice(Math.max(0, at - REACH), at + REACH + 1).reduce((sum, value) => sum + value, 0) / (2 * REACH + 1);
  return own.map((value, at) => value + NEIGHBOUR * near(at) + weight * wide(at));
}

/** How much a word tells, if `held` of `all` passages have it. */
export const rarity = (held: number, all: number) => Math.log(1 + (all - held + 0.5) / (held + 0.5));

/** The places of `scores`, best first. */
export const bestFirst = (scores: number[]) => [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
