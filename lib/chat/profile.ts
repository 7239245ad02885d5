import type { DetectInput } from "@/lib/clarification/gaps/detection";
import type { Habits } from "@/lib/insights/insights-port";
import type { Preferences } from "@/lib/protocol/preferences";
import type { Note } from "@/lib/protocol/workspace";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "./chat-deps";
import { readPreferences } from "./preferences";

const MAX_NOTES = 100;
const READINESS = { never: 0, rarely: 0.25, normally: 0, often: -0.15 } satisfies Record<Preferences["ask"], number>;

/** What is known about a person before they say anything. */
export interface Profile {
  preferences: Preferences;
  facts: NonNullable<DetectInput["facts"]>;
  notes: Note[];
  habits: Habits;
  /** False when the server or the person has turned questions off. */
  wantsQuestions: boolean;
  thresholdShift: (kind: string) => number;
}

export async function loadProfile(
  deps: Pick<ChatDeps, "asking" | "insights">,
  store: Store,
  conversation?: { id: string; workspace_id: string | null },
): Promise<Profile> {
  const [preferences, facts, notes, habits] = await Promise.all([
    readPreferences(store, deps.asking),
    store.facts.list(),
    conversation?.workspace_id ? store.notes.recent(conversation.workspace_id, MAX_NOTES) : [],
    deps.insights.habits(store.owner, conversation?.id),
  ]);
  return {
    preferences,
    facts: Object.fromEntries(facts.map(({ key, value }) => [key, value])),
    notes,
    habits,
    wantsQuestions: deps.asking.enabled && preferences.ask !== "never",
    thresholdShift: (kind) => READINESS[preferences.ask] + habits.shift(kind),
  };
}
