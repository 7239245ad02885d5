import { preferencesSchema, type Preferences } from "@/lib/protocol/preferences";
import type { Store } from "@/lib/store/store";
import type { AskingSettings } from "./chat-deps";

const savedSchema = preferencesSchema.partial();

/** What the person has set, over the defaults. */
export async function readPreferences(store: Store, asking: AskingSettings): Promise<Preferences> {
  return {
    ask: "normally",
    model_words_questions: asking.useLlm,
    instructions: "",
    model: null,
    home: null,
    live_lookups: false,
    ...savedSchema.parse(await store.settings.all()),
  };
}
