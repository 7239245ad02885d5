import type { Random } from "./random";

const CHOICE = /\(([^()]*)\)/;
const FILLER = /\{(\w+)\}/;
const PIECE = /\[(?:([^\][>]*)>)?([^\][]*)\]/g;

const tidy = (text: string) => text.replace(/ +/g, " ").trim();

/**
 * One request from a line of training text, with and without its missing piece. `(a|b)` is a choice, `{name}` is a
 * filler, `[piece]` is left out of the vague version, and `[vague>piece]` is swapped.
 */
export function expandLine(
  line: string,
  fillers: Map<string, string[]>,
  random: Random,
): { vague: string; whole: string } {
  let text = line;
  while (CHOICE.test(text)) text = text.replace(CHOICE, (_, choices: string) => random.pick(choices.split("|")));
  while (FILLER.test(text))
    text = text.replace(FILLER, (_, name: string) => {
      const choices = fillers.get(name);
      if (!choices)
        throw new Error(`training/templates/fillers.txt has no list called "${name}". Add it, or mend: ${line}`);
      return random.pick(choices);
    });
  return { vague: tidy(text.replace(PIECE, "$1")), whole: tidy(text.replace(PIECE, "$2")) };
}
