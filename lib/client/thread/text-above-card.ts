import type { Clarification } from "@/lib/protocol/clarification";

/** A message's text also serves API clients, so it repeats what its card says. This takes the repeats off its ends. */
export function textAboveCard(content: string, { heading, intro, questions }: Clarification): string {
  let text = content.trimEnd();
  for (const said of [heading, intro, ...questions.map(({ question }) => question)].reverse()) {
    if (said && text.endsWith(said)) text = text.slice(0, text.length - said.length).trimEnd();
  }
  for (const opening of [heading, intro]) {
    if (opening && text.startsWith(opening)) text = text.slice(opening.length).replace(/^[.:]?\s*/, "");
  }
  return text;
}
