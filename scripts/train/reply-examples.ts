import { replyPassages, type Asked } from "@/lib/clarification/replies/reply-passages";
import { publicReplies } from "../corpus/public-rows";
import type { Source } from "../corpus/read-lines";
import type { ReplyRow } from "../corpus/replies";
import type { Example } from "./example";
import { drawNamedPicks } from "./named-picks";
import type { Random } from "./random";
import { retype } from "./retype";

type Row = ReplyRow & Source;

const INTENT_OF_PUBLIC_LABEL: Record<string, string> = { YES: "yes", NO: "no", META: "meta", NEW_TOPIC: "new" };
const PUBLIC_NEW_TOPICS = 300;

export function replyExample({ text, marks, intent, selected, file }: Row, asked: Asked): Example {
  // Starter and template rows do not mark their answers. Elsewhere an answer with no mark is all answer. A yes marks its condition.
  const isMarked = intent === "own" && !/^(?:starter|templates)/.test(file);
  return {
    passages: replyPassages(text, asked),
    heads: { intent },
    options:
      intent === "option" || intent === "own" ? asked.question.options.map((_, at) => selected.includes(at)) : [],
    tags: isMarked || intent === "yes" ? ["answer"] : [],
    marks: marks.length > 0 || !isMarked ? marks : [{ tag: "answer", start: 0, end: text.length }],
  };
}

/** The public rows share twelve questions, so only their replies are used. */
export function drawPublicReplies(random: Random): Row[] {
  const rows = random.shuffle(publicReplies("train")).flatMap(({ label, reply, set }) => {
    const intent = INTENT_OF_PUBLIC_LABEL[label];
    return intent ? { text: reply, marks: [], intent, selected: [], asked: undefined, file: set, language: "en" } : [];
  });
  const newTopics = rows.filter(({ intent }) => intent === "new").slice(0, PUBLIC_NEW_TOPICS);
  return [...rows.filter(({ intent }) => intent !== "new"), ...newTopics];
}

/** A reply that picks by position would pick something else from a shorter list. */
const BY_POSITION = /\d|first|second|third|fourth|fifth|sixth|last|latter|former|middle|top|bottom|not|n't|but/i;

/** With the option that it picks taken off the card, a reply is the person's own answer, and a near miss. */
function withoutItsOption(row: Row): Row[] {
  const { asked, selected, text, language } = row;
  const options = asked?.question.options.filter((_, index) => !selected.includes(index)) ?? [];
  if (!asked || language !== "en" || selected.length !== 1 || options.length < 2 || BY_POSITION.test(text)) return [];
  const question = { ...asked.question, options };
  return [{ ...row, asked: { ...asked, question }, intent: "own", selected: [], marks: [] }];
}

/** Gives a card to each reply that has none, and often drops the request, which a caller need not send. */
export function varyReplies(rows: Row[], random: Random): Example[] {
  const cards = rows.flatMap(({ asked, language }) => (asked && language === "en" ? asked : []));
  const yesNo = cards.filter(({ question }) => question.type === "yes_no");
  // On an open card, almost anything could be the pasted answer.
  const closed = cards.filter(({ question }) => question.type !== "open");
  const named = drawNamedPicks(cards, random).map((row) => ({ ...row, file: "templates", language: "en" }));
  const misses = [...rows, ...named].filter(({ file }) => random.next() < (file === "templates" ? 0.6 : 0.15));
  // A yes or a no that is only implied is the hardest to learn, and the starter rows are the most like real ones.
  const repeated = rows.filter(
    ({ asked, file }) => (asked?.question.type === "yes_no" || file.startsWith("starter")) && random.next() < 0.7,
  );
  return [...rows, ...named, ...misses.flatMap(withoutItsOption), ...repeated].map((row) => {
    const asked = row.asked ?? random.pick(["yes", "no", "unclear"].includes(row.intent) ? yesNo : closed);
    const keepsRequest = random.next() < (asked.question.type === "open" ? 0.8 : 0.35);
    const varied = { ...row, text: retype(row.text, random) };
    return replyExample(varied, keepsRequest ? asked : { question: asked.question });
  });
}
