import { AppError } from "@/lib/protocol/app-error";
import { fitMessages, promptBudget } from "../../fit-messages";
import { withoutTools } from "../../without-tools";
import type { Engine } from "./load-engine";
import type { Job } from "./messages";

const SLICE_CHARS = 1000;
const NO_ROOM_FOR_TOOLS = "The tools that are switched on are too many for this model, so it answered without them.";

/** Counts in slices, and scales up once past `enough`, so that a huge file costs no more than one that just fits. */
function countTokens({ model }: Engine, text: string, enough: number): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at += SLICE_CHARS) {
    if (tokens > enough) return Math.ceil((tokens * text.length) / at);
    tokens += model.tokenize(text.slice(at, at + SLICE_CHARS)).length;
  }
  return tokens;
}

function wholePrompt(engine: Engine, { messages, tools = [], think = false }: Job, room: number) {
  const texts = [...messages.map(({ content }) => content), JSON.stringify(tools)];
  const estimate = countTokens(engine, texts.join(""), 2 * room);
  const prompt = estimate < 2 * room ? engine.template.write({ messages, tools, think }) : undefined;
  if (prompt && prompt.tokens.length < room) return { ...prompt, tools, notice: undefined };
  // Clients know an overflow by OpenAI's words for it.
  throw new AppError(
    "invalid_request",
    `This model's maximum context length is ${room + 1} tokens. However, your messages resulted in ` +
      `${prompt?.tokens.length ?? estimate} tokens. Send fewer or shorter messages.`,
  );
}

function fittedPrompt(engine: Engine, { messages, tools: offered = [], think = false }: Job, budget: number) {
  const count = (text: string) => countTokens(engine, text, budget);
  const hasRoom = count(JSON.stringify(offered)) <= budget / 2;
  const tools = hasRoom ? offered : [];
  // A template may add more around the messages than was allowed for.
  for (let allowed = budget; allowed > 0;) {
    const fitted = fitMessages(messages, allowed, count);
    const prompt = engine.template.write({ messages: fitted.messages, tools, think });
    if (prompt.tokens.length <= budget)
      return { ...prompt, tools, notice: hasRoom ? fitted.notice : NO_ROOM_FOR_TOOLS };
    allowed -= Math.max(prompt.tokens.length - budget, budget / 16);
  }
  throw new Error("The request does not fit its context.");
}

/** The conversation as tokens, within `room`, and the tools that it offers. */
export function buildPrompt(engine: Engine, given: Job, room: number) {
  const job = engine.template.callsTools ? given : { ...given, messages: withoutTools(given.messages), tools: [] };
  return job.whole ? wholePrompt(engine, job, room) : fittedPrompt(engine, job, promptBudget(room, job.maxTokens));
}
