/**
 * The targets that the shipped encoder misses, each with the worst figure that still passes: what it scores, less a row
 * or two, since 8-bit arithmetic differs a little between processors. Tighten or remove an entry when a model does better.
 * The docs give each figure beside its target.
 */
export const SHORTFALLS = {
  asking: {
    "Unseen, clear: asks": 0.06,
    "Unseen, clear: asks or offers": 0.18,
    "Unseen, English cards: the right thing": 0.675,
    "Dev, need a question, later turns: asks": 0.5,
    "Dev, English cards: the right thing": 0.64,
    "Dev, English cards: something to tap": 0.37,
    // These two are met, but by less than a row.
    "Unseen, English cards: something to tap": 0.39,
    "Dev, need a question: asks": 0.7,
  },
  "reading replies": {
    "Unseen: right": 0.55,
    "Unseen: wrong": 0.135,
    "Unseen: a wrong yes or a wrong option": 0.025,
    "Unseen, other languages: right": 0.47,
    "Dev: right": 0.7,
    "Dev: wrong": 0.11,
    "Dev: a wrong yes or a wrong option": 0.055,
    "Dev, other languages: right": 0.57,
  },
  "reading complaints": {
    "Unseen: right place": 0.812,
    "Unseen: wrong place with no question": 0.076,
    "Unseen: right target type": 0.915,
    "Unseen, clear: needless questions": 0.26,
    "Dev one-liners, clear: needless questions": 0.176,
  },
};
