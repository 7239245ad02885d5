/** How an answer cites its sources: [1], or [1, 2]. */
export const CITATION = /\[\d+(?:, ?\d+)*]/g;
