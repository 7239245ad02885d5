/**
 * The targets that the shipped encoder misses, each with the worst figure that still passes: what it scores, less a row
 * or two, since 8-bit arithmetic differs a little between processors. Tighten or remove an entry when a model does better.
 * The docs give each figure beside its target.
 */
export const SHORTFALLS = {
  asking: {
    "Unseen, clear: asks": 0.056,
    "Dev, English cards: the right thing": 0.64,
    // This is met, but by little more than a row.
    "Dev, English cards: something to tap": 0.385,
  },
  "reading replies": {
    "Unseen: right": 0.64,
    "Unseen, other languages: right": 0.63,
    // These are met, but by a row or two.
    "Unseen, META: right": 0.87,
    "Dev: a wrong yes or a wrong option": 0.024,
  },
  "reading complaints": {
    "Unseen: right place": 0.8,
    "Unseen: wrong place with no question": 0.071,
    "Unseen: right target type": 0.93,
    "Unseen, clear: needless questions": 0.25,
    "Dev one-liners, clear: needless questions": 0.148,
    // These are met, but by less than a row.
    "Dev one-liners: right country": 0.865,
    "Dev: a right office in the first two": 0.94,
  },
};
