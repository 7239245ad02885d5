import { randomBytes } from "node:crypto";
import { AppError } from "@/lib/protocol/app-error";
import type { InsightsQuery, InsightsReport, Learning } from "@/lib/protocol/insights";
import type { User } from "@/lib/protocol/session";
import { describeError } from "@/lib/runtime/describe-error";
import type { Logger } from "@/lib/runtime/logger";
import type { Sql } from "@/lib/store/database";
import { insightQueries } from "@/lib/store/insights/insight-queries";
import { openLedger } from "@/lib/store/insights/open-ledger";
import { createQueue } from "./events/create-queue";
import type { Entry } from "./events/entry";
import { writeBatch } from "./events/write-batch";
import { assign, parseExperiment } from "./experiment/assignment";
import { experimentControls } from "./experiment/experiment-controls";
import type { Habits, InsightsPort } from "./insights-port";
import { describeLearned } from "./learning/describe-learned";
import { findFavourite } from "./learning/favourites";
import { shiftOf } from "./learning/kind-habits";
import { learnFrom, teaches } from "./learning/learn-from";
import { parseLearned } from "./learning/learned";
import { buildReport } from "./report/build-report";

const NO_HABITS: Habits = { arm: null, shift: () => 0, favourite: () => undefined };

interface Options {
  database: Sql;
  logger: Logger;
  accounts: boolean;
  now?: () => number;
}

export function createInsights({ database, logger, accounts, now = Date.now }: Options) {
  const queue = createQueue<Entry>((batch) => writeBatch(database, batch, accounts), logger);
  const experiments = experimentControls(database, accounts, now);
  const queries = insightQueries(database);
  const writer = randomBytes(6).toString("base64url");
  let sequence = 0;

  /** What is stored, with the lessons that still wait in the queue. So a turn sees the one before without a write. */
  async function recall(owner: string) {
    const waiting = queue.waiting.filter((entry) => entry.owner === owner);
    const stored = await queries.habits(owner);
    return {
      learned: learnFrom(parseLearned(stored?.learned ?? null), waiting),
      experiment: parseExperiment(stored?.experiment ?? null),
    };
  }

  const port: InsightsPort = {
    // A lesson is written at once, since the person's next turn may be on another server.
    record: (owner, requestId, event) =>
      queue.add({ owner, requestId, event, at: now(), writer, sequence: ++sequence }, teaches(event)),

    async habits(owner, conversationId) {
      try {
        const { learned, experiment } = await recall(owner);
        return {
          arm: conversationId && experiment?.stopped_at === null ? assign(experiment, owner, conversationId).arm : null,
          shift: (kind) => shiftOf(learned.kinds.find((habit) => habit.kind === kind)),
          favourite: (question) => findFavourite(learned.favourites, question),
        };
      } catch (error) {
        logger.warn({ error: describeError(error) }, "What was learned could not be read");
        return NO_HABITS;
      }
    },
  };

  return {
    ...port,

    async report({ id, admin }: Pick<User, "id" | "admin">, query: InsightsQuery): Promise<InsightsReport> {
      if (query.scope === "everyone" && !admin) {
        throw new AppError("forbidden", "Only the admin can see everyone's insights. Leave out scope to see your own.");
      }
      await queue.flush();
      const [figures, experiment] = await Promise.all([
        buildReport(database, id, query, now()),
        experiments.report(query.mode, admin),
      ]);
      return { ...figures, experiment };
    },

    startExperiment: () => queue.flush().then(() => experiments.start()),
    stopExperiment: () => queue.flush().then(() => experiments.stop()),

    learning: async (owner: string): Promise<Learning> => describeLearned((await recall(owner)).learned),

    async resetLearning(owner: string): Promise<void> {
      const stamp = { writer, sequence };
      await database.transaction(async (tx) => {
        const ledger = await openLedger(tx, owner, accounts);
        if (!ledger) return;
        // Lessons that still wait in the queue are marked as seen, so they do not come back.
        const others = parseLearned(ledger.learned).seen.filter((each) => each.writer !== writer);
        await ledger.saveLearned({ ...parseLearned(null), seen: [...others, stamp] });
      });
    },

    close: () => queue.close(),
  };
}
