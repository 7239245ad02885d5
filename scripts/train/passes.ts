import { readComplaints } from "../corpus/complaints";
import { devMessages } from "../corpus/dev-rows";
import { readMessages } from "../corpus/messages";
import { publicMessages } from "../corpus/public-rows";
import type { Source, Split } from "../corpus/read-lines";
import { readReplies } from "../corpus/replies";
import { readNotes, readSubjects } from "../corpus/tagged";
import { complaintExample } from "./complaint-example";
import type { Example } from "./example";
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

interface Pass {
  /** The share of the full learning rate at the start of the pass, and at its end. */
  rates: [number, number];
  /** The last round of text that it reads. A file named `round2-…` is in round 2, and any other is in round 1. */
  round: number;
  /** A short pass takes this share of the old rows, all of the last round's, and its own round's three times. */
  share?: number;
}

type Drawing = Pick<Pass, "round" | "share">;

/** Each pass goes on from the one before, so errors can be read, and more text written, between two. */
export const PASSES: Pass[] = [
  { rates: [1, 0.7], round: 1 },
  { rates: [0.9, 0.5], round: 2 },
  { rates: [0.7, 0.25], round: 3 },
  { rates: [0.3, 0], round: 4, share: 0.35 },
];

const roundOf = ({ file }: Source) => Number(/^round(\d)/.exec(file)?.[1] ?? 1);
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function toTrainOn<Row extends Source & { split: Split }>(rows: Row[], { round, share }: Drawing, random: Random) {
  const written = rows.filter((row) => row.split === "train" && roundOf(row) <= round);
  if (share === undefined) return written;
  return written.flatMap((row) => {
    if (roundOf(row) === round) return [row, row, row];
    return roundOf(row) === round - 1 || random.next() < share ? [row] : [];
  });
}

const forTuning = <Row extends { split: Split }>(rows: Row[]) => rows.filter(({ split }) => split === "tuning");

/** Never one that a set that is reported on holds too. */
export function messageExamples(drawing: Drawing, random: Random): Example[] {
  const own = readMessages();
  const setAside = [...own.filter(({ split }) => split !== "train"), ...publicMessages("dev")];
  const reported = new Set(
    [...setAside.map(({ message }) => message), ...devMessages().map(({ text }) => text)].map(bare),
  );
  return [...toTrainOn(own, drawing, random), ...drawPublicMessages(random), ...drawTemplateMessages(random)]
    .filter(({ message }) => !reported.has(bare(message)))
    .flatMap((row) => varyMessage(row, random))
    .map(messageExample);
}

export function examplesOfPass(pass: Drawing, seed: number): Example[] {
  const random = seededRandom(seed);
  const retyped = <Row extends { text: string }>(row: Row) => ({ ...row, text: retype(row.text, random) });
  // These two sets are small, so a short pass takes every row of them twice.
  const everyRow = (rows: ReturnType<typeof readNotes>) =>
    toTrainOn(pass.share ? [...rows, ...rows] : rows, { ...pass, share: pass.share && 1 }, random);
  return [
    ...messageExamples(pass, random),
    ...varyReplies([...toTrainOn(readReplies(), pass, random), ...drawPublicReplies(random)], random),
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
