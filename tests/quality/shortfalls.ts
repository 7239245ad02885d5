/**
 * The targets that the shipped encoder misses, each with the worst figure that still passes: what it scores, less a row
 * or two, since 8-bit arithmetic differs a little between processors. Tighten or remove an entry when a model does better.
 * The docs give each figure beside its target.
 */
export const SHORTFALLS = {
  asking: {
    "Unseen, clear: asks": 0.07,
    "Unseen, clear: asks or offers": 0.185,
    "Unseen, English cards: something to tap": 0.38,
    "Dev, English cards: the right thing": 0.62,
    // This is met, but by less than a row.
    "Dev, English cards: something to tap": 0.38,
  },
  "reading replies": {
    "Unseen: right": 0.645,
    "Unseen: wrong": 0.105,
    "Unseen: a wrong yes or a wrong option": 0.031,
    "Unseen, other languages: right": 0.66,
    "Dev: right": 0.725,
    "Dev: wrong": 0.12,
    "Dev: a wrong yes or a wrong option": 0.044,
    "Dev, META: right": 0.81,
    "Dev, other languages: right": 0.64,
  },
  "reading complaints": {
    "Unseen: right place": 0.825,
    "Unseen: wrong place with no question": 0.076,
    "Unseen: right target type": 0.91,
    "Unseen, clear: needless questions": 0.245,
    "Dev one-liners, clear: needless questions": 0.148,
    // This is met, but by less than a row.
    "Dev one-liners: right country": 0.868,
  },
};
