import type { ChatModel, ModelMessage, ModelRequest } from "@/lib/models/chat-model";
import type { Clarification } from "@/lib/protocol/clarification";
import { shorten } from "@/lib/protocol/shorten";
import { wordingFor } from "../locales/wording";
import { described, questionText } from "../question-text";

const MAX_SENTENCES = 2;
const MAX_CHARS = 500;
/**
 * The card's own help is at hand, so nobody waits longer than this for a first word, or for the last. On a small
 * computer the embedded model needs about ten seconds just to read the card.
 */
const PATIENCE_MS = { usual: [6000, 20_000], embedded: [20_000, 40_000] };

/** A person's own question about a card, such as "which is cheaper?". */
export interface Query {
  card: Clarification;
  words: string;
  /** What the card itself can say, for when the model says nothing. */
  help: string;
}

/** It is short, and ends with the person's words, so that a small model stays on them. */
function promptFor({ card, words }: Query): ModelMessage[] {
  const wording = wordingFor(card.locale);
  const language = new Intl.DisplayNames("en", { type: "language" }).of(wording.locale);
  const facts = card.questions.flatMap(({ question, options, why, how }) => [
    `You asked: ${question}`,
    options.length > 0 && `The options: ${described(wording, options).join("; ")}`,
    why && `Why you asked: ${why}`,
    how && `How to find out: ${how}`,
  ]);
  const system = [
    `The person wrote: ${shorten(card.original_query, 300)}`,
    ...facts,
    `They now have a question about yours. Answer only that, in one or two short sentences of plain ${language}. ` +
      "Ask nothing, and never tell them to guess.",
  ];
  return [
    { role: "system", content: system.filter(Boolean).join("\n") },
    { role: "user", content: words },
  ];
}

/** Streams the model's first sentences and then the question again. If the model fails or is slow, gives the help. */
export async function* answerQuery(
  query: Query,
  model: Pick<ChatModel, "stream"> & Partial<Pick<ChatModel, "info">>,
  request: Pick<ModelRequest, "signal" | "model" | "owner">,
): AsyncGenerator<string> {
  const stop = new AbortController();
  const signal = request.signal ? AbortSignal.any([request.signal, stop.signal]) : stop.signal;
  const patience = PATIENCE_MS[model.info?.(request.model).kind === "embedded" ? "embedded" : "usual"];
  const [first, last] = patience.map((ms) => setTimeout(() => stop.abort(), ms));
  const segmenter = new Intl.Segmenter(query.card.locale ?? "en", { granularity: "sentence" });
  let written = "";
  let shown = "";
  let isWhole = false;
  try {
    for await (const event of model.stream({
      ...request,
      signal,
      messages: promptFor(query),
      maxTokens: 400,
      temperature: 0.2,
    })) {
      if (event.type === "finish") isWhole = event.reason === "stop";
      if (event.type === "text_was_reasoning") break;
      if (event.type !== "text") continue;
      written = (written + event.text.slice(0, 2 * MAX_CHARS)).replaceAll("**", "").replace(/\s+/g, " ").trimStart();
      const sentences = Array.from(segmenter.segment(written), ({ segment }) => segment);
      const kept = sentences
        .slice(0, MAX_SENTENCES)
        .join("")
        .replace(/[\s*]+$/, "");
      if (kept.length > MAX_CHARS) break;
      if (kept.length > shown.length) {
        clearTimeout(first);
        yield kept.slice(shown.length);
        shown = kept;
      }
      isWhole = sentences.length > MAX_SENTENCES;
      if (isWhole) break;
    }
  } catch {
    // Whatever went wrong, the person still gets the help and the card.
  } finally {
    clearTimeout(first);
    clearTimeout(last);
    stop.abort();
  }
  if (!shown) yield query.help;
  else yield isWhole ? `\n\n${questionText(query.card.questions)}` : `…\n\n${query.help}`;
}
