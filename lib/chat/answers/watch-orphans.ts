import type { InsightsPort } from "@/lib/insights/insights-port";
import { describeError } from "@/lib/runtime/describe-error";
import { every } from "@/lib/runtime/every";
import type { Logger } from "@/lib/runtime/logger";
import type { Database } from "@/lib/store/database";
import { endAnswer } from "@/lib/store/queries/save-answer";
import { instanceQueries, SILENT_SECONDS, type Orphan } from "@/lib/store/queries/instances";
import type { AnswerRunner } from "./answer-runner";
import { failedWith, interrupted } from "./endings";
import { recordEnding } from "./record-ending";

const HEARTBEAT_MS = 2000;
/** A longer gap between its own beats means that this server, or the database, was away. */
const LONGEST_GAP_MS = 2.5 * HEARTBEAT_MS;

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
  const instances = instanceQueries(database);

  async function failOne({ owner, message }: Orphan): Promise<void> {
    const failed = failedWith(message, interrupted());
    if (await endAnswer(database, failed)) recordEnding(insights, owner, failed);
  }

  async function fail(orphans: Orphan[]): Promise<void> {
    await Promise.all(orphans.map(failOne));
    if (orphans.length > 0) logger.warn({ count: orphans.length }, "Marked unfinished answers as failed");
  }

  if (database.dialect === "sqlite") {
    await fail(await instances.allStreaming());
    return () => Promise.resolve();
  }

  let [lastBeat, inTouchSince] = [-Infinity, 0];
  async function beat(): Promise<void> {
    await instances.heartbeat(answers.instanceId);
    const now = Date.now();
    if (now - lastBeat > LONGEST_GAP_MS) inTouchSince = now;
    lastBeat = now;
    // After an outage every server looks silent, so the others get time to come back too.
    if (now - inTouchSince < SILENT_SECONDS * 1000) return;
    await fail(await instances.abandoned());
    await fail(await instances.neverStarted(answers.instanceId, (id) => answers.latest(id) !== undefined));
  }
  database.bus.attend(answers.instanceId);
  await beat();
  return every(HEARTBEAT_MS, beat, (error) => logger.warn({ error: describeError(error) }, "Missed a heartbeat"));
}
