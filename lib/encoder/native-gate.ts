// Stopping a thread while it is inside onnxruntime aborts the whole process. The thread passes this gate around each
// native call, and whoever wants to stop it shuts the gate first.
const OPEN = 0;
const BUSY = 1;
const SHUT = 2;
const LONGEST_CALL_MS = 10_000;

export const createGate = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** Runs `work` unless the gate is shut. Calls must not overlap. */
export async function throughGate<T>(gate: Int32Array, work: () => Promise<T>): Promise<T | null> {
  if (Atomics.compareExchange(gate, 0, OPEN, BUSY) !== OPEN) return null;
  try {
    return await work();
  } finally {
    Atomics.and(gate, 0, ~BUSY);
    Atomics.notify(gate, 0);
  }
}

/** Lets no further call start, and blocks until a running call ends, since an `exit` listener cannot await. */
export function shutGateAndWait(gate: Int32Array): void {
  Atomics.or(gate, 0, SHUT);
  Atomics.wait(gate, 0, SHUT | BUSY, LONGEST_CALL_MS);
}
