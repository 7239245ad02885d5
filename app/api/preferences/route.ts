import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";
import type { Preferences } from "@/lib/protocol/preferences";
import { textVersion } from "@/lib/runtime/text-version";

const versioned = (all: Preferences) => ({ ...all, instructions_version: textVersion(all.instructions) });

export const GET = route(endpoints.preferences, ({ chat }) => chat.preferences().then(versioned));

export const PATCH = route(endpoints.updatePreferences, async ({ store, chat, body }) => {
  const { instructions_version: version, ...change } = body;
  const { instructions } = change;
  await store.atomically(async ({ settings }) => {
    if (instructions !== undefined && version !== undefined) await settings.replaceInstructions(instructions, version);
    await settings.set(change);
  });
  // If another save has landed since, its version must not be given to a client that has not seen its text.
  return versioned({ ...(await chat.preferences()), ...(instructions !== undefined && { instructions }) });
});
