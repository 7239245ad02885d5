import type { Question } from "@/lib/protocol/question";
import type { CardReply, Given, Reading, Reply, ReplyReader } from "./reply";
import { splitAnswers } from "./split-answers";
import { isBareName } from "./stages/own-words";
import { createTurn, type Turn } from "./turn";

type Input = Parameters<ReplyReader["readCard"]>[0];
/** Runs the cascade: only its rules, as far as the encoder, or all of it. */
export type ReadTurn = (turn: Turn, depth: "rules" | "meaning" | "all") => Promise<Reading<Reply>>;
type Read = Reading<Reply> & { turn: Turn };

/** Reads one reply against all of a card's questions. */
export async function readCard(
  { questions, text, useLlm, wayOutOffered }: Input,
  readTurn: ReadTurn,
): Promise<Reading<CardReply>> {
  const turns = questions.map((question) => createTurn(question, text, wayOutOffered));
  const read = async (turn: Turn, depth: Parameters<ReadTurn>[1]) => ({ ...(await readTurn(turn, depth)), turn });
  const [only, another] = turns;
  if (only && !another) return whole(await read(only, useLlm ? "all" : "meaning"));

  // The rules hear every question first, so that a META reply never reaches the encoder.
  const byRules = await Promise.all(turns.map((turn) => read(turn, "rules")));
  const isOneLabel = byRules.some(({ decidedBy }) => decidedBy === "exact_label");
  const metas = byRules.filter(({ reply }) => reply.intent === "META");
  const meta = metas.find(({ reply }) => "about" in reply) ?? metas[0];
  if (meta && !isOneLabel) return whole(meta);

  const leaves = byRules.find(({ reply, decidedBy }) => decidedBy === "way_out" && reply.intent !== "OPTION_SELECTED");
  if (leaves) return whole(leaves);
  const every = byRules.filter(({ decidedBy }) => decidedBy === "way_out");
  if (every.length > 0)
    return { reply: filled(every.map(({ turn, reply }) => [turn.question, reply])), decidedBy: "way_out" };

  const [first, second] = questions;
  const halves = first && second && !isOneLabel ? splitAnswers([first, second], text) : undefined;
  if (halves) return { reply: filled(halves), decidedBy: "split_answers" };

  const reads = await Promise.all(turns.map((turn) => read(turn, "meaning")));
  const [best] = reads.toSorted((a, b) => rank(a) - rank(b));
  if (!best) return { reply: { intent: "UNCLEAR" }, decidedBy: "fallback" };
  return whole(useLlm && best.decidedBy === "fallback" ? await read(best.turn, "all") : best);
}

/** "My neighbour" answers a choice, where "Portland" names a place. */
const isSomeone = ({ core }: Turn) => ["my", "our", "a", "an"].includes(core[0] ?? "");

/** Which question's reading stands for the card, best first. Ties go to the earlier question. */
const PREFERENCES: ((read: Read) => boolean)[] = [
  ({ decidedBy }) => decidedBy === "exact_label",
  ({ reply, decidedBy }) => reply.intent === "OPTION_SELECTED" && decidedBy === "named_option",
  ({ reply, decidedBy }) => reply.intent === "OPTION_SELECTED" && decidedBy !== "similar_option",
  // To the encoder "Portland" is much like "The landlord", so a name goes to the question that takes one.
  ({ reply, turn }) => reply.intent === "ANSWERED" && turn.takesText && isBareName(turn) && !isSomeone(turn),
  ({ reply }) => reply.intent === "OPTION_SELECTED",
  ({ reply }) => reply.intent !== "ANSWERED" && reply.intent !== "UNCLEAR",
  ({ decidedBy }) => decidedBy === "named_option" || decidedBy === "no_answer",
  ({ decidedBy, turn }) => decidedBy === "own_words" && turn.takesText !== isSomeone(turn),
  ({ reply }) => reply.intent === "ANSWERED",
  () => true,
];
const rank = (read: Read) => PREFERENCES.findIndex((holds) => holds(read));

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
