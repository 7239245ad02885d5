import type { DetectInput } from "./detection";
import type { Finding } from "./finding";
import { READ_CHARACTERS, readRequest } from "./read-request";
import { missingDetail } from "./rules/missing-detail";
import { severalSenses } from "./rules/several-senses";

const MOST_ROUNDS = 2;
/** A person who has answered once is asked again only about something that matters more. */
const ESSENTIAL = 0.55;
const NAMES_SUBJECT = new Set(["subject", "referent"]);

/** What the replies left open. Never a question that was already put. */
export function secondRound(input: DetectInput): Finding[] {
  const { answered = [], message } = input;
  const last = answered.at(-1);
  if (!last || answered.length >= MOST_ROUNDS) return [];
  const reply = last.reply.slice(0, READ_CHARACTERS);
  const history = [...input.history, { role: "user" as const, content: reply }];

  // "Tell me about" and "Mercury" make one sentence. "What dose?" and "for my son" do too, and so can raise a new need.
  const joined = readRequest({
    ...input,
    message: `${message.slice(0, READ_CHARACTERS).replace(/[?.!]$/, "")} ${reply}`,
  });
  const findings =
    last.question.id === "subject"
      ? [joined, readRequest({ ...input, message: reply })].flatMap((request) => [
          ...missingDetail(request),
          ...severalSenses(request),
        ])
      : NAMES_SUBJECT.has(last.question.id)
        ? []
        : [
            ...missingDetail(readRequest({ ...input, history })),
            ...missingDetail(joined).filter(({ costly }) => costly),
          ];
  return findings
    .filter(({ question }) => question.id !== last.question.id && question.question !== last.question.question)
    .map((finding) => (finding.score < ESSENTIAL ? { ...finding, score: Math.min(finding.score, 0.24) } : finding));
}
