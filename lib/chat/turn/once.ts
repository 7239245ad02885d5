import { isAppError } from "@/lib/protocol/app-error";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "../chat-deps";
import { storedTurn, type TurnStream } from "./turn-stream";

/** Runs a turn once for each client message id. A resend, or a request that loses a race, gets the stored turn. */
export async function once(
  deps: ChatDeps,
  store: Store,
  clientMessageId: string | undefined,
  take: () => Promise<TurnStream>,
): Promise<TurnStream> {
  if (!clientMessageId) return take();
  const first = await store.messages.findByClientId(clientMessageId);
  if (first) return storedTurn(deps, store, first);
  try {
    return await take();
  } catch (error) {
    const winner =
      isAppError(error) && error.status === 409 ? await store.messages.findByClientId(clientMessageId) : undefined;
    if (!winner) throw error;
    return storedTurn(deps, store, winner);
  }
}
