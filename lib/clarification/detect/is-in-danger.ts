import type { DetectInput } from "./detection";
import { splitWords } from "./text/split-words";
import { DANGER } from "./words/danger";

const EDGE_CHARACTERS = 600;
const RECENT_TURNS = 4;

function soundsDangerous(text: string): boolean {
  const edges =
    text.length > 2 * EDGE_CHARACTERS ? `${text.slice(0, EDGE_CHARACTERS)}. ${text.slice(-EDGE_CHARACTERS)}` : text;
  const words = splitWords(edges).map((word) => word.text);
  return DANGER.test(words.join(" "));
}

/** "How much should I give him?" is urgent too, a turn after "my son can't breathe". */
export function isInDanger({ message, history, answered = [] }: DetectInput): boolean {
  const before = history.slice(-RECENT_TURNS).filter(({ role }) => role === "user");
  return [message, ...answered.map(({ reply }) => reply), ...before.map(({ content }) => content)].some(
    soundsDangerous,
  );
}
