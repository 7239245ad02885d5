import { z } from "zod";
import { LIMITS } from "./limits";

export const passwordField = z
  .string()
  .min(LIMITS.minPasswordChars, `must have at least ${LIMITS.minPasswordChars} characters`)
  .max(128);

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string().describe("The key's last four characters."),
  created_at: z.string(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;
