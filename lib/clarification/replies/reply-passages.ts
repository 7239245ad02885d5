import { MOST_OPTIONS, type Passage } from "@/lib/encoder/passage";
import type { Option, Question } from "@/lib/protocol/question";
import { echoedPart } from "./echoed-part";
import { positionWords } from "./position-words";
import { spellAsTyped } from "./spell-as-typed";

const ROLE_OF_TYPE = {
  chips: "reply_to_choice",
  single_choice: "reply_to_choice",
  open: "reply_to_open",
  location_picker: "reply_to_place",
  yes_no: "reply_to_yes_no",
} as const;

/** The options share this many tokens. */
const OPTION_TOKENS = 280;

/** A question, and the message that it was about. */
export interface Asked {
  request?: string;
  question: Pick<Question, "question" | "type"> & { options: Omit<Option, "value">[] };
}

/** What the encoder reads of a reply and its question. */
export function replyPassages(text: string, { request, question: { question, type, options } }: Asked): Passage[] {
  const shown = options.slice(0, MOST_OPTIONS);
  // An option's text starts with the reply's word for its position, so that "not the last" reads like "not the blue".
  const positions = positionWords(text, shown);
  const spell = spellAsTyped(text);
  return [
    { role: ROLE_OF_TYPE[type], text, mostTokens: 64 },
    { role: "question", text: question, mostTokens: 40 },
    ...(request ? [{ role: "request", text: request, mostTokens: 20 } as const] : []),
    ...(shown.length > 0 ? [{ role: "reply_alone", text, mostTokens: 32 } as const] : []),
    ...shown.map(({ label, description }, index) => ({
      role: `option_${index}` as const,
      text: [positions[index], spell(description ? `${label}: ${echoedPart(description, text)}` : label)]
        .join(" ")
        .trimStart(),
      mostTokens: Math.floor(OPTION_TOKENS / shown.length),
    })),
  ];
}
