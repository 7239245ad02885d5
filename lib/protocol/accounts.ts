import { z } from "zod";
import { LIMITS } from "./limits";
import { userSchema } from "./session";

export const passwordField = z
  .string()
  .min(LIMITS.minPasswordChars, `must have at least ${LIMITS.minPasswordChars} characters`)
  .max(128);

export const personSchema = userSchema.extend({ disabled: z.boolean() });
export type Person = z.infer<typeof personSchema>;

export const invitationSchema = z.object({
  id: z.string(),
  name: z.string().describe("Who it is for. It is only a reminder for the admin."),
  created_at: z.string(),
  expires_at: z.string(),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const newInvitationSchema = invitationSchema.extend({
  token: z.string().describe("Send it as `invite` when signing up."),
  url: z.string().describe("The link to pass on."),
});
export type NewInvitation = z.infer<typeof newInvitationSchema>;

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string().describe("The key's last four characters."),
  created_at: z.string(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;
