import type { Search } from "./create-finder";
import type { ReaderFiles } from "./load-reader";
import type { Passage } from "./passages";

export interface SearchJob {
  type: "search";
  texts: string[];
  search: Search;
  /** Undefined to rank by words alone. */
  reader: ReaderFiles | undefined;
}

export type Job = SearchJob | { type: "meanings"; phrases: string[]; reader: ReaderFiles };
export type ResultOf<Done extends Job> = Done extends SearchJob ? Passage[] : Float32Array[];

/** The process does one job at a time. On the way it asks for the encoder's `words`, and waits for their `vectors`. */
export type ToSearcher = Job | { type: "vectors"; vectors: Float32Array[] };
export type FromSearcher =
  | { type: "words"; words: string[] }
  | { type: "reader_failed"; cause: string }
  | { type: "done"; result: ResultOf<Job> };
