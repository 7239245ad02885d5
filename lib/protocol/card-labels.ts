/** A card in another language brings its own labels. This file has no imports, so that the page can load it cheaply. */
export const ENGLISH_LABELS = {
  question: "Question",
  closed: "Closed question",
  yes: "Yes",
  no: "No",
  continue: "Continue",
  skip: "Skip",
  skip_and_guess: "Skip — use your best guess",
  explain: "What do you mean?",
  show_both: "Show both",
  show_all: "Show all",
  best_guess: "Best guess",
  chosen: "Chosen",
  type_below: "Type your answer below.",
  own_words: "Reply in your own words",
  needless: "You didn't need to ask",
  noted: "Noted, thank you",
  answered: "Answered",
  skipped: "Skipped",
  cancelled: "Cancelled",
  unanswered: "Not answered",
  change: "Change",
  answer_now: "Answer now",
  keep: "Keep it as it is",
  add_detail: "Add the detail",
  add_place: "Choose a place",
  answer_again: "Answer again",
  you_added: "You added",
  cancel: "Cancel",
  nationwide: "Nationwide",
  place_hint: "City, state or country",
  places: "Places",
  searching: "Searching…",
  no_place: "No place by that name. Try the nearest town.",
};

export type CardLabels = typeof ENGLISH_LABELS;

export const cardLabels = (card?: { labels?: Record<string, string> } | null): CardLabels => ({
  ...ENGLISH_LABELS,
  ...card?.labels,
});
