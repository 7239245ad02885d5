import type { Question } from "@/lib/protocol/question";
import type { CardReply, Given, Reading, Reply, ReplyReader } from "./reply";
import { SHORT_REPLY, takesText, type TypedReply, type Unsure, type Verdict } from "./stage";

type Input = Parameters<ReplyReader["readCard"]>[0];
type Decided = Verdict & Reading<Reply>;
/** How a reply was read against one of the card's questions. */
type Read = Decided & { question: Question };

/** The three steps of reading a reply to one question. */
export interface Cascade {
  byRule(typed: TypedReply): Decided | undefined;
  byEncoder(typed: TypedReply): Promise<Decided | Unsure>;
  lastResort(typed: TypedReply, unsure: Unsure, useLlm: boolean): Promise<Decided>;
}

/** Read against a choice, a town's bare name can look like a pick. So a pick must be this sure to outweigh an answer. */
const PICK_OVER_ANSWER = 0.93;

const picks = ({ reply }: Decided) => reply.intent === "OPTION_SELECTED";
const answers = ({ reply }: Decided) => reply.intent === "ANSWERED";

/** The card's reading. The first of `reads` gives its intent, and each gives its own question's answer. */
function asCard(first: Read, ...others: Read[]): Reading<CardReply> {
  const { reply, question, decidedBy, paused, urgent, span } = first;
  const reading = { decidedBy, paused, urgent, span };
  if (reply.intent === "META") {
    const about = reply.about === undefined ? undefined : { question: question.id, option: reply.about };
    return { ...reading, reply: { intent: "META", about } };
  }
  if (reply.intent !== "OPTION_SELECTED" && reply.intent !== "ANSWERED") return { ...reading, reply };
  const given = [first, ...others].flatMap(({ question: { id }, reply: each }): [string, Given][] => {
    if (each.intent === "OPTION_SELECTED") return [[id, { selected: each.selected }]];
    return each.intent === "ANSWERED" ? [[id, { text: each.text }]] : [];
  });
  return { ...reading, reply: { intent: reply.intent, given: Object.fromEntries(given) } };
}

/** "Portland, Oregon, the landlord": a label for one question at either end, and the rest for the other. */
function splitAtLabel(text: string, [one, two]: Question[], cascade: Cascade): Reading<CardReply> | undefined {
  if (!one || !two || text.length > SHORT_REPLY) return undefined;
  for (const { 0: gap, index } of text.matchAll(/ ?[,;\n] ?(?:and )?| (?:and|-) /g)) {
    const [left, right] = [text.slice(0, index).trim(), text.slice(index + gap.length).trim()];
    for (const [label, rest] of [
      [right, left],
      [left, right],
    ] as const)
      for (const [question, other] of [
        [two, one],
        [one, two],
      ] as const) {
        const picked = takesText(question) ? undefined : cascade.byRule({ question, text: label });
        if (!picked || !picks(picked) || !rest) continue;
        const asText: Decided = { reply: { intent: "ANSWERED", text: rest }, decidedBy: "" };
        const answer = cascade.byRule({ question: other, text: rest }) ?? (takesText(other) ? asText : undefined);
        if (answer) return asCard({ ...picked, question, decidedBy: "split_answers" }, { ...answer, question: other });
      }
  }
  return undefined;
}

/** The encoder reads a reply once for each question. This chooses which of those readings to act on. */
function combine(reads: Read[], text: string): Read[] {
  const picked = reads.filter(picks);
  const written = reads.find((read) => answers(read) && takesText(read.question));
  // Beside a pick, only a marked part of the reply can answer the other question.
  const part = written?.span && written.span.length < text.length / 2 ? written.span : undefined;
  // Words that wholly answer one question do not also pick for the other, unless the pick is surer.
  const toBeat = Math.max(written?.chance ?? 0, PICK_OVER_ANSWER);
  if (written && !part && picked.length > 0 && picked.every(({ chance = 0 }) => chance < toBeat)) return [written];
  if (picked.length > 0)
    return written && part ? [...picked, { ...written, reply: { intent: "ANSWERED", text: part } }] : picked;
  const [surest] = reads.toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  // An answer to one question looks like a new topic to the other.
  const best = surest?.urgent || surest?.reply.intent === "META" ? surest : (written ?? reads.find(answers) ?? surest);
  return best ? [best] : [];
}

/** Reads one reply against all of a card's questions. */
export async function readCard(
  { questions, request, useLlm, ...input }: Input,
  cascade: Cascade,
): Promise<Reading<CardReply>> {
  const text = input.text.trim();
  const against = (question: Question): TypedReply => ({ question, text, request });

  // The rules hear every question first, so that a fixed phrase never reaches the encoder.
  const ruled = questions.flatMap((question) => {
    const decided = cascade.byRule(against(question));
    return decided ? { ...decided, question } : [];
  });
  const byRule = ruled.find(({ decidedBy }) => decidedBy === "exact_label") ?? ruled.findLast(picks) ?? ruled[0];
  if (byRule) return asCard(byRule, ...(byRule.decidedBy === "fixed_phrase" ? ruled : []));
  const split = splitAtLabel(text, questions, cascade);
  if (split) return split;

  const reads = await Promise.all(
    questions.map(async (question) => ({ ...(await cascade.byEncoder(against(question))), question })),
  );
  const [first, ...others] = combine(
    reads.filter((read) => "reply" in read),
    text,
  );
  if (first) return asCard(first, ...others);

  const unsure = reads.filter((read) => "isAnswer" in read);
  const left = unsure.find(({ question }) => takesText(question)) ?? unsure[0];
  if (!left) return { reply: { intent: "UNCLEAR" }, decidedBy: "fallback" };
  const { question } = left;
  return asCard({ ...(await cascade.lastResort(against(question), left, useLlm)), question });
}
