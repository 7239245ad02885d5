import { withoutBreaks } from "../text/tokenize";
import type { Stage } from "../turn";

/** The reply is an option's label: letter for letter, then in any case, then without its punctuation and spaces. */
export const exactLabel: Stage = ({ question, text, tokens, labels, isLong }) => {
  const lowered = text.toLowerCase();
  const line = withoutBreaks(tokens).join(" ");
  const tests = [
    (label: string) => label === text,
    (label: string) => label.toLowerCase() === lowered,
    (_: string, option: number) => !isLong && line !== "" && labels[option]?.join(" ") === line,
    (_: string, option: number) =>
      !isLong && /[a-z]{3}/.test(line) && labels[option]?.join("") === line.replaceAll(" ", ""),
  ];
  for (const test of tests) {
    const selected = question.options.flatMap(({ label }, option) => (test(label.trim(), option) ? option : []));
    if (selected.length === 1) return { intent: "OPTION_SELECTED", selected };
    if (selected.length > 1) return { intent: "UNCLEAR" };
  }
  return undefined;
};
