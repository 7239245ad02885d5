import { AppError } from "@/lib/protocol/app-error";
import type { Connection } from "./connect";

const MAX_CONNECTIONS = 12;
const IDLE_MS = 60_000;
/** Time for a cancellation to reach the server before its connection closes. */
const FAREWELL_MS = 1000;

export interface Lease {
  connection: Connection;
  /** A connection that is not `isSound` is closed, since it may be stuck or still speak of the call. */
  release: (isSound: boolean) => void;
}

interface Slot {
  opening: Promise<Connection>;
  connection?: Connection;
  isHeld: boolean;
  idle?: NodeJS.Timeout;
}

/**
 * A 2025 server does not say which call its question belongs to. So a connection carries one call at a time, and one
 * person's question can never reach another. The first is kept open, and the others only while they are needed.
 */
export function createConnectionPool(open: (signal: AbortSignal) => Promise<Connection>) {
  const closing = new AbortController();
  const leaving = new Set<Slot>();
  let slots: Slot[] = [];

  const shut = (slot: Slot) => slot.opening.then((connection) => connection.close()).catch(() => {});

  function drop(slot: Slot): void {
    slots = slots.filter((other) => other !== slot);
    leaving.add(slot);
    setTimeout(() => void shut(slot).then(() => leaving.delete(slot)), FAREWELL_MS).unref();
  }

  function slotWhere(fits: (slot: Slot) => boolean): Slot {
    closing.signal.throwIfAborted();
    slots = slots.filter(({ connection }) => !connection?.isClosed);
    const found = slots.find(fits);
    if (found) return found;
    if (slots.length >= MAX_CONNECTIONS)
      throw new AppError("unavailable", `It is busy with ${MAX_CONNECTIONS} other calls. Try again shortly.`);
    const slot: Slot = { opening: open(closing.signal), isHeld: false };
    slot.opening.then(
      (connection) => (slot.connection = connection),
      () => drop(slot),
    );
    slots.push(slot);
    return slot;
  }

  return {
    /** For a request that asks the person nothing, and so can go beside a call. */
    async share<T>(use: (connection: Connection) => Promise<T>): Promise<T> {
      const slot = slotWhere(() => true);
      try {
        return await use(await slot.opening);
      } catch (error) {
        if (!slot.isHeld) drop(slot);
        throw error;
      }
    },

    async lease(): Promise<Lease> {
      const slot = slotWhere(({ isHeld }) => !isHeld);
      slot.isHeld = true;
      clearTimeout(slot.idle);
      const connection = await slot.opening;
      return {
        connection,
        release(isSound) {
          connection.onQuestion = undefined;
          if (!isSound) return drop(slot);
          slot.isHeld = false;
          slot.idle = setTimeout(() => slot === slots[0] || drop(slot), IDLE_MS).unref();
        },
      };
    },

    async close(): Promise<void> {
      closing.abort(new AppError("unavailable", "It has been removed, or Askback is stopping."));
      await Promise.all([...slots, ...leaving].map(shut));
    },
  };
}

export type ConnectionPool = ReturnType<typeof createConnectionPool>;
