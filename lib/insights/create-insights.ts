import type { Logger } from "@/lib/runtime/logger";
import type { Database } from "@/lib/store/database";
import type { InsightsPort } from "./insights-port";

/** Records nothing and learns nothing yet. */
export function createInsights(_: {
  database: Database;
  logger: Logger;
  accounts: boolean;
}): InsightsPort & { close(): Promise<void> } {
  return {
    record() {},
    habits: () => Promise.resolve({ arm: null, shift: () => 0, favourite: () => undefined }),
    close: () => Promise.resolve(),
  };
}
