import { Readable } from "node:stream";
import type { ImportEvent, ImportProgress, ImportResult } from "@/lib/protocol/transfer";
import type { Sql } from "@/lib/store/database";
import { checkUpload } from "./read/check-upload";
import { openScratchFile, type ScratchFile } from "./read/scratch-file";
import { createSpool } from "./read/spool";
import { writeImport } from "./write/write-import";

interface ImportDeps {
  sql: Sql;
  owner: string;
  tempDir: string;
  /** Runs the job once the person's earlier imports have ended. */
  inTurn: <T>(job: () => Promise<T>) => Promise<T>;
}

type Reporter = (step: ImportProgress["step"]) => (share: number) => void;

async function receive(chunks: AsyncIterable<Uint8Array>, tempDir: string): Promise<ScratchFile> {
  const upload = await openScratchFile(tempDir);
  try {
    for await (const chunk of chunks) await upload.append(chunk);
    return upload;
  } catch (error) {
    await upload.close();
    throw error;
  }
}

async function run({ sql, owner, tempDir }: ImportDeps, upload: ScratchFile, begin: Reporter): Promise<ImportResult> {
  const file = await openScratchFile(tempDir);
  try {
    const spool = createSpool(file);
    await checkUpload(upload, spool, begin("checking"));
    await upload.close();
    const report = begin("storing");
    const result = await writeImport(sql, owner, spool, report);
    report(1);
    return result;
  } finally {
    await file.close();
  }
}

/** Once the whole file has arrived, the import runs to its end whether or not anyone reads its events. */
export async function runImport(deps: ImportDeps, chunks: AsyncIterable<Uint8Array>) {
  const upload = await receive(chunks, deps.tempDir);
  const total_bytes = upload.size();
  const progress = new Readable({ objectMode: true, read() {} });

  // One event for each hundredth, so that those which wait for a slow client stay few.
  const begin: Reporter = (step) => {
    let told = -1;
    function report(share: number): void {
      if (Math.floor(share * 100) <= told) return;
      told = Math.floor(share * 100);
      progress.push({ step, done_bytes: Math.round(share * total_bytes), total_bytes } satisfies ImportProgress);
    }
    report(0);
    return report;
  };

  const result = deps
    .inTurn(() => run(deps, upload, begin))
    .finally(() => {
      progress.push(null);
      return upload.close();
    });

  async function* events(): AsyncGenerator<ImportEvent> {
    for await (const data of progress as AsyncIterable<ImportProgress>) yield { event: "progress", data };
    yield { event: "done", data: await result };
  }
  return { result, events };
}
