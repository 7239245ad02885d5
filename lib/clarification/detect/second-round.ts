import type { DetectInput } from "./detection";
import type { Finding } from "./finding";
import { READ_CHARACTERS, readRequest } from "./read-request";
import { missingDetail } from "./rules/missing-detail";
import { severalSenses } from "./rules/several-senses";

/** A person who has answered once is asked again only about something that matters more. */
const ESSENTIAL = 0.52;
/** Enough to state an assumption, and too little to ask even at "often". */
const MINOR = 0.24;

function stillOpen(input: DetectInput, askedId: string, reply: string): Finding[] {
  const read = (changes: Partial<DetectInput>) => readRequest({ ...input, ...changes });
  const joined = read({ message: `${input.message.slice(0, READ_CHARACTERS).replace(/[?.!]$/, "")} ${reply}` });
  // "Tell me about" and "Mercury" make one sentence, unless the reply starts afresh.
  if (askedId === "subject")
    return [joined, read({ message: reply })].flatMap((request) => [
      ...missingDetail(request),
      ...severalSenses(request),
    ]);

  // The request may have needed two details, or the reply may raise a new one: "ibuprofen, for my son".
  const afterReply = read({ history: [...input.history, { role: "user", content: reply }] });
  return [...missingDetail(afterReply), ...missingDetail(joined).filter(({ costly }) => costly)];
}

/** What the replies left open. Never a question that was already put. */
export function secondRound(input: DetectInput): Finding[] {
  const [first, ...later] = input.answered ?? [];
  if (!first || later.length) return [];
  const { id, question } = first.question;
  return stillOpen(input, id, first.reply.slice(0, READ_CHARACTERS))
    .filter((finding) => finding.question.id !== id && finding.question.question !== question)
    .map((finding) => (finding.score < ESSENTIAL ? { ...finding, score: Math.min(finding.score, MINOR) } : finding));
}
