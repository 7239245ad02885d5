import { wordSet } from "../text/word-set";

export const DATE_WORDS = wordSet(`
  january february march april may june july august september october november december
  monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight weekend week month
`);
