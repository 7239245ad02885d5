import { messagePassages } from "@/lib/clarification/gaps/message-passages";
import { readComplaints } from "../corpus/complaints";
import { devMessages } from "../corpus/dev-rows";
import { readMessages } from "../corpus/messages";
import { publicMessages } from "../corpus/public-rows";
import type { Source, Split } from "../corpus/read-lines";
import { readReplies } from "../corpus/replies";
import { readNotes, readSubjects } from "../corpus/tagged";
import { complaintExample } from "./complaint-example";
import { drawDescribedReplies } from "./described-replies";
import type { Example } from "./example";
import { drawFramedReplies } from "./framed-replies";
import {
  drawPublicMessages,
  drawTemplateMessages,
  messageExample,
  noteExample,
  subjectExample,
  varyMessage,
} from "./message-examples";
import { seededRandom, type Random } from "./random";
import { drawPublicReplies, replyExample, varyReplies } from "./reply-examples";
import { retype } from "./retype";
import { unlabelledMessages } from "./unlabelled-messages";

interface Pass {
  /** The share of the full learning rate at the start of the pass, and at its end. */
  rates: [number, number];
  /** The last round of text that it reads. A file named `round2-…` is in round 2, and any other is in round 1. */
  round: number;
  /** How often it reads each row, on average, of its own round, of earlier replies, and of all other earlier text. */
  times?: { newest: number; replies: number; others: number };
  /** How many replies it makes from frames. */
  framed?: number;
  /** How many replies it makes that point at a detail of a description. */
  described?: number;
}

type Drawing = Pick<Pass, "round" | "times" | "framed" | "described">;

/** Each pass goes on from the one before, so errors can be read, and more text written, between two. */
export const PASSES: Pass[] = [
  { rates: [1, 0.7], round: 1 },
  { rates: [0.9, 0.5], round: 2 },
  { rates: [0.7, 0.25], round: 3 },
  { rates: [0.3, 0], round: 4, times: { newest: 3, replies: 0.5, others: 0.5 } },
  { rates: [0.7, 0.6], round: 5, times: { newest: 1, replies: 0.8, others: 0.25 } },
  { rates: [0.7, 0.45], round: 6, times: { newest: 1, replies: 0.1, others: 0.3 } },
  { rates: [0.4, 0], round: 6, times: { newest: 0.8, replies: 0.25, others: 0.45 } },
  { rates: [0.8, 0.6], round: 7, times: { newest: 1, replies: 0.35, others: 0.12 }, framed: 5000 },
  { rates: [0.65, 0], round: 8, times: { newest: 1.2, replies: 0.7, others: 0.4 }, framed: 4000, described: 3000 },
  { rates: [0.2, 0], round: 9, times: { newest: 3, replies: 0.08, others: 0.25 }, framed: 500, described: 300 },
  { rates: [0.8, 0.55], round: 10, times: { newest: 1, replies: 0.15, others: 0.12 }, framed: 4000, described: 1000 },
  { rates: [0.55, 0], round: 11, times: { newest: 1, replies: 0.25, others: 0.42 }, framed: 2500, described: 1500 },
  { rates: [0.3, 0], round: 12, times: { newest: 1.6, replies: 0.08, others: 0.3 }, framed: 800, described: 400 },
];

const roundOf = ({ file }: Source) => Number(/^round(\d+)/.exec(file)?.[1] ?? 1);
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function toTrainOn<Row extends Source & { split: Split }>(
  rows: Row[],
  { round, times }: Drawing,
  random: Random,
  kind: "replies" | "others" = "others",
) {
  const written = rows.filter((row) => row.split === "train" && roundOf(row) <= round);
  if (!times) return written;
  return written.flatMap((row) => {
    const average = times[roundOf(row) === round ? "newest" : kind];
    return Array<Row>(Math.floor(average + random.next())).fill(row);
  });
}

const forTuning = <Row extends { split: Split }>(rows: Row[]) => rows.filter(({ split }) => split === "tuning");

/** Training never takes a message that a set that is reported on holds too. */
function unreported<Row extends { message: string }>(rows: Row[]): Row[] {
  const setAside = [...readMessages().filter(({ split }) => split !== "train"), ...publicMessages("dev")];
  const reported = new Set(
    [...setAside.map(({ message }) => message), ...devMessages().map(({ text }) => text)].map(bare),
  );
  return rows.filter(({ message }) => !reported.has(bare(message)));
}

export const unlabelledExamples = (random: Random): Example[] =>
  unreported(unlabelledMessages(random)).map((row) => ({ passages: messagePassages(row) }));

export function messageExamples(drawing: Drawing, random: Random): Example[] {
  const own = toTrainOn(readMessages(), drawing, random);
  return unreported([...own, ...drawPublicMessages(random), ...drawTemplateMessages(random)])
    .flatMap((row) => varyMessage(row, random))
    .map(messageExample);
}

function replyExamples(pass: Drawing, random: Random): Example[] {
  const [replies, soFar] = [readReplies(), { round: pass.round }];
  const [written, messages] = [toTrainOn(replies, soFar, random), toTrainOn(readMessages(), soFar, random)];
  const framed = drawFramedReplies(pass.framed ?? 800, written, messages, random);
  const described = pass.described ? drawDescribedReplies(pass.described, random) : [];
  const drawn = [...toTrainOn(replies, pass, random, "replies"), ...drawPublicReplies(random)];
  return varyReplies([...drawn, ...framed, ...described], random);
}

export function examplesOfPass(pass: Drawing, seed: number): Example[] {
  const random = seededRandom(seed);
  const retyped = <Row extends { text: string }>(row: Row) => ({ ...row, text: retype(row.text, random) });
  // These two sets are small, so every pass takes all of them.
  const everyRow = (rows: ReturnType<typeof readNotes>) => toTrainOn(rows, { round: pass.round }, random);
  return [
    ...messageExamples(pass, random),
    ...replyExamples(pass, random),
    ...toTrainOn(readComplaints(), pass, random)
      // The short rows with no marks teach less, so a pass takes a third of them.
      .filter(({ topic }) => topic ?? random.next() < 0.35)
      .map(retyped)
      .map(complaintExample),
    ...everyRow(readNotes()).map(retyped).map(noteExample),
    ...everyRow(readSubjects()).map(retyped).map(subjectExample),
  ];
}

export const tuningMessages = (): Example[] => forTuning(readMessages()).map(messageExample);

export const tuningExamples = (): Example[] => [
  ...tuningMessages(),
  ...forTuning(readReplies()).flatMap((row) => (row.asked ? replyExample(row, row.asked) : [])),
  ...forTuning(readComplaints()).map(complaintExample),
];
