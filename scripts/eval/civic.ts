import { tmpdir } from "node:os";
import path from "node:path";
import pino from "pino";
import type { Civic } from "@/lib/civic/civic";
import { createCivic } from "@/lib/civic/create-civic";
import { DEFAULT_CIVIC_SOURCES } from "@/lib/civic/sources";
import { noModel } from "@/lib/models/no-model";
import { readComplaints } from "../corpus/complaints";
import { devComplaints, devShortComplaints } from "../corpus/dev-rows";
import { type PublicComplaint, publicComplaints } from "../corpus/public-rows";
import { followUpKind, holds, isRightPlace, isVague, isWhole, markedAs, namesProblem } from "./civic-checks";
import { type EvalRow, type EvalTools, judgeEach, share } from "./eval-row";

const TARGETS = {
  subject: { atLeast: 0.85 },
  place: { atLeast: 0.9 },
  wrongPlace: { atMost: 0.04 },
  target: { atLeast: 0.95 },
  office: { atLeast: 0.95 },
  needless: { atMost: 0.12 },
  asks: { atLeast: 0.75 },
};

/** It has no language model, no saved place and no rosters. */
const openCivic = ({ encoder }: EvalTools) =>
  createCivic({
    encoder,
    model: noModel,
    confidenceThreshold: 0.7,
    cacheDir: path.join(tmpdir(), "askback-no-rosters"),
    sources: DEFAULT_CIVIC_SOURCES,
    now: () => new Date(),
    logger: pino({ enabled: false }),
  });

/** The result of a complaint whose questions are skipped. */
async function judge(civic: Civic, complaint: string) {
  const request = { complaint, liveLookups: false };
  const { questions } = await civic.assess(request);
  const { inferred_context: found, offices } = await civic.resolve(request);
  const { subject_line: line } = await civic.draft(request);
  const asked = questions.map(({ id }) => id);
  return { asked, asks: asked.length > 0, found, line, offices: offices.slice(0, 2).map(({ title }) => title) };
}
type Judged = Awaited<ReturnType<typeof judge>>;

function placeRows<Row extends Judged>(set: string, rows: Row[], isRight: (row: Row) => boolean): EvalRow[] {
  const isSilentlyWrong = (row: Row) =>
    !isRight(row) && row.found.detected_location !== null && !row.asked.includes("location");
  return [
    ...share(`${set}: right place`, rows, isRight, TARGETS.place),
    ...share(`${set}: wrong place with no question`, rows, isSilentlyWrong, TARGETS.wrongPlace),
  ];
}

async function onDev(civic: Civic): Promise<EvalRow[]> {
  const rows = await judgeEach(devComplaints(), ({ text }) => judge(civic, text));
  const placed = rows.filter(({ place }) => place);
  return [
    ...share(
      "Dev: the subject line names the problem, and is whole",
      rows,
      ({ line, subject_keywords }) => isWhole(line) && holds(line, subject_keywords),
      TARGETS.subject,
    ),
    ...placeRows("Dev", placed, ({ found, place }) => holds(found.detected_location ?? "", [place ?? ""])),
    ...share(
      "Dev: right target type",
      rows,
      (row) => row.found.detected_target_type === row.target_type,
      TARGETS.target,
    ),
    ...share(
      "Dev: a right office in the first two",
      rows.filter(({ office_keywords }) => office_keywords.length > 0),
      (row) => holds(row.offices.join("\n"), row.office_keywords),
      TARGETS.office,
    ),
    ...share("Dev: needless questions", rows, ({ asks }) => asks, TARGETS.needless),
  ];
}

async function judgeMarked(civic: Civic, split: "unseen" | "tuning") {
  const rows = readComplaints().filter((row) => row.split === split);
  return judgeEach(rows, async ({ text }) => ({ ...(await judge(civic, text)), next: await civic.readFollowUp(text) }));
}
type Marked = Awaited<ReturnType<typeof judgeMarked>>[number];

