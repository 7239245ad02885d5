import type { Code } from "micromark-util-types";

/** The whole text that is being parsed. The parser's own states cannot look ahead without side effects. */
export type Source = () => string;

export const codeOf = (character: string) => character.charCodeAt(0);

/** The parser gives line endings the codes -5 to -3. */
export const isLineEnding = (code: Code) => code !== null && code < -2;

export function lineEnd(source: string, from: number): number {
  const end = source.indexOf("\n", from);
  return end < 0 ? source.length : end;
}
