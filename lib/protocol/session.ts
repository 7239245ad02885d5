import { z } from "zod";

export const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  admin: z.boolean(),
});
export type User = z.infer<typeof userSchema>;

export const sessionSchema = z.object({
  auth: z.enum(["local", "accounts"]),
  user: userSchema.nullable().describe("Null until signed in. With no accounts it is the one local user."),
  sign_up_open: z.boolean(),
  first_account: z.boolean().describe("There are no accounts yet, so the next one will be the admin."),
  oidc: z.object({ id: z.string(), name: z.string() }).nullable(),
  asking_enabled: z.boolean().describe("False when ENABLE_CLARIFICATION_LOOP has turned questions off for everyone."),
  version: z.string(),
});
export type Session = z.infer<typeof sessionSchema>;
