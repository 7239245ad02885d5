/** A page, a sheet or a slide. A document that has none is one section with no label. */
export interface Section {
  label?: `Page ${number}` | `Slide ${number}` | `Sheet: ${string}`;
  text: string;
}

/** What was read from a file. Each of `gaps` is a sentence about something that was not. */
export interface Reading {
  sections: Section[];
  gaps: string[];
}

export type Failure = "encrypted" | "broken" | "archive" | "old_office" | "binary" | "slow" | "large";
export type Outcome = Reading | { failure: Failure };
