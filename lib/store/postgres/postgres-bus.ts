import pg from "pg";
import { z } from "zod";
import type { Logger } from "@/lib/runtime/logger";
import type { Bus, Signal } from "../database";

const CHANNEL = "askback";
const RECONNECT_MS = 1000;

const signalSchema = z.union([
  z.object({ type: z.enum(["stop", "changed"]), messageId: z.string() }),
  z.object({ type: z.literal("model_server_changed") }),
]);

/** During an upgrade another server may be newer, and send signals that this one does not know. */
function readSignal(payload = ""): Signal | undefined {
  try {
    return signalSchema.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

/** LISTEN and NOTIFY. It listens from the first subscription on, and reconnects when PostgreSQL restarts. */
export function postgresBus(pool: pg.Pool, logger: Logger): Bus & { close(): Promise<void> } {
  const listeners = new Set<(signal: Signal) => void>();
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let listening = Promise.resolve();
  let attendee: string | undefined;

  /** PostgreSQL lets go of the lock when the connection ends, as it does when the process dies. */
  async function holdLock(holder: pg.Client): Promise<void> {
    if (attendee) await holder.query("select pg_advisory_lock_shared(hashtextextended($1, 0))", [attendee]);
  }

  function listen(): void {
    const mine = (client = new pg.Client(pool.options));
    const reconnect = () => {
      if (client !== mine || retry) return;
      void mine.end().catch(() => {});
      retry = setTimeout(() => {
        retry = undefined;
        listen();
      }, RECONNECT_MS);
    };
    mine.on("error", reconnect).on("end", reconnect);
    mine.on("notification", ({ payload }) => {
      const signal = readSignal(payload);
      if (signal) for (const listener of listeners) listener(signal);
    });
    listening = mine
      .connect()
      .then(() => mine.query(`listen ${CHANNEL}`))
      .then(() => holdLock(mine))
      .catch(reconnect);
  }

  return {
    publish(signal) {
      pool
        .query("select pg_notify($1, $2)", [CHANNEL, JSON.stringify(signal)])
        .catch(() => logger.warn({ signal: signal.type }, "Could not signal the other servers"));
    },
    subscribe(listener) {
      if (!client) listen();
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    attend(instanceId) {
      attendee = instanceId;
      if (!client) return listen();
      // If this fails the connection is lost, and the next one takes the lock.
      listening = listening.then(() => client && holdLock(client)).catch(() => {});
    },
    async close() {
      const last = client;
      client = undefined;
      clearTimeout(retry);
      await last?.end().catch(() => {});
    },
  };
}
