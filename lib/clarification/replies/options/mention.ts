/** A place where a reply points at an option. `start` and `end` index its tokens. */
export interface Mention {
  /** Out of range for a position that no option has. */
  option: number;
  start: number;
  end: number;
  by: "label" | "fragment" | "position";
}
