import { z } from "zod";
import { apiKeySchema, invitationSchema, newInvitationSchema, passwordField, personSchema } from "../accounts";
import type { Endpoint } from "../endpoint";
import { LIMITS } from "../limits";
import { boundedText, filledText, okSchema } from "../text-fields";

const email = z.email("must be an email address").max(254);
const open = { method: "POST", access: "public" } as const;
const invite = boundedText(200)
  .optional()
  .describe("The token of an invitation, which is needed while sign-up is closed.");
const byAdminInPerson = { access: "admin", noApiKey: true } as const;
const signUpSetting = z.object({ open: z.boolean() });

/** These answer 404 unless AUTH=accounts. Those under /api/auth are better-auth's, and are the only ones of its that are served. */
export const accountEndpoints = {
  signUp: {
    ...open,
    path: "/api/auth/sign-up/email",
    summary: "Create an account and sign in",
    body: z.object({ name: filledText(LIMITS.titleChars), email, password: passwordField, invite }),
  },
  signIn: {
    ...open,
    path: "/api/auth/sign-in/email",
    summary: "Sign in with a password",
    body: z.object({ email, password: boundedText(128) }),
  },
  signInWithOidc: {
    ...open,
    path: "/api/auth/sign-in/social",
    summary: "Get the URL that starts an OIDC sign-in",
    body: z.object({
      provider: z.literal("oidc"),
      invite,
      next: boundedText(2000).optional().describe("The path of the page to open afterwards."),
    }),
    response: z.object({ url: z.string() }),
  },
  oidcCallback: { method: "GET", access: "public", path: "/api/auth/callback/oidc", summary: "Finish an OIDC sign-in" },
  signOut: { ...open, path: "/api/auth/sign-out", summary: "Sign out", body: z.object({}) },
  changePassword: {
    method: "POST",
    path: "/api/auth/change-password",
    summary: "Change your password, and sign out everywhere else",
    noApiKey: true,
    body: z.object({ currentPassword: boundedText(128), newPassword: passwordField }),
  },
  deleteAccount: {
    method: "DELETE",
    path: "/api/account",
    summary: "Delete your account and all its data",
    noApiKey: true,
    response: okSchema,
  },
  listApiKeys: {
    method: "GET",
    path: "/api/keys",
    summary: "List your API keys",
    response: z.object({ keys: z.array(apiKeySchema) }),
  },
  createApiKey: {
    method: "POST",
    path: "/api/keys",
    summary: "Make an API key. It is shown only this once",
    noApiKey: true,
    body: z.object({ name: filledText(LIMITS.titleChars) }),
    response: apiKeySchema.extend({ key: z.string() }),
  },
  revokeApiKey: { method: "DELETE", path: "/api/keys/{id}", summary: "Revoke an API key", response: okSchema },
  listUsers: {
    method: "GET",
    path: "/api/admin/users",
    summary: "List accounts",
    access: "admin",
    response: z.object({ users: z.array(personSchema) }),
  },
  updateUser: {
    ...byAdminInPerson,
    method: "PATCH",
    path: "/api/admin/users/{id}",
    summary: "Disable someone, which ends their sign-ins and API keys, or enable them again",
    body: z.object({ disabled: z.boolean() }),
    response: personSchema,
  },
  removeUser: {
    ...byAdminInPerson,
    method: "DELETE",
    path: "/api/admin/users/{id}",
    summary: "Delete someone's account and all its data",
    response: okSchema,
  },
  listInvitations: {
    method: "GET",
    path: "/api/admin/invitations",
    summary: "List the invitations that can still be used",
    access: "admin",
    response: z.object({ invitations: z.array(invitationSchema) }),
  },
  createInvitation: {
    ...byAdminInPerson,
    method: "POST",
    path: "/api/admin/invitations",
    summary: "Make a link that lets one person sign up. It is shown only this once",
    body: z.object({ name: boundedText(LIMITS.titleChars).default("") }),
    response: newInvitationSchema,
  },
  revokeInvitation: {
    method: "DELETE",
    path: "/api/admin/invitations/{id}",
    summary: "Revoke an invitation",
    access: "admin",
    response: okSchema,
  },
  resetPassword: {
    ...byAdminInPerson,
    method: "PUT",
    path: "/api/admin/users/{id}/password",
    summary: "Set someone's password, and end their sign-ins and API keys",
    body: z.object({ password: passwordField }),
    response: okSchema,
  },
  setSignUp: {
    method: "PUT",
    path: "/api/admin/sign-up",
    summary: "Open or close sign-up",
    access: "admin",
    body: signUpSetting,
    response: signUpSetting,
  },
} satisfies Record<string, Endpoint>;
