import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import pino from "pino";
import { z } from "zod";
import type { Civic } from "@/lib/civic/civic";
import { createCivic } from "@/lib/civic/create-civic";
import { DEFAULT_CIVIC_SOURCES } from "@/lib/civic/sources";
import { noModel } from "@/lib/models/no-model";
import { projectPath } from "@/lib/runtime/project-path";
import type { EvalRow } from "./eval-row";

const label = z.string().nullable();
const complaintSchema = z.object({
  message: z.string(),
  country: label,
  scope: label,
  target_type: label,
  ask: z.boolean(),
});
type Complaint = z.infer<typeof complaintSchema>;

const TARGETS = {
  asks: { atLeast: 0.75 },
  needless: { atMost: 0.12 },
  scope: { atLeast: 0.75 },
  target: { atLeast: 0.85 },
  country: { atLeast: 0.88 },
};

const readLines = async (file: string) =>
  (await readFile(file, "utf8")).split("\n").filter((line) => line && !line.startsWith("#"));

function parseHeldOut(line: string): Complaint {
  const words = line.split(" ");
  const [country = null, scope = null, target_type = null, ask] = words
    .slice(0, 4)
    .map((word) => (word === "-" ? null : word));
  return { message: words.slice(4).join(" "), country, scope, target_type, ask: ask === "yes" };
}

/** Each complaint is assessed from its text alone, with no saved place. A row with no label is left out of that measure. */
async function measure(civic: Civic, set: string, complaints: Complaint[]): Promise<EvalRow[]> {
  const results = await Promise.all(
    complaints.map(async (row) => {
      const { questions, inferred_context: inferred } = await civic.assess({
        complaint: row.message,
        liveLookups: false,
      });
      return { row, asked: questions.length > 0, inferred };
    }),
  );
  type Test = (result: (typeof results)[number]) => unknown;
  const share = (name: string, target: keyof typeof TARGETS, counts: Test, hits: Test): EvalRow => {
    const counted = results.filter(counts);
    const value = counted.filter(hits).length / counted.length;
    return { measure: `Civic, ${set}: ${name}`, value, count: counted.length, ...TARGETS[target] };
  };
  return [
    share(
      "asks when needed",
      "asks",
      ({ row }) => row.ask,
      ({ asked }) => asked,
    ),
    share(
      "asks needlessly",
      "needless",
      ({ row }) => !row.ask,
      ({ asked }) => asked,
    ),
    share(
      "scope",
      "scope",
      ({ row }) => row.scope,
      ({ row, inferred }) => row.scope === inferred.detected_scope,
    ),
    share(
      "target type",
      "target",
      ({ row }) => row.target_type,
      ({ row, inferred }) => row.target_type === inferred.detected_target_type,
    ),
    share(
      "country",
      "country",
      ({ row }) => row.country,
      ({ row, inferred }) => row.country === inferred.country_code,
    ),
  ];
}

/** The errors on the shared set have all been read, so its figures flatter. */
export async function evalCivic(dataDir: string): Promise<EvalRow[]> {
  const civic = createCivic({
    model: noModel,
    confidenceThreshold: 0.7,
    cacheDir: tmpdir(),
    sources: DEFAULT_CIVIC_SOURCES,
    now: () => new Date(),
    logger: pino({ enabled: false }),
  });
  const shared = (await readLines(path.join(dataDir, "civic", "complaints.dev.jsonl"))).map((line) =>
    complaintSchema.parse(JSON.parse(line)),
  );
  const heldOut = (await readLines(projectPath("training", "civic", "held-out.txt"))).map(parseHeldOut);
  return [
    ...(await measure(civic, "shared complaints", shared)),
    ...(await measure(civic, "own held-out set", heldOut)),
  ];
}
