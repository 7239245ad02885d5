import type { TurnOptions } from "@/lib/protocol/chat";
import { lazy } from "@/lib/runtime/lazy";
import type { NewConversation } from "@/lib/store/queries/append-messages";
import type { ConversationRow, StoredMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "./chat-deps";
import { loadProfile, type Profile } from "./profile";

/** The model sees at least this many earlier messages. */
const WINDOW = 100;
/** The window's start moves in steps, so that the start of the prompt stays the same for many turns. */
const WINDOW_STEP = 50;

/** Where a turn happens. The history and the profile are read only if it needs them, which an explanation does not. */
export interface TurnContext {
  deps: ChatDeps;
  store: Store;
  options: TurnOptions;
  /** A new one is stored along with its first turn. */
  conversation: ConversationRow | NewConversation;
  /** The message that the turn goes under. */
  parent: StoredMessage | undefined;
  /** The path down to `parent`. */
  history: () => Promise<StoredMessage[]>;
  profile: () => Promise<Profile>;
  /** Set while the turn is decided, if the encoder was busy and the quick network decided alone. */
  wasHurried?: true;
}

export function turnContext(place: Omit<TurnContext, "history" | "profile">): TurnContext {
  const { deps, store, conversation, parent } = place;
  return {
    ...place,
    history: lazy(async () =>
      parent ? store.messages.ancestry(parent, Math.floor((parent.depth - WINDOW) / WINDOW_STEP) * WINDOW_STEP) : [],
    ),
    profile: lazy(() => loadProfile(deps, store, conversation)),
  };
}
