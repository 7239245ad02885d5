/**
 * The targets that the shipped encoder misses, each with the worst figure that still passes: what it scores, less a row
 * or two, since 8-bit arithmetic differs a little between processors. Tighten or remove an entry when a model does better.
 * The docs give each figure beside its target.
 */
export const SHORTFALLS = {
  asking: {
    "Unseen, clear: asks": 0.07,
    "Unseen, clear: asks or offers": 0.18,
    "Dev, English cards: the right thing": 0.6,
    "Dev, English cards: something to tap": 0.3,
    // This is met, but by less than a row.
    "Unseen everyday, clear: asks": 0.06,
  },
  "reading replies": {
    "Unseen: right": 0.665,
    "Unseen: a wrong yes or a wrong option": 0.027,
    "Unseen, META: right": 0.86,
    "Unseen, other languages: right": 0.625,
    "Dev: right": 0.79,
    "Dev: a wrong yes or a wrong option": 0.034,
    // These are met, but by less than a row.
    "Dev, META: right": 0.83,
    "Dev, other languages: right": 0.71,
  },
  "reading complaints": {
    "Unseen: right place": 0.815,
    "Unseen: wrong place with no question": 0.085,
    "Unseen: right target type": 0.915,
    "Unseen, clear: needless questions": 0.245,
    "Dev one-liners, clear: needless questions": 0.135,
    "Dev one-liners: right country": 0.86,
    // This is met, but by less than a row.
    "Dev: wrong place with no question": 0.047,
  },
};
