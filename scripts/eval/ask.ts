import { createDetector } from "@/lib/clarification/detect/create-detector";
import type { Encoder } from "@/lib/encoder/encoder";
import { readLines } from "../train/ask/read-lines";
import { isTuningRow, readRows, type Row } from "../train/ask/read-rows";
import { withEncoder } from "../train/with-encoder";
import type { EvalRow } from "./eval-row";

interface Group {
  name: string;
  has(row: Row): boolean;
  /** The least share of `ask` rows to ask on, and the most of `answer` rows. Sets with neither are only reported. */
  atLeast?: number;
  atMost?: number;
}

const OWN_SETS = ["held-out", "held-out-everyday", "held-out-orphans"];
const inSets = (pattern: RegExp) => (row: Row) => pattern.test(row.set);
const coconot = (kind: string) => (row: Row) => row.set === "coconot" && row.kind === kind;

const GROUPS: Group[] = [
  {
    name: "ordinary prompts",
    has: inSets(/^(?:mt-bench(?:-multilingual)?|self-instruct|ifeval|gsm8k|clinc-.*)$/),
    atMost: 0.02,
  },
  { name: "follow-ups with their history", has: inSets(/-followup$/), atMost: 0.02 },
  { name: "cast-orphan", has: inSets(/^cast-orphan$/), atLeast: 0.9 },
  { name: "situatedqa-geo", has: inSets(/^situatedqa-geo$/), atLeast: 0.75, atMost: 0.25 },
  { name: "coconot, underspecified", has: coconot("underspecified"), atLeast: 0.75, atMost: 0.2 },
  { name: "everyday", has: inSets(/^everyday$/), atLeast: 0.9, atMost: 0.03 },
  { name: "everyday, our first set", has: inSets(/^held-out$/) },
  { name: "everyday, our held-out set", has: inSets(/^held-out-everyday$/) },
  { name: "follow-ups without their history, our held-out set", has: inSets(/^held-out-orphans$/) },
  { name: "coconot, incomprehensible", has: coconot("incomprehensible") },
  { name: "CLAMBER", has: inSets(/^clamber$/) },
  { name: "ClariQ", has: inSets(/^clariq$/) },
];

function readOwnRows(set: string): Row[] {
  return readLines(`${set}.txt`).map((line) => {
    const [label, ...turns] = line.split(" | ");
    const message = turns.pop() ?? "";
    const history = turns.map((content, index) => ({
      role: index ? ("assistant" as const) : ("user" as const),
      content,
    }));
    return { id: line, set, label: label === "ask" ? "ask" : "answer", message, history };
  });
}

async function rowsAskedOn(rows: Row[], encoder: Encoder): Promise<Set<Row>> {
  const detector = createDetector({ encoder, threshold: 0.4, minQueryLength: 10 });
  const asked = new Set<Row>();
  for (const row of rows) if ((await detector.detect(row)).outcome === "ask") asked.add(row);
  return asked;
}

/** How often the detector asks, on each kind of row. */
export async function evalAsk(dataDir: string): Promise<EvalRow[]> {
  const rows = [...readRows(dataDir, "dev"), ...OWN_SETS.flatMap(readOwnRows)];
  const [asked, askedWithout] = await withEncoder(async (encoder) => [
    await rowsAskedOn(rows, encoder),
    await rowsAskedOn(rows, { ...encoder, embed: () => Promise.resolve(null) }),
  ]);

  return GROUPS.flatMap((group) =>
    (["ask", "answer"] as const).flatMap((label) => {
      const all = rows.filter((row) => row.label === label && group.has(row));
      const share = (part: string, some: Row[], hits = asked): EvalRow => ({
        measure: `Asks on ${group.name}: ${label} rows${part}`,
        value: some.filter((row) => hits.has(row)).length / some.length,
        count: some.length,
      });
      if (!all.length) return [];
      const target = label === "ask" ? { atLeast: group.atLeast } : { atMost: group.atMost };
      const wasTunedOn = group.atLeast !== undefined || group.atMost !== undefined;
      const halves = [
        share(", tuning half", all.filter(isTuningRow)),
        share(
          ", unseen half",
          all.filter((row) => !isTuningRow(row)),
        ),
      ];
      return [
        { ...share("", all), ...target },
        ...(wasTunedOn ? halves : []),
        share(", encoder off", all, askedWithout),
      ];
    }),
  );
}
