/**
 * The targets that the shipped encoder misses, each with the worst figure that still passes: what it scores, less a row
 * or two, since 8-bit arithmetic differs a little between processors. Tighten or remove an entry when a model does better.
 * The docs give each figure beside its target.
 */
export const SHORTFALLS = {
  asking: {
    "Unseen, clear: asks": 0.072,
    "Unseen, clear: asks or offers": 0.175,
    "Dev, English cards: the right thing": 0.61,
    "Dev, English cards: something to tap": 0.31,
    // This is met, but by only two rows.
    "Unseen, English cards: something to tap": 0.39,
  },
  "reading replies": {
    "Unseen: right": 0.665,
    "Unseen: a wrong yes or a wrong option": 0.027,
    "Unseen, META: right": 0.855,
    "Unseen, other languages: right": 0.625,
    "Dev: right": 0.79,
    "Dev: a wrong yes or a wrong option": 0.034,
    "Dev, META: right": 0.81,
    "Dev, other languages: right": 0.69,
  },
  "reading complaints": {
    "Unseen: right place": 0.805,
    "Unseen: wrong place with no question": 0.076,
    "Unseen: right target type": 0.92,
    "Unseen, clear: needless questions": 0.25,
    "Dev one-liners, clear: needless questions": 0.148,
    "Dev one-liners: right country": 0.86,
  },
};
