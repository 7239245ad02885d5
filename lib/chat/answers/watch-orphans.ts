import type { InsightsPort } from "@/lib/insights/insights-port";
import { describeError } from "@/lib/runtime/describe-error";
import { every } from "@/lib/runtime/every";
import type { Logger } from "@/lib/runtime/logger";
import type { Database } from "@/lib/store/database";
import { saveAnswer } from "@/lib/store/queries/save-answer";
import { upkeepQueries, type Orphan } from "@/lib/store/queries/upkeep";
import type { AnswerRunner } from "./answer-runner";
import { failedWith, interrupted } from "./endings";
import { recordEnding } from "./record-ending";

const HEARTBEAT_MS = 2000;

/**
 * Marks failed the answers whose server has died. SQLite has one server, so that is all of them, once, at the start.
 * On PostgreSQL the servers watch each other. The result stops the watch.
 */
export async function watchOrphans(
  database: Database,
  answers: AnswerRunner,
  insights: InsightsPort,
  logger: Logger,
): Promise<() => Promise<void>> {
  const upkeep = upkeepQueries(database);

  async function failOne({ owner, message }: Orphan): Promise<void> {
    const failed = failedWith(message, interrupted());
    if (await saveAnswer(database, failed)) recordEnding(insights, owner, failed);
  }

  async function fail(orphans: Orphan[]): Promise<void> {
    await Promise.all(orphans.map(failOne));
    if (orphans.length > 0) logger.warn({ count: orphans.length }, "Marked unfinished answers as failed");
  }

  if (database.dialect === "sqlite") {
    await fail(await upkeep.allStreaming());
    return () => Promise.resolve();
  }
  const beat = async () => fail(await upkeep.heartbeat(answers.instanceId, answers.runningIds()));
  await beat();
  return every(HEARTBEAT_MS, beat, (error) => logger.warn({ error: describeError(error) }, "Missed a heartbeat"));
}