const hasProblem = (row: Marked) => markedAs(row, "problem").length > 0;
const hasPlace = (row: Marked) => hasProblem(row) && markedAs(row, "problem_place").length > 0;
const isClear = (row: Marked) => !isVague(row) && (hasPlace(row) || row.scopes[0]?.endsWith("national") === true);
const needsQuestion = (row: Marked) => followUpKind(row) === "complaint" && isVague(row) && !hasPlace(row);
const hasRightTarget = (row: Marked) => row.targets.includes(row.found.detected_target_type);

async function onUnseen(civic: Civic): Promise<EvalRow[]> {
  const rows = await judgeMarked(civic, "unseen");
  const complaints = rows.filter(hasProblem);
  const vague = rows.filter(needsQuestion);
  return [
    ...share(
      "Unseen: the subject line names the problem, and is whole",
      complaints,
      (row) => namesProblem(row, row.line),
      TARGETS.subject,
    ),
    ...placeRows("Unseen", rows.filter(hasPlace), (row) => isRightPlace(row, row.found)),
    ...share("Unseen: right target type", complaints, hasRightTarget, TARGETS.target),
    ...share("Unseen, clear: needless questions", complaints.filter(isClear), ({ asks }) => asks, TARGETS.needless),
    ...share("Unseen, vague complaints and petitions: asks", vague, ({ asks }) => asks, TARGETS.asks),
    ...["complaint", "place", "other"].flatMap((kind) =>
      share(
        `Unseen, after a result, ${kind}: told as such`,
        rows.filter((row) => followUpKind(row) === kind),
        ({ next }) => next.kind === kind,
      ),
    ),
  ];
}

function faultsOf(row: Marked): string[] {
  return [
    hasProblem(row) && !namesProblem(row, row.line) && `subject line "${row.line}"`,
    hasPlace(row) &&
      !isRightPlace(row, row.found) &&
      `place ${row.found.detected_location}, asking [${row.asked.join()}]`,
    hasProblem(row) && !hasRightTarget(row) && `target ${row.found.detected_target_type}`,
    isClear(row) && row.asks && `needless question on ${row.asked.join()}`,
    needsQuestion(row) && !row.asks && "no question",
    row.next.kind !== followUpKind(row) && `after a result, taken as ${row.next.kind}`,
  ].filter((fault) => fault !== false);
}

/** A row with no label for a measure is left out of it. */
async function onShort(civic: Civic, set: string, complaints: PublicComplaint[]): Promise<EvalRow[]> {
  const rows = await judgeEach(complaints, async ({ message }) => {
    const { questions, inferred_context: found } = await civic.assess({ complaint: message, liveLookups: false });
    return { asks: questions.length > 0, found };
  });
  return [
    ...share(
      `${set}, vague: asks`,
      rows.filter(({ ask }) => ask),
      ({ asks }) => asks,
      TARGETS.asks,
    ),
    ...share(
      `${set}, clear: needless questions`,
      rows.filter(({ ask }) => !ask),
      ({ asks }) => asks,
      TARGETS.needless,
    ),
    ...share(
      `${set}: right scope`,
      rows.filter(({ scope }) => scope),
      (row) => row.scope === row.found.detected_scope,
      { atLeast: 0.75 },
    ),
    ...share(
      `${set}: right target type`,
      rows.filter((row) => row.target_type),
      (row) => row.target_type === row.found.detected_target_type,
      { atLeast: 0.85 },
    ),
    ...share(
      `${set}: right country`,
      rows.filter(({ country }) => country),
      (row) => row.country === row.found.country_code,
      { atLeast: 0.88 },
    ),
  ];
}

/** Civic mode, on the rows that are kept in the repository. */
export async function evalCivic(tools: EvalTools): Promise<EvalRow[]> {
  const civic = openCivic(tools);
  for (const row of tools.showError ? await judgeMarked(civic, "tuning") : []) {
    const faults = faultsOf(row);
    if (faults.length > 0) tools.showError?.(`${faults.join("; ")}: ${row.text}`);
  }
  return [
    ...(await onUnseen(civic)),
    ...(await onDev(civic)),
    ...(await onShort(civic, "Dev one-liners", devShortComplaints())),
  ];
}

/** Civic mode, on real petition titles and short complaints from the public data. */
export const evalPublicCivic = (tools: EvalTools): Promise<EvalRow[]> =>
  onShort(openCivic(tools), "Petitions and short complaints", publicComplaints());
