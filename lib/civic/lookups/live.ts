import type { Logger } from "@/lib/runtime/logger";
import type { CivicSources } from "../sources";
import { SourceError } from "./download";
import type { LookupClient } from "./lookup-client";

/** The live services, for one request. */
export interface Live {
  client: LookupClient;
  sources: CivicSources;
  logger: Logger;
  signal: AbortSignal | undefined;
}

/** Runs a look-up. If the service fails, it adds a notice and gives undefined, so that the offline result stands. */
export async function attempt<T>(
  live: Live,
  service: string,
  notices: string[],
  lookUp: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await lookUp();
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    live.logger.warn({ service, reason: error.message }, "A civic look-up failed");
    notices.push(`${service} ${error.message}, so this result is from offline data. Try again later.`);
    return undefined;
  }
}
