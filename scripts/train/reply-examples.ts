import { replyPassages, type Asked } from "@/lib/clarification/replies/reply-passages";
import { publicReplies } from "../corpus/public-rows";
import type { Source } from "../corpus/read-lines";
import type { ReplyRow } from "../corpus/replies";
import type { Example } from "./example";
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

/** A reply that picks by position, or by ruling out, would pick something else from a shorter list. */
const BY_POSITION = /\d|first|second|third|fourth|fifth|sixth|last|latter|former|middle|top|bottom|not|n't|but/i;

/** With the option that it picks taken off the card, a reply is the person's own answer, and a near miss. */
function withoutItsOption(row: Row): Row[] {
  const { asked, selected } = row;
  const options = asked?.question.options.filter((_, index) => !selected.includes(index)) ?? [];
  const gone = asked?.question.options[selected[0] ?? -1]?.label.toLowerCase();
  if (!asked || !gone || selected.length > 1 || options.length < 2) return [];
  if (asked.question.question.toLowerCase().includes(gone)) return [];
  return [
    { ...row, asked: { ...asked, question: { ...asked.question, options } }, intent: "own", selected: [], marks: [] },
  ];
}

/** With another number in it, a reply that gave an option's number is a near miss: "Windows 10" for Windows 11. */
function withAnotherNumber(row: Row, random: Random): Row[] {
  const labels = row.asked?.question.options.map(({ label }) => label) ?? [];
  const label = labels[row.selected[0] ?? -1] ?? "";
  const [number, ...more] = label.match(/\d+/g) ?? [];
  // A range such as "under 30" or "30+" holds other numbers too, so only a number that ends a name is changed.
  if (!number || more.length > 0 || row.selected.length > 1 || !/^\p{Lu}\p{L}* ?\d+$/u.test(label)) return [];
  const other = String(Math.abs(Number(number) + random.pick([-2, -1, 1, 2])));
  if (/^(?:under|over|about|around|before|after)/i.test(label) || labels.join().includes(other)) return [];
  if (!row.text.includes(number)) return [];
  return [{ ...row, text: row.text.replace(number, other), intent: "own", selected: [], marks: [] }];
}

function nearMisses(row: Row, random: Random): Row[] {
  if (row.file === "templates-a")
    return [...(random.next() < 0.35 ? withoutItsOption(row) : []), ...withAnotherNumber(row, random)];
  const isWritten = !row.file.startsWith("templates");
  return isWritten && row.language === "en" && !BY_POSITION.test(row.text) && random.next() < 0.08
    ? withoutItsOption(row)
    : [];
}

/** Gives a card to each reply that has none, and often drops the request, which a caller need not send. */
export function varyReplies(rows: Row[], random: Random): Example[] {
  const cards = rows.flatMap(({ asked, language }) => (asked && language === "en" ? asked : []));
  const yesNo = cards.filter(({ question }) => question.type === "yes_no");
  // On an open card, almost anything could be the pasted answer.
  const closed = cards.filter(({ question }) => question.type !== "open");
  // The starter rows are the most like real ones.
  const repeated = rows.filter(({ file }) => file.startsWith("starter"));
  return [...rows, ...rows.flatMap((row) => nearMisses(row, random)), ...repeated].map((row) => {
    const asked = row.asked ?? random.pick(["yes", "no", "unclear"].includes(row.intent) ? yesNo : closed);
    const keepsRequest = random.next() < (asked.question.type === "open" ? 0.8 : 0.3);
    const varied = { ...row, text: retype(row.text, random) };
    return replyExample(varied, keepsRequest ? asked : { question: asked.question });
  });
}
