import type { ModelMessage } from "./chat-model";
import { cutText, type CountTokens } from "./cut-text";

const ROLE_TOKENS = 6;
const IMAGE_TOKENS = 1000;
/** Less of a message than this is no use. */
const LEAST_TOKENS = 64;

const NOTICES = {
  newest: "Your message, with any files, was too long for this model, so part of the middle was cut to fit.",
  system: "The instructions and notes were too long for this model, so they were cut to fit.",
  dropped: "This conversation is too long for this model, so it did not see the oldest messages.",
  steps: "The request and what its tools returned were too long for this model, so they were cut to fit.",
  earlier: "Your earlier message, with any files, was too long for this model, so it was cut to fit.",
};

export interface Fitted {
  messages: ModelMessage[];
  tokens: number;
  notice?: string | undefined;
}

interface Sized {
  message: ModelMessage;
  tokens: number;
  cut?: boolean;
}

/** What cannot be cut. A call's arguments must stay whole JSON, which takes about three characters a token. */
const overhead = ({ images = [], calls }: ModelMessage) =>
  ROLE_TOKENS + IMAGE_TOKENS * images.length + (calls ? Math.ceil(JSON.stringify(calls).length / 3) : 0);
const total = (items: Sized[]) => items.reduce((sum, item) => sum + item.tokens, 0);

/** Short messages stay whole, and the long ones share what is left. */
function share(items: Sized[], room: number, count: CountTokens): Sized[] {
  const shared = new Map<Sized, Sized>();
  let left = room;
  for (const item of items.toSorted((a, b) => a.tokens - b.tokens)) {
    const { message } = item;
    const allowed = Math.max(LEAST_TOKENS, Math.floor(left / (items.length - shared.size)) - overhead(message));
    const content = cutText(message.content, allowed, count);
    const tokens = count(content) + overhead(message);
    shared.set(item, { message: { ...message, content }, tokens, cut: content !== message.content });
    left -= tokens;
  }
  return items.map((item) => shared.get(item) ?? item);
}

/**
 * Drops old turns in steps of `step` tokens. The start then stays put for several turns, so the model can reuse what it
 * has read, where dropping one turn at a time would have it read everything again for each answer.
 */
function recentTurns(history: Sized[], room: number, step: number, count: CountTokens): Sized[] {
  const excess = total(history) - room;
  if (excess <= 0) return history;
  const toDrop = Math.ceil(excess / step) * step;
  let dropped = 0;
  for (const [index, item] of history.entries()) {
    if (dropped >= toDrop && item.message.role === "user") return history.slice(index);
    dropped += item.tokens;
  }
  // The last turn is what a follow-up refers to, so part of it is better than none.
  const lastTurn = history.slice(
    Math.max(
      0,
      history.findLastIndex((item) => item.message.role === "user"),
    ),
  );
  const kept = share(lastTurn, room, count);
  return total(kept) <= room ? kept : [];
}

/** Fits a conversation into `budget` tokens. The system messages and the newest message come first, then recent turns. */
export function fitMessages(messages: ModelMessage[], budget: number, count: CountTokens): Fitted {
  const sized = messages.map((message) => ({ message, tokens: count(message.content) + overhead(message) }));
  if (total(sized) <= budget) return { messages, tokens: total(sized) };

  // A tool's result is no use without its call, or the request that led to it.
  const isInSteps = messages.at(-1)?.role === "tool";
  const newest = sized.slice(isInSteps ? messages.findLastIndex(({ role }) => role === "user") : -1);
  const earlier = sized.slice(0, -newest.length);
  const isSystem = (item: Sized) => item.message.role === "system";
  const needed = share([...earlier.filter(isSystem), ...newest], budget, count);
  const turns = earlier.filter((item) => !isSystem(item));
  const history = recentTurns(turns, budget - total(needed), Math.max(1, Math.floor(budget / 3)), count);
  const kept = [...needed.slice(0, -newest.length), ...history, ...needed.slice(-newest.length)];

  let notice = history.length < turns.length ? NOTICES.dropped : undefined;
  if (history[0]?.cut) notice = NOTICES.earlier;
  if (needed.some((item) => item.cut)) notice = needed.at(-1)?.cut ? NOTICES.newest : NOTICES.system;
  if (isInSteps && needed.slice(-newest.length).some((item) => item.cut)) notice = NOTICES.steps;
  return { messages: kept.map((item) => item.message), tokens: total(kept), notice };
}

/** What is left of a context for the prompt, once the answer has its room. */
export function promptBudget(contextTokens: number, maxTokens: number | undefined): number {
  return Math.floor(contextTokens - Math.min(maxTokens ?? Math.min(contextTokens / 4, 8192), contextTokens / 2));
}
