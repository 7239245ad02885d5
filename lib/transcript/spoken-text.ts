import { answerQuery } from "@/lib/clarification/explain/answer-query";
import type { TranscriptStep } from "./step-transcript";

type Model = Parameters<typeof answerQuery>[1];

/** All that Askback says in a step. A person's own question about the card is answered by `model`, if there is one. */
export async function* spokenText(
  { text, footer, query }: TranscriptStep & { type: "say" },
  model: Model | undefined,
  request: Parameters<typeof answerQuery>[2] = {},
): AsyncGenerator<string> {
  if (query && model) {
    yield* answerQuery(query, model, request);
    yield footer;
  } else {
    yield text + footer;
  }
}

export async function wholeText(pieces: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}
