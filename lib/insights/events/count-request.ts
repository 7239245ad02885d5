import type { Trial } from "../experiment/assignment";
import type { Counts, Tally } from "../tally";
import type { Event } from "./to-event";

/** Past these the person has walked away, and one such wait would swamp a mean. */
const LONGEST_ANSWER_MS = 120_000;
const LONGEST_ACCEPTANCE_MS = 1_800_000;

type Request = Event & { type: "request" };
type Reply = Event & { type: "reply" };

interface Card {
  kind: string;
  at: number;
  closing: Reply | undefined;
}

/** What one request adds to the tallies of the day on which it was made, and to the experiment's. */
export interface Contribution {
  at: number;
  tally: Tally;
  trial?: Trial & { tally: Tally };
}

const wait = (from: number, to: number, longest: number) => Math.min(longest, Math.max(0, to - from));
const leadsToAnswer = ({ closing }: Card) => closing?.outcome === "answered" || closing?.outcome === "skipped";
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Questions and closing replies are paired by their order and not by their times, since servers' clocks differ. */
function cardsOf(request: Request, events: Event[], replies: Reply[]): Card[] {
  const closings = replies.filter(({ outcome }) => outcome !== null);
  const first = request.outcome === "asked" && request.kind ? [{ kind: request.kind, at: request.at }] : [];
  const later = events.flatMap((event) => (event.type === "asked" ? [event] : []));
  return [...first, ...later].map(({ kind, at }, index) => ({ kind, at, closing: closings[index] }));
}

function countQuestions(cards: Card[], replies: Reply[], needless: boolean): Counts {
  if (cards.length === 0) return {};
  const waits = cards.filter(leadsToAnswer).map(({ at, closing }) => wait(at, closing?.at ?? at, LONGEST_ANSWER_MS));
  const counts: Counts = {
    asked: 1,
    skipped: Number(replies.some(({ outcome }) => outcome === "skipped")),
    meta: Number(replies.some(({ intent }) => intent === "META")),
    way_out: Number(replies.some(({ wayOut }) => wayOut)),
    needless: Number(needless),
    preselected: sum(replies.map(({ preselected }) => preselected)),
    right: sum(replies.map(({ right }) => right)),
    waits: Number(waits.length > 0),
    wait_ms: sum(waits),
  };
  for (const { stage } of replies) counts[`stage:${stage}`] = (counts[`stage:${stage}`] ?? 0) + 1;
  return counts;
}

/** Empty while there is nothing to accept: a question is open or was dropped, or the answer failed. */
function countResult(request: Request, events: Event[], cards: Card[]): Counts {
  const has = (type: Event["type"]) => events.some((event) => event.type === type);
  const result = (accepted: boolean): Counts => {
    const clarified = Number(cards.some(({ closing }) => closing?.outcome === "answered"));
    return { results: 1, accepted: Number(accepted), clarified, clarified_accepted: accepted ? clarified : 0 };
  };

  const redone = has("regenerated") || has("corrected") || has("tapped");
  if (request.mode === "chat" && cards.every(leadsToAnswer)) {
    const markedDown = events.some((event) => event.type === "rated" && event.rating === "down");
    if (markedDown || redone || has("stopped")) return result(false);
    const lastTry = events.findLast(({ type }) => type === "failed" || type === "retried");
    return lastTry?.type === "failed" ? {} : result(true);
  }
  if (request.mode !== "civic" || !has("civic_result")) return {};
  const last = events.findLast(({ type }) => type === "civic_accepted" || type === "civic_unaccepted");
  if (last?.type !== "civic_accepted") return result(false);
  return {
    ...result(!redone && !has("civic_edited") && !last.trimmed),
    acceptances: 1,
    acceptance_ms: wait(request.at, last.at, LONGEST_ACCEPTANCE_MS),
  };
}

/** What took the place of a question. An offer does not count if the model went on to ask, since nobody saw it. */
function countUnasked({ outcome }: Request, events: Event[], cards: Card[]): Counts | undefined {
  if (outcome === "assumed" || outcome === "withheld") return { [outcome]: 1 };
  if (outcome !== "offered" || cards.length > 0) return undefined;
  return { offered: 1, tapped: Number(events.some(({ type }) => type === "tapped")) };
}

/** Nothing until the request itself has arrived, which from another server can be after what followed it. */
export function countRequest(events: Event[]): Contribution | undefined {
  const request = events.find((event) => event.type === "request");
  if (!request) return undefined;
  const { at, mode, kind, trial } = request;
  const replies = events.filter((event) => event.type === "reply");
  const needless = events.flatMap((event) => (event.type === "needless" ? [event] : []));
  const cards = cardsOf(request, events, replies);
  const result = countResult(request, events, cards);
  const unasked = countUnasked(request, events, cards);
  const hurried = request.hurried && { hurried: 1 };

  // Skipping an action's question cancels the action. Any other skip gets the best guess.
  const guessed = (among: Card[]) =>
    mode !== "action" && among.some(({ closing }) => closing?.outcome === "skipped") ? { assumed: 1 } : undefined;

  const tally: Tally = {
    [mode]: {
      requests: 1,
      ...hurried,
      ...(unasked ?? guessed(cards)),
      ...countQuestions(cards, replies, needless.length > 0),
      ...result,
    },
  };
  if (kind && unasked) tally[`${mode}/${kind}`] = { ...unasked, ...result };
  for (const card of cards) {
    const same = (other: { kind: string }) => other.kind === card.kind;
    const questions = countQuestions(cards.filter(same), replies.filter(same), needless.some(same));
    tally[`${mode}/${card.kind}`] = { ...guessed(cards.filter(same)), ...questions, ...result };
  }

  // A question that is never answered counts against asking. Leaving it out would flatter that arm.
  const judged = { requests: 1, accepted: result.accepted };
  return {
    at,
    tally,
    trial: trial && { ...trial, tally: { [`${trial.arm}/all`]: judged, [`${trial.arm}/${mode}`]: judged } },
  };
}
