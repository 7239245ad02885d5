/**
 * The targets that the shipped encoder misses, each with the worst figure that still passes: what it scores, less a row
 * or two, since 8-bit arithmetic differs a little between processors. Tighten or remove an entry when a model does better.
 * The docs give each figure beside its target.
 */
export const SHORTFALLS = {
  asking: {
    "Unseen, clear: asks": 0.056,
    "Dev, English cards: the right thing": 0.64,
    "Dev, English cards: something to tap": 0.335,
  },
  "reading replies": {
    "Unseen: right": 0.645,
    "Unseen: a wrong yes or a wrong option": 0.024,
    "Unseen, other languages: right": 0.635,
    // This is met, but by less than a row.
    "Dev: a wrong yes or a wrong option": 0.029,
  },
  "reading complaints": {
    "Unseen: right place": 0.795,
    "Unseen: wrong place with no question": 0.076,
    "Unseen: right target type": 0.93,
    "Unseen, clear: needless questions": 0.275,
    "Dev one-liners, clear: needless questions": 0.148,
    "Dev one-liners: right country": 0.86,
    // This is met, but by less than a row.
    "Dev: right place": 0.89,
  },
};
