import type { Question } from "@/lib/protocol/question";
import type { CardReply, Given, Reading, Reply, ReplyReader } from "./reply";
import { splitAnswers } from "./split-answers";
import { createTurn, type Turn } from "./turn";

type Input = Parameters<ReplyReader["readCard"]>[0];
type ReadTurn = (turn: Turn, useLlm: boolean) => Promise<Reading<Reply>>;
type Read = Reading<Reply> & { turn: Turn };

/** Reads one reply against all of a card's questions. */
export async function readCard(
  { questions, text, useLlm, wayOutOffered }: Input,
  readTurn: ReadTurn,
): Promise<Reading<CardReply>> {
  const turns = questions.map((question) => createTurn(question, text, wayOutOffered));
  const reads: Read[] = [];
  for (const turn of turns) {
    const read = { ...(await readTurn(turn, useLlm && turns.length === 1)), turn };
    // Stopping here keeps a META reply from the encoder. It may yet be about a later question's option.
    if (read.reply.intent === "META") return whole(withOption(read, turns));
    reads.push(read);
  }

  const leaves = reads.find(({ reply, decidedBy }) => decidedBy === "way_out" && reply.intent !== "OPTION_SELECTED");
  if (leaves) return whole(leaves);
  const every = reads.filter(({ decidedBy }) => decidedBy === "way_out");
  if (every.length > 0)
    return { reply: filled(every.map(({ turn, reply }) => [turn.question, reply])), decidedBy: "way_out" };

  const [first, second] = questions;
  const isOneLabel = reads.some(({ decidedBy }) => decidedBy === "exact_label");
  const halves = first && second && !isOneLabel ? splitAnswers([first, second], text) : undefined;
  if (halves) return { reply: filled(halves), decidedBy: "split_answers" };

  const [best] = reads.toSorted((a, b) => rank(a) - rank(b));
  if (!best) return { reply: { intent: "UNCLEAR" }, decidedBy: "fallback" };
  const asksModel = useLlm && turns.length > 1 && best.decidedBy === "fallback";
  return whole(asksModel ? { ...(await readTurn(best.turn, true)), turn: best.turn } : best);
}

/** Which question's reading stands for the card: the lowest. Ties go to the earlier question. */
function rank({ reply, decidedBy, turn }: Read): number {
  if (decidedBy === "fallback") return reply.intent === "ANSWERED" ? 8 : 9;
  if (decidedBy === "exact_label") return 0;
  if (reply.intent === "OPTION_SELECTED") return decidedBy === "named_option" ? 1 : 2;
  if (reply.intent === "ANSWERED") {
    // "My neighbour" answers a choice, where "Portland" names a place.
    const isThing = ["my", "our", "a", "an"].includes(turn.core[0] ?? "");
    return turn.takesText === isThing ? 6 : 5;
  }
  return reply.intent === "UNCLEAR" && decidedBy !== "no_answer" ? 4 : reply.intent === "UNCLEAR" ? 7 : 3;
}

function withOption(read: Read, turns: Turn[]): Read {
  if (read.reply.intent !== "META" || read.reply.about !== undefined) return read;
  const turn = turns.find(
    (other) => other !== read.turn && other.mentions.length === 1 && other.mentions[0]?.by !== "position",
  );
  return turn ? { ...read, turn, reply: { intent: "META", about: turn.mentions[0]?.option } } : read;
}

function whole({ reply, decidedBy, turn: { question } }: Read): Reading<CardReply> {
  if (reply.intent === "OPTION_SELECTED" || reply.intent === "ANSWERED")
    return { reply: filled([[question, reply]]), decidedBy };
  if (reply.intent !== "META") return { reply, decidedBy };
  const about = reply.about === undefined ? {} : { about: { question: question.id, option: reply.about } };
  return { reply: { intent: "META", ...about }, decidedBy };
}

function filled(answers: [Question, Reply][]): CardReply {
  const given = answers.flatMap(([{ id }, reply]): [string, Given][] => {
    if (reply.intent === "OPTION_SELECTED") return [[id, { selected: reply.selected }]];
    return reply.intent === "ANSWERED" ? [[id, { text: reply.text }]] : [];
  });
  const selects = given.some(([, answer]) => "selected" in answer);
  return { intent: selects ? "OPTION_SELECTED" : "ANSWERED", given: Object.fromEntries(given) };
}
