import { isAppError } from "@/lib/protocol/app-error";

const RETRY_MS = 500;
/** Long enough for PostgreSQL to restart or fail over. */
const PATIENCE_MS = 5 * 60_000;

/** Tries `work` again for as long as the database cannot be reached, or until `signal` says to give up. */
export async function outlastOutage<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return await work();
    } catch (error) {
      const mayPass = isAppError(error) && error.code === "unavailable";
      if (!mayPass || signal.aborted || Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
