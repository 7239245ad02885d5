import { z } from "zod";
import { userLocationSchema } from "./civic";
import { LIMITS } from "./limits";
import { boundedText } from "./text-fields";

export const preferencesSchema = z.object({
  ask: z.enum(["never", "rarely", "normally", "often"]),
  model_words_questions: z.boolean(),
  instructions: boundedText(LIMITS.instructionChars),
  model: boundedText(300).nullable().describe("connection/model, or one of /api/models. Null takes the default."),
  home: userLocationSchema.nullable().describe("The page sends it as user_location."),
  live_lookups: z.boolean().describe("Whether civic mode may send an address to outside services."),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const versionedPreferencesSchema = preferencesSchema.extend({
  instructions_version: z.string().describe("Changes with the instructions."),
});
export type VersionedPreferences = z.infer<typeof versionedPreferencesSchema>;
